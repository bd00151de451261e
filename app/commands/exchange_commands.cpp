#include "app/commands/commands.h"
#include "model/store/exchange/exchange.h"
#include "widgets/portrait/portrait_image.h"

#include <QFileInfo>

namespace scarbook {
namespace {

void refuseThoseAlreadyHere(const ImportPlan& plan) {
    QStringList names;
    for (const int row : plan.rowsAlreadyHere())
        names.append(plan.present(row)->name);
    if (!names.isEmpty())
        refuse(fill(Words::tr("Nothing was imported: %1 (is|are) already in the chronicle. "
                              "Give --update to update them from the file.",
                              nullptr, int(names.size())),
                    listed(names)));
}

Import importFor(const ImportCommand& command, const Chronicle& chronicle) {
    ImportPlan plan = planImport(
        command.input, {chronicle.cast, chronicle.stage.rulebook, qOverload<const QByteArray&>(makePortrait)});
    if (!command.update)
        refuseThoseAlreadyHere(plan);
    plan.setWounds(command.replaceWounds ? ImportWounds::FromFile : ImportWounds::Keep);
    for (const QString& warning : plan.warnings())
        printError(warning);
    Import action = plan.action(QFileInfo(command.input).fileName());
    for (int row = 0; row < plan.size(); ++row)
        if (const QString remark = plan.remark(row); !remark.isEmpty())
            printError(remark);
    return action;
}

} // namespace

ExitStatus run(const ImportCommand& command) {
    const auto document = openForCommand(command.file, Access::Write, command.takeOver);
    withinMemory([&] {
        Import action = importFor(command, document->chronicle());
        const QString homebrew = homebrewNotice(action.homebrew);
        printLine((action.characters.empty() ? Words::tr("The chronicle already agrees with the file.")
                                             : document->perform(std::move(action)).orRefuse().account.text())
                      .toUtf8());
        if (!homebrew.isEmpty())
            printLine(homebrew.toUtf8());
    });
    return ExitStatus::Done;
}

ExitStatus run(const ExportCommand& command) {
    const auto document = openForCommand(command.file, Access::Read);
    const Cast& cast = document->cast();
    const Ids who = namedOrEveryone(cast, command.only);
    const auto fetch = [&](const QString& hash) { return document->portrait(hash); };
    const auto warn = [](const QString& warning) { printError(fill(Words::tr("warning: %1"), warning)); };
    withinMemory([&] {
        exportCharacters(command.output,
                         {cast, who, document->path(), command.storytellerNotes,
                          portraitsToExport(command.output, cast, who, fetch), warn, &document->stage()});
    });
    return ExitStatus::Done;
}

} // namespace scarbook
