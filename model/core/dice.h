#pragma once

#include "model/core/named.h"
#include "model/core/result.h"

#include <QRandomGenerator>
#include <QUuid>

#include <map>

namespace scarbook {

using Faces = QList<int>;

/// Only the outcome of real dice: a pool's successes, or a move's total with its bonuses.
struct Tally {
    int value = 0;
    bool operator==(const Tally&) const = default;
};

/// The table's real dice. Without any, Scarbook rolls.
using GivenDice = std::variant<std::monostate, Faces, Tally>;

enum class RollKind {
    Attack,  ///< d10s; a plain Health roll too
    Defense, ///< d10s
    Damage,  ///< d10s
    Move,    ///< 2d6, or 3d6 with an edge
    Hunger,  ///< 1d6, or 2d6 with an edge
    Remorse, ///< likewise
    Amount,  ///< d6s that add up
};

enum class Edge { Advantage, Disadvantage };
Names<Edge> namesOf(Edge);

/// A move's result: 6 or less, 7–9, 10 or more, and 12 or more for the moves that have such a result.
enum class Tier { Miss, Partial, Full, Peak };
Names<Tier> namesOf(Tier);
Tier tierOf(int total, bool hasPeak = false);

/// Tells one roll of an action from all its others.
struct RollKey {
    RollKind kind = RollKind::Attack;
    QUuid roller;
    QString purpose; ///< the entry that calls for it
    int repeat = 0;

    bool operator==(const RollKey&) const = default;
    bool operator<(const RollKey& other) const;
};

struct Roll {
    RollKind kind = RollKind::Attack;
    int pool = 0;               ///< how many dice
    Faces faces;                ///< empty if only a tally was given
    std::optional<int> dropped; ///< index of the die that an edge left out
    int value = 0;              ///< the successes, the total with bonuses, or the Hunger die
    QUuid roller;

    bool operator==(const Roll&) const = default;
};

int sidesOf(RollKind kind);
/// What a d10 is worth: one success on 6–9, two on a 10.
int successesOf(int face);
int diceInMove(std::optional<Edge> edge);
int diceInCheck(std::optional<Edge> edge);
/// "10 8 6 5" or "6 4 (1)" with the dropped die in brackets.
QString facesText(const Roll& roll);

/// Rolls dice and remembers them, so that resolving an action again with other options keeps the faces already
/// shown: a larger pool adds dice, and a smaller one leaves the last ones out.
class Dice {
public:
    Dice();
    explicit Dice(quint32 seed);

    /// Each refuses given dice that are not as many as the pool, or that no such die shows.
    Roll pool(const RollKey& key, int size, const GivenDice& given);
    Roll move(const RollKey& key, int bonus, std::optional<Edge> edge, const GivenDice& given);
    Roll check(const RollKey& key, std::optional<Edge> edge, const GivenDice& given);
    Roll amount(const RollKey& key, int count, const GivenDice& given);

    /// The next rolls are fresh ones.
    void forget() { m_rolled.clear(); }

private:
    Roll cast(const RollKey& key, int size, const GivenDice& given);

    QRandomGenerator m_random;
    std::map<RollKey, Faces> m_rolled;
};

/// Reads dice as they are typed at the table. "10 8 6", "0,8,6" and "086" are faces; "=4" is a tally, as is a lone
/// number that cannot be the pool's faces ("4" for six dice, "9" or "11" for a move). Empty text gives no dice.
Result<GivenDice> readTypedDice(const QString& text, RollKind kind, int pool);

} // namespace scarbook
