#pragma once

#include "model/cast/chronicle.h"

// All that the players may see. The player view draws this and nothing else, so it cannot give anything away.
namespace scarbook {

struct BoardLine {
    QString name;
    QString condition; ///< "hurt" or "4 of 9"; empty where only the name is revealed
    std::optional<Track> track;
    bool acting = false;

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

struct PlayerBoard {
    QString clock;
    QString round;                ///< empty before the first turn, and while everyone in the encounter is hidden
    QList<BoardSection> sections; ///< the turn order, the other player characters, the other NPCs; none is empty

    /// The whole board in words, for a screen reader.
    QString text() const;
    bool operator==(const PlayerBoard&) const = default;
};

PlayerBoard playerBoardOf(const Chronicle& chronicle);

/// "4 of 9".
QString boxesLeftText(const Track& track);

} // namespace scarbook
