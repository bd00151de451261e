#pragma once

#include "model/core/damage.h"
#include "model/core/limits.h"

#include <QJsonObject>

namespace scarbook {

enum class Skill { Brawl, Melee, Firearms };
Names<Skill> namesOf(Skill);

/// The weapons of both books' tables. Each system has some of them, with its own numbers.
enum class BookWeapon {
    Unarmed,
    Claws,
    Improvised,
    Stake,
    SmallBlade,
    Knife,
    Club,
    OneHandedBlade,
    TwoHandedBlade,
    TwoHandedClub,
    HeavyBlade,
    HeavyClub,
    LightFirearm,
    HeavyFirearm,
    SmallFirearm,
    LargeFirearm,
    Mechanical,
    Mythic,
};
Names<BookWeapon> namesOf(BookWeapon);

struct Weapon {
    QString name;
    int number = 0; ///< Health: the damage modifier. Harm: the Harm, which for Brawl is added to unarmed Harm.
    Source source = Source::Blunt;
    Skill skill = Skill::Melee; ///< in Harm: natural, melee or ranged
    bool canStake = false;
    bool ignoresArmor = false;
    QJsonObject unknown; ///< fields from a later version

    bool operator==(const Weapon&) const = default;
};

/// A row of a book's weapon table.
struct WeaponRow {
    BookWeapon id;
    int number;
    Source source;
    Skill skill;
    bool canStake = false;

    Weapon weapon() const { return {labelOf(id), number, source, skill, canStake}; }
};

struct ArmorPreset {
    QString name;
    int rating = 0;
};
QList<ArmorPreset> armorPresets();

struct Hazard {
    QString name;
    Source source;
    Range harm;      ///< the usual range: in all, or for each `seconds` of exposure
    int seconds = 0; ///< 0 for a hazard that strikes once

    /// Every period of exposure that has begun counts whole.
    int total(int harmEach, int secondsExposed) const;
};
QList<Hazard> hazards();

} // namespace scarbook
