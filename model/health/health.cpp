#include "model/health/health.h"

namespace scarbook {
namespace {

constexpr int baseHealth = 3;

int halfArmor(const HealthSheet& sheet) {
    return sheet.body.wornArmor() / 2;
}

} // namespace

Names<Attribute> namesOf(Attribute /*tag*/) {
    static constexpr Named<Attribute> names[] = {
        {Attribute::Strength, "strength", QT_TRANSLATE_NOOP("Words", "Strength")},
        {Attribute::Dexterity, "dexterity", QT_TRANSLATE_NOOP("Words", "Dexterity")},
        {Attribute::Stamina, "stamina", QT_TRANSLATE_NOOP("Words", "Stamina")},
        {Attribute::Wits, "wits", QT_TRANSLATE_NOOP("Words", "Wits")},
    };
    return names;
}

int HealthSheet::rating(Attribute attribute) const {
    return std::array{strength, dexterity, stamina, wits}[std::size_t(attribute)];
}

int HealthSheet::rating(Skill skill) const {
    return std::array{brawl, melee, firearms}[std::size_t(skill)];
}

Track trackOf(const HealthSheet& sheet) {
    return {Rules::Health, sheet.stamina + baseHealth, sheet.body.marks};
}

Sum maximumOf(const HealthSheet& sheet) {
    return Sum().add(labelOf(Attribute::Stamina), sheet.stamina).add(Words::tr("base"), baseHealth);
}

Status statusOf(const HealthSheet& sheet) {
    if (sheet.dead)
        return Status::Dead;
    if (!trackOf(sheet).full())
        return Status::Active;
    if (sheet.body.marks.slash > 0)
        return Status::Unconscious;
    return sheet.body.treated ? Status::Bedridden : Status::Dying;
}

Sum defenseOf(const HealthSheet& sheet, bool ignoreArmor) {
    Sum defense;
    if (sheet.dexterity + sheet.athletics >= sheet.wits + sheet.awareness)
        defense.add(labelOf(Attribute::Dexterity), sheet.dexterity).add(Words::tr("Athletics"), sheet.athletics);
    else
        defense.add(labelOf(Attribute::Wits), sheet.wits).add(Words::tr("Awareness"), sheet.awareness);
    return defense.addIfAny(Words::tr("half armor"), ignoreArmor ? 0 : halfArmor(sheet));
}

std::span<const WeaponRow> healthWeapons() {
    using enum BookWeapon;
    static constexpr WeaponRow table[] = {
        {Unarmed, 0, Source::Blunt, Skill::Brawl},
        {Knife, 1, Source::Blade, Skill::Melee},
        {Stake, 1, Source::Blade, Skill::Melee, true},
        {Club, 2, Source::Blunt, Skill::Melee},
        {OneHandedBlade, 2, Source::Blade, Skill::Melee, true},
        {TwoHandedBlade, 3, Source::Blade, Skill::Melee, true},
        {TwoHandedClub, 3, Source::Blunt, Skill::Melee},
        {LightFirearm, 2, Source::Bullet, Skill::Firearms},
        {HeavyFirearm, 3, Source::Bullet, Skill::Firearms},
        {Claws, 2, Source::Claws, Skill::Brawl},
    };
    return table;
}

Attribute usualAttribute(Skill skill) {
    return skill == Skill::Firearms ? Attribute::Dexterity : Attribute::Strength;
}

std::optional<DamageType> typeAgainst(const HealthSheet& /*sheet*/, Source source) {
    switch (source) {
    case Source::Blunt:
    case Source::Impact: return DamageType::Bashing;
    case Source::Blade:
    case Source::Bullet: return DamageType::Lethal;
    case Source::Claws:
    case Source::Fire: return DamageType::Aggravated;
    case Source::Sunlight: break;
    }
    return std::nullopt;
}

Blow strike(HealthSheet& sheet, const Hit& hit) {
    Blow blow{.type = hit.type ? hit.type : typeAgainst(sheet, hit.source.value())};
    if (!blow.type)
        return blow;
    const bool aggravated = blow.type == DamageType::Aggravated;
    const int armor = hit.undefended && !hit.ignoreArmor ? halfArmor(sheet) : 0;
    blow.bypassedArmor = aggravated && armor > 0;
    blow.absorbed = aggravated ? 0 : std::min(armor, hit.amount);
    blow.dealt = hit.amount - blow.absorbed;

    const Track before = trackOf(sheet);
    blow.marking = wound(sheet.body, before.maximum, markOf(*blow.type), blow.dealt);
    const bool deadly = aggravated ? blow.dealt > 0 : blow.type == DamageType::Lethal && blow.marking.excess > 0;
    if (sheet.mortal && before.full() && deadly) {
        blow.spared = hit.spare;
        blow.kills = sheet.dead = !hit.spare;
    }
    return blow;
}

std::optional<int> healingRate(const HealthSheet& sheet, Mark mark, const HouseRules& rules, bool resting) {
    if (mark == Mark::Slash)
        return resting ? std::optional(rules.bashingHours) : std::nullopt;
    return mark == Mark::Cross ? rules.lethalRate(sheet.body.treated) : rules.aggravatedHours;
}

} // namespace scarbook
