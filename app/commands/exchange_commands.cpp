#include "app/commands/commands.h"
namespace scarbook {
ExitStatus run(const ImportCommand& /*command*/) {
    refuse(Words::tr("This command is not built yet."));
}
ExitStatus run(const ExportCommand& /*command*/) {
    refuse(Words::tr("This command is not built yet."));
}
} // namespace scarbook
