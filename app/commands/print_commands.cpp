#include "app/commands/commands.h"
namespace scarbook {
ExitStatus run(const PrintCommand& /*command*/) {
    refuse(Words::tr("This command is not built yet."));
}
} // namespace scarbook
