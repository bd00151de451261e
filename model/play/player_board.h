#pragma once

#include "model/change/change.h"
#include "model/play/at_a_glance.h"

// All that the players may see. The player view draws this and nothing else, so it cannot give anything away.
namespace scarbook {

struct BoardLine {
    QString name;
    QString condition; ///< "hurt" or "4 of 9"; empty where only the name is revealed
    std::optional<Track> track;
    bool acting = false;
    std::optional<Reserve> reserve; ///< a player character's
    QStringList effects;            ///< a player character's, in alphabetical order

    bool operator==(const BoardLine&) const = default;
};

struct BoardSection {
    /// More than this could not be read from across a room.
    static constexpr int mostLines = 30;

    QString title;
    QList<BoardLine> lines;
    int more = 0; ///< revealed, but left out for want of room

    bool operator==(const BoardSection&) const = default;
};

/// A player character's roll, without its working, which may name an NPC's Powers.
struct BoardRoll {
    QString name;
    QString purpose; ///< "Fire axe", "Feed"; may be empty
    Roll roll;
    QString result; ///< "9 (7–9)" or "3 successes"

    /// "Ines: Fire axe".
    QString title() const;
    bool operator==(const BoardRoll&) const = default;
};

struct PlayerBoard {
    QString clock;
    QString round;                ///< empty until the players have seen a turn
    QList<BoardSection> sections; ///< the turn order, the other player characters, the other NPCs; none is empty
    QList<ProgressClock> clocks;  ///< those that are no secret
    std::optional<BoardRoll> lastRoll;

    /// The sections, and the Clocks as one more, for where no dial is drawn.
    QList<BoardSection> sectionsInWords() const;
    /// The whole board in words, for a screen reader.
    QString text() const;
    bool operator==(const PlayerBoard&) const = default;
};

/// A chronicle keeps no dice, so this has no last roll. `LiveBoard` adds that.
PlayerBoard playerBoardOf(const Chronicle& chronicle);
/// The roll in a change that the players may see, if there is one. `chronicle` may be from before it or after.
std::optional<BoardRoll> boardRollOf(const Chronicle& chronicle, const Change& change);

/// "hurt" or "4 of 9"; empty where no more than the name is revealed.
QString conditionInSight(const Character& character);
/// "4 of 9".
QString boxesLeftText(const Track& track);

} // namespace scarbook
