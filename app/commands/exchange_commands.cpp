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
                              "Give --merge to keep both sides’ changes, or --update to take the file’s.",
                              nullptr, int(names.size())),
                    listed(names)));
}

ImportPlan planFor(const ImportCommand& command, const Chronicle& chronicle) {
    try {
        return planImport(command.input, {chronicle.cast,
                                          chronicle.stage.rulebook,
                                          qOverload<const QByteArray&>(makePortrait),
                                          {},
                                          fromKey<Rules>(command.rules)});
    } catch (const SystemUntold& untold) {
        refuse(fill(Words::tr("%1 “rules” is needed: add it to the file, or give --rules health or --rules harm."),
                    untold.reason));
    }
}

QStringList conflictLines(const SheetMerge& merge, const QString& name, const Cast& cast) {
    QStringList lines;
    for (const int row : merge.undecided()) {
        const auto [label, here, file] = merge.difference(row, cast);
        lines.append(fill(Words::tr("%1, %2: %3 here, and %4 in the file."), name, label, here, file));
    }
    if (!lines.isEmpty() && !merge.hasBase())
        lines.prepend(fill(
            Words::tr("Neither side has a record of %1’s sheet as it was sent, so every difference counts."), name));
    return lines;
}

void mergeThoseAlreadyHere(ImportPlan& plan, const QString& prefer, const Cast& cast) {
    constexpr int mostNamed = 50;
    const QList<int> rows = plan.rowsAlreadyHere();
    plan.choose(rows, ImportChoice::Merge);
    QStringList conflicts;
    for (const int row : rows) {
        const QString& name = plan.present(row)->name;
        if (!plan.merge(row))
            refuse(fill(Words::tr("Nothing was imported: the file’s %1 plays by other rules, or does not fit the sheet "
                                  "here, and cannot be merged. Give --update to take the file’s."),
                        name));
        if (!prefer.isEmpty())
            plan.decide(row, [&](SheetMerge& merge) {
                merge.chooseForConflicts(prefer == u"here" ? MergeSide::Here : MergeSide::File);
            });
        if (conflicts.size() < mostNamed)
            conflicts += conflictLines(*plan.merge(row), name, cast);
    }
    if (!conflicts.isEmpty())
        refuse(fill(Words::tr("Nothing was imported, because of conflicts:\n%1\nGive --prefer here or --prefer file, "
                              "or import in the window to choose one by one."),
                    conflicts.join(u'\n')));
}

Import importFor(const ImportCommand& command, const Chronicle& chronicle) {
    ImportPlan plan = planFor(command, chronicle);
    if (command.merge)
        mergeThoseAlreadyHere(plan, command.prefer, chronicle.cast);
    else if (!command.update)
        refuseThoseAlreadyHere(plan);
    if (plan.kind() == FileKind::Progeny || plan.kind() == FileKind::Foundry)
        printError(labelOf(plan.kind()));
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
