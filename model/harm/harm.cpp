#include "model/harm/harm.h"

namespace scarbook {
namespace {

int hpByPotency(const HarmSheet& sheet) {
    return 3 + 3 * std::max(1, sheet.bloodPotency);
}

/// What Resilience and Brutality each add.
int perkBonus(const HarmSheet& sheet, Perk perk) {
    return sheet.perks.has(perk) ? std::max(1, sheet.bloodPotency) : 0;
}

Stat higherOfBloodAndWits(const HarmSheet& sheet) {
    return sheet.wits > sheet.blood ? Stat::Wits : Stat::Blood;
}

Stat predatoryStat(const HarmSheet& sheet) {
    return sheet.perks.has(Perk::PsychicPredator) ? higherOfBloodAndWits(sheet) : Stat::Blood;
}

/// The most of `amount` that leaves the character alive.
int survivable(const HarmSheet& sheet, Mark mark, int amount) {
    HarmSheet trial = sheet;
    const int maximum = trackOf(sheet).maximum;
    for (int points = 0; points < amount; ++points) {
        addMarks(trial.body.marks, maximum, mark, 1);
        if (isDead(statusOf(trial)))
            return points;
    }
    return amount;
}

} // namespace

int HarmSheet::rating(Stat stat) const {
    return std::array{blood, shadow, resolve, demeanor, wits}[std::size_t(stat)];
}

Track trackOf(const HarmSheet& sheet) {
    const int maximum = sheet.hp.value_or(hpByPotency(sheet) + sheet.bonusHp + perkBonus(sheet, Perk::Resilience));
    return {Rules::Harm, maximum, sheet.body.marks};
}

Sum maximumOf(const HarmSheet& sheet) {
    if (sheet.hp)
        return Sum().add(Words::tr("Set by the storyteller"), *sheet.hp);
    return Sum()
        .add(fill(Words::tr("Blood Potency %1 gives"), sheet.bloodPotency), hpByPotency(sheet))
        .addIfAny(Words::tr("bonus HP"), sheet.bonusHp)
        .addIfAny(labelOf(Perk::Resilience), perkBonus(sheet, Perk::Resilience));
}

int fatalAggravated(const HarmSheet& sheet) {
    return (trackOf(sheet).maximum + 1) / 2;
}

Status statusOf(const HarmSheet& sheet) {
    const Track track = trackOf(sheet);
    const bool vampire = sheet.isVampire();
    if (track.marks.fill >= track.maximum)
        return vampire ? Status::FinalDeath : Status::Dead;
    if (track.full() && track.marks.fill >= fatalAggravated(sheet))
        return vampire ? Status::FinalDeath : Status::Dying;
    if (sheet.staked)
        return Status::Staked;
    if (track.full())
        return vampire ? Status::Torpor : Status::Unconscious;
    return Status::Active;
}

Sum defenseOf(const HarmSheet& sheet, bool /*ignoreArmor*/) {
    const Stat stat = higherOfBloodAndWits(sheet);
    return Sum().add(labelOf(stat), sheet.rating(stat)).add(Words::tr("base"), 3).atLeast(0);
}

std::span<const WeaponRow> harmWeapons() {
    using enum BookWeapon;
    static constexpr WeaponRow table[] = {
        {Unarmed, 0, Source::Blunt, Skill::Brawl},
        {Claws, 0, Source::Claws, Skill::Brawl},
        {Improvised, 1, Source::Blunt, Skill::Melee, true},
        {Stake, 1, Source::Blade, Skill::Melee, true},
        {SmallBlade, 1, Source::Blade, Skill::Melee},
        {Knife, 2, Source::Blade, Skill::Melee},
        {Club, 2, Source::Blunt, Skill::Melee},
        {HeavyBlade, 3, Source::Blade, Skill::Melee, true},
        {HeavyClub, 3, Source::Blunt, Skill::Melee},
        {SmallFirearm, 2, Source::Bullet, Skill::Firearms},
        {LargeFirearm, 3, Source::Bullet, Skill::Firearms},
        {Mechanical, 4, Source::Blade, Skill::Melee},
        {Mythic, 4, Source::Blade, Skill::Melee, true},
    };
    return table;
}

Sum bloodBonus(const HarmSheet& sheet) {
    const Stat stat = predatoryStat(sheet);
    return Sum().add(labelOf(stat), sheet.rating(stat));
}

Sum statBonus(const HarmSheet& sheet, Stat stat) {
    const int penalty = sheet.hunger >= 4 ? -2 : sheet.hunger == 3 ? -1 : 0;
    return Sum().add(labelOf(stat), sheet.rating(stat)).addIfAny(Words::tr("Hunger penalty"), penalty);
}

Sum harmOf(const HarmSheet& sheet, const Weapon& weapon, const HouseRules& rules, std::optional<int> named) {
    const bool unarmed = weapon.skill == Skill::Brawl;
    Sum harm;
    if (unarmed && !named) {
        const Stat stat = predatoryStat(sheet);
        harm.add(sheet.rating(stat) < 1 ? Words::tr("Minimum") : labelOf(stat), std::max(1, sheet.rating(stat)))
            .addIfAny(Words::tr("unarmed bonus"), sheet.unarmedBonus)
            .addIfAny(weapon.name, weapon.number);
    } else {
        harm.add(weapon.name, named.value_or(weapon.number));
    }
    if (unarmed ? !named : weapon.skill == Skill::Melee && rules.brutalityWithMelee)
        harm.addIfAny(labelOf(Perk::Brutality), perkBonus(sheet, Perk::Brutality));
    return harm;
}

std::optional<DamageType> typeAgainst(const HarmSheet& sheet, Source source) {
    switch (source) {
    case Source::Blunt: return DamageType::Superficial;
    case Source::Impact:
    case Source::Blade:
    case Source::Bullet: return sheet.kind == Kind::Kindred ? DamageType::Superficial : DamageType::Aggravated;
    case Source::Claws:
    case Source::Fire: return DamageType::Aggravated;
    case Source::Sunlight: break;
    }
    if (!sheet.isVampire() || sheet.perks.has(Perk::PsychicPredator))
        return std::nullopt;
    return sheet.perks.has(Perk::Duskborn) ? DamageType::Superficial : DamageType::Aggravated;
}

Blow strike(HarmSheet& sheet, const Hit& hit) {
    Blow blow{.type = hit.type ? hit.type : typeAgainst(sheet, hit.source.value())};
    if (!blow.type)
        return blow;
    const bool aggravated = blow.type == DamageType::Aggravated;
    const bool duskbornInSunlight = !hit.type && hit.source == Source::Sunlight && !aggravated;
    if (duskbornInSunlight) {
        blow.dealt = std::min(1, hit.amount);
    } else {
        const int armor = aggravated ? sheet.aggravatedArmor : sheet.body.wornArmor();
        blow.absorbed = hit.ignoreArmor ? 0 : std::min(armor, hit.amount);
        blow.bypassedArmor = aggravated && !hit.ignoreArmor && sheet.body.wornArmor() > 0;
        blow.dealt = hit.amount - blow.absorbed;
    }

    const Mark mark = markOf(*blow.type);
    const int taken = hit.spare ? survivable(sheet, mark, blow.dealt) : blow.dealt;
    blow.spared = taken < blow.dealt;
    blow.marking = wound(sheet.body, trackOf(sheet).maximum, mark, taken);
    blow.kills = isDead(statusOf(sheet));
    return blow;
}

std::optional<int> healingRate(const HarmSheet& sheet, Mark mark, const HouseRules& rules, bool /*resting*/) {
    if (sheet.isVampire())
        return std::nullopt;
    if (mark == Mark::Fill)
        return rules.lethalRate(sheet.body.treated);
    if (sheet.kind == Kind::Ghoul && !sheet.body.treated)
        return std::nullopt;
    return rules.mortalSuperficialHours;
}

} // namespace scarbook
