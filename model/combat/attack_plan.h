#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"

namespace scarbook {

/// An attack worked out as far as it can be without dice.
struct AttackPlan {
    Weapon weapon;
    Sum roll;                       ///< a Health attacker's pool, or a Harm attacker's bonus
    Hit hit;                        ///< all but the amount
    std::optional<DamageType> type; ///< against this target; none if the weapon cannot hurt them

    // A Health attacker's
    Attribute attribute = Attribute::Strength;
    Sum defense;
    bool evading = false;
    bool surprised = false;

    // A Harm attacker's
    Sum harm;
};

/// Refuses what `resolve` would refuse, but for faults in the dice.
Result<AttackPlan> planAttack(const Chronicle& chronicle, const Attack& attack);
/// An attack with the options of the attacker's system at their defaults, and the first of their weapons.
Attack usualAttack(const Character& attacker, const QUuid& target);

struct WeaponOffer {
    WeaponChoice choice;
    Weapon weapon;
};
/// The character's own weapons first, then the book's.
QList<WeaponOffer> weaponsFor(const Character& character);
std::span<const WeaponRow> bookWeapons(Rules rules);
/// "+3" in Health; "3-Harm" in Harm, worked out for this character.
QString ratingText(const Character& wielder, const Weapon& weapon, const HouseRules& rules);
/// The working behind a weapon's pool (Health) or Harm.
Sum workingOf(const Character& wielder, const Weapon& weapon, const HouseRules& rules);

/// A Health attacker's margin as a move's result, for staking.
Tier tierOfMargin(int margin);
bool stakeLands(const Attack& attack, Tier tier);
/// What a Harm attacker picks, or suffers, in the story.
QString storyOf(Tier tier);

/// Marks a hit by the target's own rules.
Blow strike(Character& target, const Hit& hit);
/// Says why worn armor did not help.
QString armorBypassNote(const Character& target, const Hit& hit);

} // namespace scarbook
