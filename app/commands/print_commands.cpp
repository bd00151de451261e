#include "app/commands/commands.h"
#include "widgets/print/print_output.h"

namespace scarbook {
namespace {

/// The chronicle is closed again before the slow work begins.
PrintJob printJobFor(const PrintCommand& command) {
    const auto document = openForCommand(command.file, Access::Read);
    const PrintOptions options{.layout = fromKey<PrintLayout>(command.layout).value_or(PrintLayout::Sheets),
                               .paper = fromKey<Paper>(command.paper).value_or(usualPaper()),
                               .damage = !command.noDamage,
                               .notes = !command.noNotes,
                               .portraits = !command.noPortraits,
                               .storytellerNotes = command.storytellerNotes};
    Ids who = namedOrEveryone(document->cast(), command.only);
    who.removeIf(
        [&](const QUuid& id) { return document->cast().find(id)->playerCharacter ? command.npcs : command.players; });
    return makePrintJob(*document, who, options).orRefuse();
}

} // namespace

ExitStatus run(const PrintCommand& command) {
    const Printed printed = writePdf(printJobFor(command), command.output).orRefuse();
    if (!printed.warning.isEmpty())
        printError(fill(Words::tr("warning: %1"), printed.warning));
    return ExitStatus::Done;
}

} // namespace scarbook
