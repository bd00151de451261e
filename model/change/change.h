#pragma once

#include "model/cast/chronicle.h"
#include "model/change/event.h"

#include <deque>

namespace scarbook {

/// An action in words.
struct Account {
    QString headline;  ///< "Mara Quill attacks Dr. Adeyemi"
    QStringList steps; ///< whole sentences, with the dice
    Ids about;         ///< who it concerns; the first is the one to look at

    /// The headline and the steps as one paragraph.
    QString text() const;
};

/// No `before` for someone added, and no `after` for someone removed.
struct CharacterChange {
    std::optional<Character> before;
    std::optional<Character> after;

    const Character& either() const { return after ? *after : *before; }
};

struct StageChange {
    Stage before;
    Stage after;
};

/// What an action would do. Uncommitted, it is the preview; committed, it is one undo step.
struct Change {
    qint64 revision = 0; ///< of the chronicle that it was resolved against
    std::deque<CharacterChange> characters;
    std::optional<StageChange> stage;
    Portraits portraits; ///< to be stored with it
    Headline headline;
    std::deque<Event> events;
    int unrecorded = 0;        ///< small things that happened to NPCs, long after anyone would have stopped reading
    Account account;           ///< the headline and the events, as the storyteller is told them
    std::optional<int> result; ///< a roll's successes or total; a Health attack's margin
    std::optional<Tier> tier;  ///< of a move, or of a Health attack's stake

    /// Null if the change leaves that character alone.
    const CharacterChange* find(const QUuid& id) const;
    QList<Roll> rolls() const;
    QList<Blow> blows() const;
    const Roll* roll(RollKind kind, const QUuid& roller = {}) const;
    const Blow* blowOn(const QUuid& target) const;
    bool changesNothing() const { return characters.empty() && !stage; }
    bool addsOrRemoves() const;
    /// If so, anyone's numbers may have changed.
    bool changesRulebook() const;
};

void applyChange(Chronicle& chronicle, const Change& change);
/// The character as the change leaves them. They must be in the chronicle, and not be removed.
const Character& characterAfter(const Chronicle& chronicle, const Change& change, const QUuid& id);

} // namespace scarbook
