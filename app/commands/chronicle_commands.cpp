#include "app/commands/commands.h"
#include "model/cast/editing.h"
#include "model/core/json_reader.h"
#include "model/document/new_chronicle.h"
#include "model/document/script.h"
#include "model/store/stage_json.h"
#include "widgets/portrait/portrait_image.h"

#include <QDir>

#include <cstdio>

namespace scarbook {
namespace {

/// From standard input unless the file is open. A QFile on it would either wait to fill its buffer, or be very slow.
bool readByte(QFile& file, char& byte) {
    if (file.isOpen())
        return file.getChar(&byte);
    const int next = std::getchar();
    byte = char(next);
    return next != EOF;
}

/// A line, but never much more of it than an action may be long; the rest of it is still to be read.
QByteArray readBoundedLine(QFile& input) {
    QByteArray line;
    for (char byte = 0; byte != '\n' && line.size() <= limits::actionLineBytes + 2 && readByte(input, byte);)
        line += byte;
    return line;
}

QString rosterLine(const Character& character, qsizetype nameWidth) {
    const Track track = character.track();
    QStringList parts{character.name.leftJustified(nameWidth), asText(track),
                      fill(Words::tr("%1 of %2"), track.left(), track.maximum), labelOf(character.status()),
                      character.kindText()};
    if (appliesTo(Field::Hunger, character))
        parts.append(fill(Words::tr("Hunger %1"), character.harm()->hunger));
    if (!character.group.isEmpty())
        parts.append(character.group);
    return parts.join("  ");
}

} // namespace

ExitStatus run(const NewCommand& command) {
    createChronicle(command.file, command.sample ? Contents::Sample : Contents::Empty).orRefuse();
    return ExitStatus::Done;
}

ExitStatus run(const ApplyCommand& command) {
    const bool fromFile = !command.actions.isEmpty() && command.actions != "-";
    QFile input(command.actions);
    if (fromFile && !input.open(QIODevice::ReadOnly))
        refuse(
            fill(Words::tr("%1 cannot be read: %2."), QDir::toNativeSeparators(command.actions), input.errorString()));
    const auto document = openForCommand(command.file, Access::Write, command.takeOver);
    Script script(*document, command.seed ? Dice(quint32(*command.seed)) : Dice(), loadPortrait);

    ExitStatus status = ExitStatus::Done;
    for (qint64 number = 1;; ++number) {
        QByteArray line = readBoundedLine(input);
        if (line.isEmpty())
            return status;
        const QByteArray action = line.size() > limits::actionLineBytes + 2 ? line : line.trimmed();
        if (action.isEmpty())
            continue;
        const QJsonObject answer = script.run(action);
        printLine(compactJson(answer));
        if (answer["ok"].toBool())
            continue;
        printError(fill(Words::tr("line %1: %2"), number, answer["error"].toString()));
        status = ExitStatus::Failed;
        if (!command.keepGoing)
            return status;
        while (!line.isEmpty() && !line.endsWith('\n'))
            line = readBoundedLine(input);
    }
}

ExitStatus run(const ShowCommand& command) {
    const auto document = openForCommand(command.file, Access::Read);
    if (command.json) {
        printLine(compactJson(shownJson(document->chronicle())));
        return ExitStatus::Done;
    }
    constexpr qsizetype widestColumn = 32;
    qsizetype nameWidth = 0;
    for (const Character& character : document->cast())
        nameWidth = std::max(nameWidth, std::min(character.name.size(), widestColumn));
    const Clock& clock = document->stage().clock;
    QStringList lines{fill(Words::tr("%1, scene %2"), clock.text(), clock.scene)};
    for (const Character& character : document->cast())
        lines.append(rosterLine(character, nameWidth));
    printLine(lines.join(u'\n').toUtf8());
    return ExitStatus::Done;
}

} // namespace scarbook
