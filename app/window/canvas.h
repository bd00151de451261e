#pragma once

#include <QWidget>

#include <functional>

namespace scarbook {

/// Makes the image that a window is about to be painted on. The work returned has the system supply its memory, which
/// the first paint would otherwise wait for page by page. It changes no pixel, and may be done on any thread.
std::function<void()> reserveCanvas(QWidget& window);

} // namespace scarbook
