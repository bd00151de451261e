#pragma once

#include "model/cast/situation.h"
#include "model/change/action.h"

namespace scarbook {

struct WeaponOffer {
    WeaponChoice choice;
    Weapon weapon;
};

/// The character's own weapons first, then those that their effects give them, and then the rulebook's.
QList<WeaponOffer> weaponsFor(const Character& character);
QList<WeaponOffer> bookWeapons(const Rulebook& book, Rules rules);
/// Throws a Refusal that lists the choices.
Weapon chosenWeapon(const Character& attacker, const WeaponChoice& choice);

/// The weapon's name and, where the attacker's own shares it with one of the rulebook's, whose it is.
QString titleOf(const Character& attacker, const WeaponOffer& offer);
/// The one that promises most, of those that they hold and their bare hands.
WeaponOffer bestWeapon(const Character& character, const HouseRules& rules);
/// What that enemy's best weapon would do to a Harm attacker who lays themselves open.
Hit usualHarmBack(const Character& enemy, const HouseRules& rules);

/// An attack with that weapon, as formulas see it before anything is rolled.
Circumstances attackWith(const Character& wielder, const Weapon& weapon);
/// A Harm attacker's number with all that they add to it. `named` replaces the weapon's, or the whole unarmed sum.
Sum harmOf(const Character& wielder, const Setting& setting, std::optional<int> named = {},
           QList<Spent>* spent = nullptr);
/// The working behind a weapon's pool (Health) or Harm.
Sum workingOf(const Character& wielder, const Weapon& weapon, const HouseRules& rules);
/// "+3" in Health; "3-Harm" in Harm, worked out for this character.
QString ratingText(const Character& wielder, const Weapon& weapon, const HouseRules& rules);
/// A Harm character's bonus to attack with it.
Sum attackBonus(const Character& wielder, const Weapon& weapon);
Sum attackPool(const HealthSheet& sheet, Attribute attribute, Skill skill);

} // namespace scarbook
