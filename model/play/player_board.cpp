#include "model/play/player_board.h"

#include "model/healing/outlook.h"

#include <QSet>

namespace scarbook {
namespace {

bool isSeenByPlayers(const Character& character) {
    return character.playerCharacter || character.reveal != Reveal::Hidden;
}

/// Every mark as a slash: only Health has crosses, and a bullet that leaves a light mark has hit a vampire.
Track disguised(const Track& track) {
    return {.maximum = track.maximum, .marks = {.slash = track.maximum - track.left()}};
}

BoardLine boardLineOf(const Character& character, bool acting) {
    BoardLine line{.name = character.name, .acting = acting};
    if (character.playerCharacter || character.reveal == Reveal::Track) {
        line.track = character.playerCharacter ? character.track() : disguised(character.track());
        line.condition = character.canAct() ? boxesLeftText(*line.track) : conditionWord(character);
    } else if (character.reveal == Reveal::Word) {
        line.condition = conditionWord(character);
    }
    return line;
}

BoardSection turnOrderSection(const Cast& cast, const Encounter& encounter) {
    BoardSection section{Words::tr("Turn order")};
    qsizetype turn = 0;
    for (const Combatant& combatant : encounter.order) {
        const bool acting = combatant.who == encounter.acting;
        if (const Character* character = cast.find(combatant.who); character && isSeenByPlayers(*character))
            section.lines.append(boardLineOf(*character, acting));
        if (acting)
            turn = std::max<qsizetype>(0, section.lines.size() - 1);
    }
    // A long order is shown a page at a time.
    const qsizetype seen = section.lines.size();
    section.lines = section.lines.mid(turn - turn % BoardSection::mostLines, BoardSection::mostLines);
    section.more = int(seen - section.lines.size());
    return section;
}

} // namespace

QString boxesLeftText(const Track& track) {
    return fill(Words::tr("%1 of %2", "boxes left, of all"), track.left(), track.maximum);
}

PlayerBoard playerBoardOf(const Chronicle& chronicle) {
    const Encounter& encounter = chronicle.stage.encounter;
    const BoardSection order = turnOrderSection(chronicle.cast, encounter);
    const Ids orderIds = encounter.ids();
    const QSet<QUuid> fighting(orderIds.begin(), orderIds.end());

    BoardSection players{Words::tr("Player characters")};
    BoardSection others{Words::tr("Others")};
    for (const Character& character : chronicle.cast) {
        if (!isSeenByPlayers(character) || fighting.contains(character.id))
            continue;
        BoardSection& section = character.playerCharacter ? players : others;
        if (section.lines.size() < BoardSection::mostLines)
            section.lines.append(boardLineOf(character, false));
        else
            ++section.more;
    }

    PlayerBoard board{.clock = chronicle.stage.clock.text(), .sections = {order, players, others}};
    board.sections.removeIf([](const BoardSection& section) { return section.lines.isEmpty(); });
    if (encounter.round > 0 && !order.lines.isEmpty())
        board.round = fill(Words::tr("Round %1"), encounter.round);
    return board;
}

QString PlayerBoard::text() const {
    QStringList text{clock, round};
    for (const BoardSection& section : sections) {
        text.append(section.title);
        for (const BoardLine& line : section.lines) {
            QStringList parts{line.name, line.condition, line.acting ? Words::tr("acting") : QString()};
            parts.removeAll(QString());
            text.append(parts.join(QStringLiteral(", ")));
        }
        if (section.more > 0)
            text.append(Words::tr("and %n more", nullptr, section.more));
    }
    text.removeAll(QString());
    return text.join(u'\n');
}

} // namespace scarbook
