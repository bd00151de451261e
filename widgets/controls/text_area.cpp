#include "widgets/controls/text_area.h"

#include "widgets/theme/theme.h"

#include <QMimeData>
#include <QPainter>

namespace scarbook {

TextArea::TextArea(QWidget* parent) : QPlainTextEdit(parent) {
    setTabChangesFocus(true);
    // Room for the round corners that every other field has.
    setFrameShape(NoFrame);
    setViewportMargins(4, 3, 4, 3);
}

bool TextArea::event(QEvent* event) {
    if (event->type() != QEvent::Paint)
        return QPlainTextEdit::event(event);
    QPainter painter(this);
    paintPanel(painter, rect(), isEnabled() ? colors().field : colors().panel,
               hasFocus() ? colors().focus : colors().border);
    return true;
}

void TextArea::insertFromMimeData(const QMimeData* source) {
    if (const QString text = source ? source->text() : QString(); !text.isEmpty() && !isReadOnly()) {
        insertPlainText(text);
        ensureCursorVisible();
    }
}

} // namespace scarbook
