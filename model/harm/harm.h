#pragma once

#include "model/core/body.h"
#include "model/core/house_rules.h"
#include "model/core/status.h"
#include "model/core/sum.h"
#include "model/core/weapon.h"

#include <bitset>

namespace scarbook {

enum class Kind { Kindred, ThinBlood, Ghoul, Mortal };
Names<Kind> namesOf(Kind);

enum class Stat { Blood, Shadow, Resolve, Demeanor, Wits };
Names<Stat> namesOf(Stat);

enum class Perk { Brutality, PsychicPredator, Resilience, MendingTouch, Duskborn };
Names<Perk> namesOf(Perk);
QString effectOf(Perk perk);

class Perks {
public:
    Perks() = default;
    Perks(std::initializer_list<Perk> perks);

    bool has(Perk perk) const { return m_held[std::size_t(perk)]; }
    void set(Perk perk, bool held) { m_held[std::size_t(perk)] = held; }
    QList<Perk> list() const;
    bool operator==(const Perks&) const = default;

private:
    std::bitset<8> m_held;
};

struct HarmSheet {
    Body body;
    Kind kind = Kind::Kindred;
    int bloodPotency = 1;
    int blood = 0;
    int shadow = 0;
    int resolve = 0;
    int demeanor = 0;
    int wits = 0;
    int hunger = 1;
    int humanity = 7;
    int stains = 0;
    Perks perks;
    int bonusHp = 0;
    std::optional<int> hp; ///< set by the storyteller, in place of the whole sum
    int aggravatedArmor = 0;
    int unarmedBonus = 0;
    bool fed = false;
    bool staked = false;
    QUuid patron; ///< a ghoul's; may have left the roster

    // The scene in which each once-a-scene move was last used, so that a new scene rewrites nobody.
    int mendedAtStart = 0;
    int mendedAtEnd = 0;
    int touchedIn = 0;

    bool isVampire() const { return kind == Kind::Kindred || kind == Kind::ThinBlood; }
    int rating(Stat stat) const;
    bool operator==(const HarmSheet&) const = default;
};

Track trackOf(const HarmSheet& sheet);
Status statusOf(const HarmSheet& sheet);
Sum maximumOf(const HarmSheet& sheet);
/// The pool that a Health attacker rolls against. Armor is never part of it.
Sum defenseOf(const HarmSheet& sheet, bool ignoreArmor = false);
/// How many Aggravated marks in a full track mean Final Death, or dying.
int fatalAggravated(const HarmSheet& sheet);

std::span<const WeaponRow> harmWeapons();
/// The bonus to attacks and Feeding: Blood, or a Devorari's Wits if that is higher.
Sum bloodBonus(const HarmSheet& sheet);
/// The bonus to a plain roll of a stat, with the penalty for Hunger.
Sum statBonus(const HarmSheet& sheet, Stat stat);
/// `named` replaces the weapon's number, or the whole unarmed sum.
Sum harmOf(const HarmSheet& sheet, const Weapon& weapon, const HouseRules& rules, std::optional<int> named = {});

std::optional<DamageType> typeAgainst(const HarmSheet& sheet, Source source);
Blow strike(HarmSheet& sheet, const Hit& hit);

/// Hours for one mark to heal by time alone; none while it cannot, and never for a vampire.
std::optional<int> healingRate(const HarmSheet& sheet, Mark mark, const HouseRules& rules, bool resting);

} // namespace scarbook
