#include "app/commands/commands.h"

#include "model/cast/character_json.h"
#include "model/change/draft.h"

#include <iostream>

namespace scarbook {

std::unique_ptr<Document> openForCommand(const QString& path, Access access, bool takeOver) {
    if (takeOver && canTakeOverLock(path))
        takeOverLock(path).orRefuse();
    auto opened = Document::read(path, access);
    if (!opened && access == Access::Write && canTakeOverLock(path))
        refuse(fill(Words::tr("%1 Give --take-over to do that."), opened.reason()));
    if (opened && !opened->loaded.recovery.note.isEmpty())
        printError(opened->loaded.recovery.note);
    auto document = Document::adopt(std::move(opened).orRefuse()).orRefuse();
    for (const QString& note : document->unreadable())
        printError(note);
    return document;
}

Ids namedOrEveryone(const Cast& cast, const QStringList& names) {
    Ids ids;
    for (const QString& name : names)
        ids.append(namedCharacter("--only", name, cast).id);
    if (!ids.isEmpty())
        return distinct(ids);
    for (const Character& character : cast)
        ids.append(character.id);
    return ids;
}

void printLine(const QByteArray& line) {
    if (!std::cout.write(line.data(), line.size()).put('\n').flush())
        refuse(Words::tr("Standard output cannot be written."));
}

void printError(const QString& message) {
    std::cerr << "scarbook: " << message.toStdString() << '\n';
}

} // namespace scarbook
