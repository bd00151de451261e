#include "model/play/player_board.h"

#include "model/change/telling.h"
#include "model/combat/in_sight.h"
#include "model/coterie/coterie_sheet.h"
#include "model/healing/outlook.h"

#include <QSet>

namespace scarbook {
namespace {

/// Every mark as a slash: only Health has crosses, and a bullet that leaves a light mark has hit a vampire.
Track disguised(const Track& track) {
    return {.maximum = track.maximum, .marks = {.slash = track.maximum - track.left()}};
}

BoardLine boardLineOf(const Cast& cast, const Character& character, const QStringList& lingering = {}) {
    BoardLine line{.name = character.name, .condition = conditionInSight(character)};
    if (character.playerCharacter) {
        line.reserve = reserveOf(character);
        line.effects = effectsInSight(cast, character) + lingering;
        line.effects.sort();
        line.effects.removeDuplicates();
    }
    if (character.playerCharacter || character.reveal == Reveal::Track)
        line.track = character.playerCharacter ? character.track() : disguised(character.track());
    return line;
}

/// Whose turn the players take it to be.
SeenTurn turnInSight(const Cast& cast, const Encounter& encounter) {
    const auto isSeen = [&](const QUuid& id) { return cast.find(id) && isSeenByPlayers(*cast.find(id)); };
    const SeenTurn& last = encounter.seen;
    if (isSeen(encounter.acting))
        return {encounter.acting, encounter.round};
    if (encounter.acting.isNull() || last.who.isNull())
        return {{}, last.round};
    if (isSeen(last.who) && encounter.indexOf(last.who) >= 0 && encounter.stateOf(last.who).turn != TurnState::Delayed)
        return last;
    // They saw that one wait or leave, so they expect the next whom they know of.
    for (const bool nextRound : {false, true})
        for (const Combatant& one : encounter.order)
            if ((nextRound || one.turn != TurnState::Had) && isSeen(one.who) && cast.find(one.who)->canAct())
                return {one.who, std::min(encounter.round, std::numeric_limits<int>::max() - 1) + int(nextRound)};
    return {};
}

BoardSection turnOrderSection(const Cast& cast, const Encounter& encounter, const SeenTurn& seen) {
    BoardSection section{Words::tr("Turn order")};
    qsizetype turn = 0;
    for (const Combatant& combatant : encounter.order) {
        const Character* character = cast.find(combatant.who);
        if (!character || !isSeenByPlayers(*character))
            continue;
        const bool acting = combatant.who == seen.who;
        if (acting)
            turn = section.lines.size();
        section.lines.append(boardLineOf(cast, *character, acting ? seen.endedEffects : QStringList()));
        section.lines.last().acting = acting;
    }
    // A long order is shown a page at a time.
    const qsizetype all = section.lines.size();
    section.lines = section.lines.mid(turn - turn % BoardSection::mostLines, BoardSection::mostLines);
    section.more = int(all - section.lines.size());
    return section;
}

QString purposeOf(const Headline& headline, const Roll& roll) {
    if (roll.kind == RollKind::Defense)
        return Words::tr("Defense");
    if (roll.kind == RollKind::Hunger)
        return Words::tr("Hunger Check");
    return headline.deed == Deed::Feeds ? Words::tr("Feed") : headline.subject;
}

} // namespace

std::optional<BoardRoll> boardRollOf(const Chronicle& chronicle, const Change& change) {
    const Company company(chronicle, change);
    const Headline& headline = change.headline;
    if (headline.who.size() != 1 || headline.deed == Deed::Turn || !isSeenByPlayers(company[headline.who.first()]))
        return std::nullopt;
    // The size of a damage pool would tell an NPC's Defense, so it is the first roll or a player's own Defense.
    std::optional<BoardRoll> found;
    for (const Event& event : change.events) {
        const auto* checked = std::get_if<HungerChecked>(&event);
        const auto* rolled = std::get_if<Rolled>(&event);
        if (!checked && !rolled)
            continue;
        const Roll& roll = checked ? checked->roll : rolled->roll;
        const Character& roller = company[checked ? checked->who : rolled->who];
        const bool theirOwn = roller.id == headline.who.first() || roll.kind == RollKind::Defense;
        if (!roller.playerCharacter || !theirOwn || roll.pool == 0 || roll.kind == RollKind::Damage ||
            roll.kind == RollKind::Amount)
            continue;
        const QString result = checked        ? (checked->failed ? Words::tr("Fails") : Words::tr("Passes"))
                               : rolled->tier ? fill(Words::tr("%1 (%2)"), roll.value, labelOf(*rolled->tier))
                                              : Words::tr("%n success(es)", nullptr, roll.value);
        found = {roller.name, purposeOf(headline, roll), roll, result};
        // A Power's cost comes before its roll.
        if (rolled)
            break;
    }
    return found;
}

QString BoardRoll::title() const {
    return purpose.isEmpty() ? name : fill(Words::tr("%1: %2"), name, purpose);
}

QString conditionInSight(const Character& character) {
    if (character.playerCharacter || character.reveal == Reveal::Track)
        return character.canAct() ? boxesLeftText(character.track()) : conditionWord(character);
    return character.reveal == Reveal::Word ? conditionWord(character) : QString();
}

QString boxesLeftText(const Track& track) {
    return fill(Words::tr("%1 of %2", "boxes left, of all"), track.left(), track.maximum);
}

QList<BoardSection> PlayerBoard::sectionsInWords() const {
    if (clocks.isEmpty())
        return sections;
    BoardSection section{Words::tr("Clocks")};
    for (const ProgressClock& dial : clocks)
        section.lines.append({.name = dial.name, .condition = fill(Words::tr("%1 of %2"), dial.filled, dial.segments)});
    return sections + QList{section};
}

PlayerBoard playerBoardOf(const Chronicle& chronicle) {
    const Encounter& encounter = chronicle.stage.encounter;
    const SeenTurn seen = turnInSight(chronicle.cast, encounter);
    const BoardSection order = turnOrderSection(chronicle.cast, encounter, seen);
    const Ids orderIds = encounter.ids();
    const QSet<QUuid> fighting(orderIds.begin(), orderIds.end());

    BoardSection players{Words::tr("Player characters")};
    BoardSection others{Words::tr("Others")};
    for (const Character& character : chronicle.cast) {
        if (!isSeenByPlayers(character) || fighting.contains(character.id))
            continue;
        BoardSection& section = character.playerCharacter ? players : others;
        if (section.lines.size() < BoardSection::mostLines)
            section.lines.append(boardLineOf(chronicle.cast, character));
        else
            ++section.more;
    }

    PlayerBoard board{.clock = chronicle.stage.clock.text(), .sections = {order, players, others}};
    board.sections.removeIf([](const BoardSection& section) { return section.lines.isEmpty(); });
    board.clocks = clocksOf(chronicle.stage);
    board.clocks.removeIf([](const ProgressClock& clock) { return clock.secret; });
    if (seen.round > 0 && !order.lines.isEmpty())
        board.round = fill(Words::tr("Round %1"), seen.round);
    return board;
}

QString PlayerBoard::text() const {
    QStringList text{clock, round};
    for (const BoardSection& section : sectionsInWords()) {
        text.append(section.title);
        for (const BoardLine& line : section.lines) {
            QStringList parts{line.name, line.condition, line.reserve ? line.reserve->text() : QString()};
            parts << line.effects << (line.acting ? Words::tr("acting") : QString());
            parts.removeAll(QString());
            text.append(parts.join(QStringLiteral(", ")));
        }
        if (section.more > 0)
            text.append(Words::tr("and %n more", nullptr, section.more));
    }
    if (lastRoll)
        text << Words::tr("Last roll") << lastRoll->title() << facesText(lastRoll->roll) << lastRoll->result;
    text.removeAll(QString());
    return text.join(u'\n');
}

} // namespace scarbook
