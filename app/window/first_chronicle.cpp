#include "app/window/first_chronicle.h"

#include "app/window/preferences.h"

#include <QFileInfo>

namespace scarbook {

FirstChronicle::FirstChronicle(const QString& asked)
    : path(asked.isEmpty() ? preferences::recentChronicles().value(0, preferences::samplePath()) : asked) {
    if (path != preferences::samplePath() || QFileInfo::exists(path))
        reading = std::async(std::launch::async, Document::read, path, Access::Write);
}

} // namespace scarbook
