#include "model/harm/blood.h"

namespace scarbook {

void changeHunger(HarmSheet& sheet, int by) {
    if (!sheet.staked)
        sheet.hunger = std::clamp(sheet.hunger + by, 0, mostHunger);
}

bool failsHungerCheck(int hunger, int die) {
    return hunger == 0 ? die != 6 : die <= hunger;
}

int stainsThatCostHumanity(int humanity) {
    return std::clamp(10 - humanity, 1, 5);
}

int mendByPotency(int bloodPotency) {
    return std::max(1, bloodPotency);
}

int slumberByPotency(int bloodPotency) {
    return 1 + bloodPotency;
}

int slakedByFeeding(Tier tier) {
    return tier == Tier::Partial ? 1 : tier == Tier::Peak ? 3 : 2;
}

int healedByFeeding(Tier tier, DamageType type) {
    if (type == DamageType::Aggravated)
        return tier >= Tier::Full ? 1 : 0;
    return tier == Tier::Miss ? 0 : 2;
}

int slakedOffScreen(const HarmSheet& sheet, const SlumberTerms& terms) {
    return terms.feeding && !sheet.fed ? std::clamp(sheet.hunger - terms.hungerFloor, 0, terms.slakedOffScreen) : 0;
}

void slumber(HarmSheet& sheet, qint64 wakings, const SlumberTerms& terms) {
    const auto state = [&sheet] { return std::tuple(sheet.body.marks, sheet.hunger, sheet.fed); };
    for (qint64 waking = 0; waking < wakings; ++waking) {
        const auto before = state();
        changeHunger(sheet, -slakedOffScreen(sheet, terms));
        sheet.fed = sheet.fed || terms.feeding;
        if (terms.heals && sheet.fed)
            heal(sheet.body, Mark::Slash, sheet.body.marks.slash);
        if (terms.heals && sheet.hunger <= restfulHunger)
            heal(sheet.body, Mark::Fill, terms.aggravatedHealed);
        changeHunger(sheet, terms.wakingHunger);
        sheet.fed = false;
        if (state() == before)
            return;
    }
}

} // namespace scarbook
