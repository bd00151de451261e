#pragma once

#include "app/arguments/arguments.h"

namespace scarbook {

/// Makes the application, and runs the window until it closes.
ExitStatus launchWindow(const WindowCommand& command, int& argc, char** argv);

} // namespace scarbook
