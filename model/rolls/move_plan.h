#pragma once

#include "model/cast/numbers.h"
#include "model/change/options.h"

namespace scarbook {

/// A 2d6 roll as it is called for.
struct MoveCall {
    QList<Stat> stats; ///< the highest is taken, unless `stat` is given
    std::optional<Stat> stat;
    int modifier = 0;
    QList<std::pair<QString, Edge>> edges;
    bool sparesHunger = false;
    bool hasPeak = false;
};

/// The edge that an action names, as one of a call's.
QList<std::pair<QString, Edge>> namedEdge(std::optional<Edge> edge);

struct Verdict {
    Tier tier = Tier::Miss;
    QString changedBy; ///< empty where the total alone gives the tier
    bool fanged = false;
};

/// Attacks with less than this total miss.
struct Threshold {
    int total = 0;
    QString by;
};

/// A 2d6 roll with all that acts on it, before the dice fall.
struct MovePlan {
    RollOffer offer; ///< without its chances
    bool hasPeak = false;
    bool canFang = false;
    Threshold threshold;
    QList<std::pair<ResultShift, QString>> shifts;
    QList<Spent> spent;

    int bonus() const { return offer.bonus.total(); }
    /// `kept` is the sum of the two dice that count.
    Verdict judge(int kept) const;
    RollOffer withChances() const;
};

/// Gives `setting` the stat that is rolled. Throws a Refusal.
MovePlan planMove(const Character& roller, const MoveCall& call, Setting& setting);
/// The stat, or a higher one that an effect lets stand in for it.
Stat standIn(const Character& character, Stat stat, const Setting& setting);
/// What the target in `setting` asks of attacks by `attacker`.
Threshold thresholdOf(const Character& attacker, const Setting& setting, QList<Spent>& spent);

/// The bonuses of one scope on a character's roll: their own, and those that the other party puts on it.
struct Bonuses {
    QList<Sum::Term> terms;
    QList<std::pair<QString, Edge>> edges;
    bool flat = false;
    std::optional<Edge> firm;
    QList<Spent> spent;
    QStringList spends;

    /// Any Advantage and any Disadvantage cancel, unless one is firm.
    std::optional<Edge> edge() const;
};
Bonuses bonusesOn(const Character& roller, RollScope scope, const Setting& setting);

} // namespace scarbook
