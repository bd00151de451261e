#pragma once

#include "model/combat/weapons.h"
#include "model/rolls/move_plan.h"
#include "model/wounds/hit_plan.h"

namespace scarbook {

/// An attack worked out as far as it can be without dice. Without a target, that is the roll and a Harm attacker's
/// Harm.
struct AttackPlan {
    Weapon weapon;
    Sum roll;                       ///< a Health attacker's pool, or a Harm attacker's bonus
    Circumstances facts;            ///< with the hit, but for its amount
    std::optional<DamageType> type; ///< against this target; none if the weapon cannot hurt them
    Threshold threshold;            ///< what the target's effects ask of the total
    QList<TickOffer> ticks;
    bool evading = false;
    bool surprised = false;

    // A Health attacker's
    Attribute attribute = Attribute::Strength;
    Sum defense;
    QList<Spent> spent;

    // A Harm attacker's
    MovePlan move;
    Sum harm;
};

/// The total that an attack without a roll counts as.
constexpr int unrolledTotal = 10;

/// Refuses what `resolve` would refuse, but for faults in the dice.
Result<AttackPlan> planAttack(const Chronicle& chronicle, const Attack& attack);
/// The same, asking its questions of the caller. Throws a Refusal.
AttackPlan planAttack(const Chronicle& chronicle, const Attack& attack, Questions& questions);

/// The hit of an attack whose roll is known.
struct Swing {
    Sum harm; ///< a Harm attacker's
    HitPlan hit;
    QList<Spent> spent;
};
/// A Harm attacker's number; empty for a Health attacker.
Sum harmOf(const Character& attacker, const Attack& attack, const Setting& setting, QList<Spent>* spent = nullptr);
/// `setting` is from `settingOf`, with the roll's result noted.
Swing swingOf(const Character& attacker, const Character& target, const Attack& attack, const Setting& setting);
/// It points into `plan`.
Setting settingOf(const Chronicle& chronicle, const AttackPlan& plan, const Character& target, Questions& questions);

/// A Health attacker's margin as a move's result, and as the total of such a move.
Verdict verdictOfMargin(int margin, const Threshold& threshold);
int totalOfMargin(int margin);
Verdict verdictWithoutRoll(const Threshold& threshold);
bool stakeLands(const Attack& attack, Tier tier);

} // namespace scarbook
