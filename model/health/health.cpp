#include "model/health/health.h"

namespace scarbook {
namespace {

constexpr int baseHealth = 3;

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

Sum defenseOf(const HealthSheet& sheet, int armor) {
    Sum defense;
    if (sheet.dexterity + sheet.athletics >= sheet.wits + sheet.awareness)
        defense.add(labelOf(Attribute::Dexterity), sheet.dexterity).add(Words::tr("Athletics"), sheet.athletics);
    else
        defense.add(labelOf(Attribute::Wits), sheet.wits).add(Words::tr("Awareness"), sheet.awareness);
    return defense.addIfAny(Words::tr("half armor"), armor / 2);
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

void markBlow(HealthSheet& sheet, Blow& blow, bool spare) {
    const Track before = trackOf(sheet);
    bool deadly = blow.marks.fill > 0;
    for (const Mark mark : worstFirst) {
        if (blow.marks[mark] == 0)
            continue;
        const Marking marking = wound(sheet.body, before.maximum, mark, blow.marks[mark]);
        deadly |= mark == Mark::Cross && marking.excess > 0;
        blow.marking += marking;
    }
    if (sheet.mortal && before.full() && deadly) {
        blow.spared = spare;
        blow.kills = sheet.dead = !spare;
    }
}

std::optional<int> healingRate(const HealthSheet& sheet, Mark mark, const HouseRules& rules, bool resting) {
    if (mark == Mark::Slash)
        return resting ? std::optional(rules.bashingHours) : std::nullopt;
    return mark == Mark::Cross ? rules.lethalRate(sheet.body.treated) : rules.aggravatedHours;
}

} // namespace scarbook
