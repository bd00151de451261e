#pragma once

#include "app/arguments/arguments.h"

class QWidget;

namespace scarbook {

/// On SIGTERM or Ctrl+C, closes the window in good order and ends the event loop.
void closeOnSignal(QWidget& window);

/// Makes the application, and runs the window until it closes.
ExitStatus launchWindow(const WindowCommand& command, int& argc, char** argv);

} // namespace scarbook
