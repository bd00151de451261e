#include "widgets/controls/text_area.h"

#include <QMimeData>

namespace scarbook {

TextArea::TextArea(QWidget* parent) : QPlainTextEdit(parent) {
    setTabChangesFocus(true);
}

void TextArea::insertFromMimeData(const QMimeData* source) {
    if (const QString text = source ? source->text() : QString(); !text.isEmpty() && !isReadOnly()) {
        insertPlainText(text);
        ensureCursorVisible();
    }
}

} // namespace scarbook
