#pragma once

class QString;
class QWidget;

namespace scarbook {

/// Has a screen reader say `text`, which has appeared in `where`, without moving the focus.
void speak(QWidget* where, const QString& text);

} // namespace scarbook
