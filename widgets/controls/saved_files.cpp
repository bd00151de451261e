#include "widgets/controls/saved_files.h"

namespace scarbook {

void SavedFiles::report(const QObject* from, const QString& path) {
    for (; from; from = from->parent())
        if (auto* listener = from->findChild<SavedFiles*>({}, Qt::FindDirectChildrenOnly))
            emit listener->saved(path);
}

} // namespace scarbook
