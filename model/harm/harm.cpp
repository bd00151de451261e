#include "model/harm/harm.h"

namespace scarbook {
namespace {

/// The most of `amount` that leaves the character alive.
int survivable(HarmSheet trial, int maximum, Mark mark, int amount) {
    for (int points = 0; points < amount; ++points) {
        addMarks(trial.body.marks, maximum, mark, 1);
        if (isDead(statusOf(trial, maximum)))
            return points;
    }
    return amount;
}

} // namespace

Names<BaneChoice> namesOf(BaneChoice /*tag*/) {
    using enum BaneChoice;
    static constexpr Named<BaneChoice> names[] = {
        {Standard, "standard", QT_TRANSLATE_NOOP("Words", "Standard")},
        {Variant, "variant", QT_TRANSLATE_NOOP("Words", "Variant")},
        {Both, "both", QT_TRANSLATE_NOOP("Words", "Both")},
    };
    return names;
}

int HarmSheet::rating(Stat stat) const {
    return std::array{blood, shadow, resolve, demeanor, wits}[std::size_t(stat)];
}

int hpByPotency(int bloodPotency) {
    return 3 + 3 * std::max(1, bloodPotency);
}

int fatalAggravated(int maximum) {
    return (maximum + 1) / 2;
}

Status statusOf(const HarmSheet& sheet, int maximum) {
    const Track track{Rules::Harm, maximum, sheet.body.marks};
    const bool vampire = sheet.isVampire();
    if (track.marks.fill >= maximum)
        return vampire ? Status::FinalDeath : Status::Dead;
    if (track.full() && track.marks.fill >= fatalAggravated(maximum))
        return vampire ? Status::FinalDeath : Status::Dying;
    if (sheet.staked)
        return Status::Staked;
    if (track.full())
        return vampire ? Status::Torpor : Status::Unconscious;
    return Status::Active;
}

Sum defenseOf(int blood, int wits) {
    return Sum()
        .add(labelOf(wits > blood ? Stat::Wits : Stat::Blood), std::max(blood, wits))
        .add(Words::tr("base"), 3)
        .atLeast(0);
}

int hungerPenalty(int hunger) {
    return hunger >= 4 ? -2 : hunger == 3 ? -1 : 0;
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
    return sheet.isVampire() ? std::optional(DamageType::Aggravated) : std::nullopt;
}

void markBlow(HarmSheet& sheet, int maximum, Blow& blow, bool spare) {
    for (const Mark mark : worstFirst) {
        if (blow.marks[mark] == 0)
            continue;
        if (spare)
            blow.marks[mark] = survivable(sheet, maximum, mark, blow.marks[mark]);
        blow.marking += wound(sheet.body, maximum, mark, blow.marks[mark]);
    }
    blow.spared = blow.taken() < blow.dealt;
    blow.kills = isDead(statusOf(sheet, maximum));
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
