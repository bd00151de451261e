#pragma once

#include "model/play/resolve.h"

// A seat's previews and refusals are worked out in a chronicle that holds only what it may know, so they cannot give
// anything away.
namespace scarbook {

/// The seat's own character without the storyteller's notes, and the table's public state.
Chronicle knownTo(const Chronicle& real, const QUuid& seat);

/// An action as it would go if the others in it were the blanks that the seat knows them as.
struct Guess { // NOLINT(bugprone-exception-escape): as for Result
    Chronicle known;
    Action action;
    Trial trial;
    bool namesOthers = false;
    bool namesHidden = false; ///< in a field that also takes names from outside the roster

    /// Whether it is for the storyteller to allow.
    bool reachesOthers(const QUuid& seat) const;
};

/// `action` is a script's. Throws a Refusal if it cannot be read; a hidden name is refused as an unknown one.
Guess guess(const Chronicle& real, const QUuid& seat, const QJsonObject& action, Dice& dice);

/// What a guess that was allowed really does. If only a secret stands in its way, a refusal would tell of that secret,
/// so it is paid for and has no effect on anyone else.
Change playOut(const Chronicle& real, const QUuid& seat, const Guess& guess, Dice& dice);

/// The dice in a change that its player sees: not a damage pool, whose size would tell the target's Defense.
QList<Roll> ownRolls(const Change& change, const QUuid& seat);

} // namespace scarbook
