#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace scarbook {

/// For what cannot be undone. Opens a window-modal warning named "askBefore", in which Enter cancels, and returns at
/// once. `goAhead` is called after its button, of that name, has closed the warning.
void askBefore(QWidget* parent, const QString& title, const QString& text, const QString& button,
               const std::function<void()>& goAhead);

} // namespace scarbook
