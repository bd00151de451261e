#pragma once

#include "model/cast/character.h"
#include "model/cast/coterie.h"
#include "model/core/clock.h"

#include <QHash>

#include <functional>
#include <vector>

namespace scarbook {

/// Everyone in a chronicle, in the order added, found by id or by name.
class Cast {
public:
    auto begin() const { return m_characters.begin(); }
    auto end() const { return m_characters.end(); }
    int size() const { return int(m_characters.size()); }
    bool isEmpty() const { return m_characters.empty(); }
    const Character& operator[](int index) const { return m_characters[index]; }

    /// Pointers last until someone is added or removed.
    const Character* find(const QUuid& id) const;
    const Character* findByName(const QString& name) const;
    /// −1 for someone who is not in the cast.
    int indexOf(const QUuid& id) const { return m_indexById.value(id, -1); }
    /// The groups in use, in the order that they first appear.
    QStringList groups() const;

    /// Replaces or adds each of `put`, and removes each of `gone`.
    void update(std::vector<Character> put, const QList<QUuid>& gone = {});
    /// Replaces someone already in the cast.
    void replace(const Character& character);

    /// Everyone, and everyone who joins later, plays by this book.
    void playBy(const Rulebook& book);

    int nextOrder() const { return m_nextOrder; }
    /// Keeps new characters from taking the place of one that the file holds but that could not be read.
    void reserveOrder(int order) { m_nextOrder = std::max(m_nextOrder, order + 1); }

    bool operator==(const Cast& other) const { return m_characters == other.m_characters; }

private:
    std::vector<Character> m_characters;
    QHash<QUuid, int> m_indexById;
    QHash<QString, QUuid> m_idByName;
    Rulebook m_book;
    int m_nextOrder = 1;
};

/// A combatant's turn in the present round.
enum class TurnState {
    ToCome,
    Delayed, ///< it has begun, and goes on later
    Skipped, ///< it came while they were down, and is theirs if they get up in time
    Had,     ///< or is having
};
Names<TurnState> namesOf(TurnState);

struct Combatant {
    QUuid who;
    bool evading = false;   ///< until their next turn
    bool surprised = false; ///< until their first turn
    TurnState turn = TurnState::ToCome;
    Reveal revealOnTurn = Reveal::Hidden; ///< what a hidden NPC becomes when they next get the turn

    bool operator==(const Combatant&) const = default;
};

/// The last turn that the players saw, which for them goes on while someone hidden acts.
struct SeenTurn {
    QUuid who;
    int round = 0;
    QStringList endedEffects; ///< those that ran out with it

    bool operator==(const SeenTurn&) const = default;
};

struct Encounter {
    QList<Combatant> order; ///< empty when there is no encounter
    int round = 0;          ///< 0 until the first turn
    QUuid acting;
    SeenTurn seen;

    qsizetype indexOf(const QUuid& who) const;
    /// With both states off for someone who is not in the encounter.
    Combatant stateOf(const QUuid& who) const { return order.value(indexOf(who), {who}); }
    QList<QUuid> ids() const;
    bool operator==(const Encounter&) const = default;
};

/// Takes those who are not in the cast out of a turn order that was stored earlier.
void dropAbsent(Encounter& encounter, const std::function<bool(const QUuid&)>& isPresent);

/// All of a chronicle that is not a character.
struct Stage {
    Clock clock;
    HouseRules houseRules;
    Encounter encounter;
    QList<Character> templates; ///< the storyteller's own
    Rulebook rulebook;
    std::optional<Coterie> coterie;
    int masquerade = 0;          ///< the filled segments of its Clock
    QList<ProgressClock> clocks; ///< all the others

    bool operator==(const Stage&) const = default;
};

struct Chronicle {
    Cast cast;
    Stage stage;
    qint64 revision = 0; ///< counts the changes since it was opened; not part of its value

    bool operator==(const Chronicle& other) const { return cast == other.cast && stage == other.stage; }
};

} // namespace scarbook
