#pragma once

#include "model/core/hit.h"
#include "model/core/stats.h"

#include <QString>

#include <variant>
#include <vector>

namespace scarbook {

/// A number on a character's sheet. Facts such as `Mortal` are 1 or 0.
// clang-format off
enum class Rating {
    Blood, Shadow, Resolve, Demeanor, Wits, Potency, PotencyOrOne, Hunger, Humanity, FeltHumanity, MissingHumanity, Stains,
    MaxHp, HpLeft, Superficial, Aggravated, Bashing, Lethal, PatronPotency,
    Mortal, Ghoul, Vampire, Staked, Fed, Torpid, Living, HasPlaybook, IsUser,
    FacesFrenzy,
};
/// A number that the moment supplies.
enum class Figure {
    AfterRoll, Rescued,
    Number, CheckDie, Rolled, Amount, AmountAggravated, Prevented, Total, Success, Full, Fanged, Uses, Level, Targets,
    Natural, Worth, TempHp, Hold, Tally, Own,
};
// clang-format on
/// A question about an id, such as `has(fortitude)`. Without an id it asks about any, or about the entry itself.
enum class Query { Has, Running, Tag, Move, Power, Discipline, HouseRule, Vessel, Advanced };
enum class Whose { Self, Target };

Names<Rating> namesOf(Rating);
Names<Figure> namesOf(Figure);
Names<Query> namesOf(Query);

struct RatingName {
    Whose whose = Whose::Self;
    Rating rating = Rating::Blood;
};
struct QueryName {
    Whose whose = Whose::Self;
    Query query = Query::Has;
    QString id;
};
/// `user.BP`: the value that it had for whoever began the effect, when they began it.
struct FrozenName {
    QString text;
};
/// `Source` and `Quality` ask about the hit, and `Stat` about the roll.
using FormulaName = std::variant<RatingName, Figure, QueryName, FrozenName, Source, Quality, Stat>;

/// Gives a formula's names their values.
class Scope {
public:
    virtual int valueOf(const FormulaName& name) const = 0;

protected:
    ~Scope() = default;
};

/// A whole number worked out from a fixed set of names, as docs/rulebook-format.md gives them. As a condition, 0 is no.
class Formula {
public:
    Formula(int constant = 0) : m_constant(constant) {}
    /// Throws a Refusal.
    static Formula parse(const QString& text);

    int valueIn(const Scope& scope) const {
        return m_nodes.isEmpty() ? m_constant : valueAt(m_nodes.size() - 1, scope);
    }
    std::optional<int> constant() const { return m_nodes.isEmpty() ? std::optional(m_constant) : std::nullopt; }
    /// "2 × Blood (at least 1)".
    QString words() const;
    /// Whether it needs nothing but its own character.
    bool isPersonal() const;
    /// What follows each `user.` in it.
    QStringList frozenNames() const;

    // clang-format off
    enum class Op {
        Constant, Name, Negate, Not, Half, HalfUp, Plus, Minus, Times, Least, Most,
        Less, AtMost, More, AtLeast, Equal, Unequal, And, Or, If,
    };
    // clang-format on
    struct Node {
        Op op = Op::Constant;
        std::array<int, 3> operands{}; ///< earlier nodes; for a constant, its value
        FormulaName name;
    };

private:
    int valueAt(qsizetype index, const Scope& scope) const;
    QString wordsAt(qsizetype index, bool nested) const;

    int m_constant;
    QList<Node> m_nodes; ///< the root is last
};

/// An entry's text with each `{formula}` worked out for a character or, without one, put in words.
QString withNumbers(const QString& text, const Scope* scope);

} // namespace scarbook
