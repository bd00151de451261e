#include "model/core/weapon.h"

namespace scarbook {

Names<Skill> namesOf(Skill /*tag*/) {
    static constexpr Named<Skill> names[] = {
        {Skill::Brawl, "brawl", QT_TRANSLATE_NOOP("Words", "Brawl")},
        {Skill::Melee, "melee", QT_TRANSLATE_NOOP("Words", "Melee")},
        {Skill::Firearms, "firearms", QT_TRANSLATE_NOOP("Words", "Firearms")},
    };
    return names;
}

Names<BookWeapon> namesOf(BookWeapon /*tag*/) {
    using enum BookWeapon;
    static constexpr Named<BookWeapon> names[] = {
        {Unarmed, "unarmed", QT_TRANSLATE_NOOP("Words", "Unarmed")},
        {Claws, "claws", QT_TRANSLATE_NOOP("Words", "Claws")},
        {Improvised, "improvised", QT_TRANSLATE_NOOP("Words", "Improvised weapon")},
        {Stake, "stake", QT_TRANSLATE_NOOP("Words", "Stake")},
        {SmallBlade, "small-blade", QT_TRANSLATE_NOOP("Words", "Small blade")},
        {Knife, "knife", QT_TRANSLATE_NOOP("Words", "Knife")},
        {Club, "club", QT_TRANSLATE_NOOP("Words", "Club")},
        {OneHandedBlade, "one-handed-blade", QT_TRANSLATE_NOOP("Words", "One-handed blade")},
        {TwoHandedBlade, "two-handed-blade", QT_TRANSLATE_NOOP("Words", "Two-handed blade")},
        {TwoHandedClub, "two-handed-club", QT_TRANSLATE_NOOP("Words", "Two-handed club")},
        {HeavyBlade, "heavy-blade", QT_TRANSLATE_NOOP("Words", "Heavy blade")},
        {HeavyClub, "heavy-club", QT_TRANSLATE_NOOP("Words", "Heavy club")},
        {LightFirearm, "light-firearm", QT_TRANSLATE_NOOP("Words", "Light firearm")},
        {HeavyFirearm, "heavy-firearm", QT_TRANSLATE_NOOP("Words", "Heavy firearm")},
        {SmallFirearm, "small-firearm", QT_TRANSLATE_NOOP("Words", "Small firearm")},
        {LargeFirearm, "large-firearm", QT_TRANSLATE_NOOP("Words", "Large firearm")},
        {Mechanical, "mechanical", QT_TRANSLATE_NOOP("Words", "Mechanical weapon")},
        {Mythic, "mythic", QT_TRANSLATE_NOOP("Words", "Mythic weapon")},
    };
    return names;
}

QList<ArmorPreset> armorPresets() {
    return {{Words::tr("Heavy clothing"), 1},
            {Words::tr("Ballistic vest"), 2},
            {Words::tr("Riot gear"), 3},
            {Words::tr("Plate"), 4}};
}

int Hazard::total(int harmEach, int secondsExposed) const {
    const qint64 periods = seconds == 0 ? 1 : (qint64(secondsExposed) + seconds - 1) / seconds;
    return int(std::clamp<qint64>(periods * harmEach, limits::amount.min, limits::amount.max));
}

QList<Hazard> hazards() {
    return {{Words::tr("Fire"), Source::Fire, {1, 3}, 5},
            {Words::tr("Sunlight"), Source::Sunlight, {3, 5}, 5},
            {Words::tr("Vehicle"), Source::Impact, {3, 5}}};
}

} // namespace scarbook
