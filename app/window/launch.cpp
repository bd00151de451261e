#include "app/window/launch.h"
namespace scarbook {
ExitStatus launchWindow(const WindowCommand& /*command*/, int& /*argc*/, char** /*argv*/) {
    return ExitStatus::Failed;
}
} // namespace scarbook
