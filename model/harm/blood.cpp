#include "model/harm/blood.h"

namespace scarbook {

void changeHunger(HarmSheet& sheet, int by) {
    if (!sheet.staked)
        sheet.hunger = std::clamp(sheet.hunger + by, 0, mostHunger);
}

bool failsHungerCheck(int hunger, int die) {
    return hunger == 0 ? die != 6 : die <= hunger;
}

int mendAmount(const HarmSheet& sheet) {
    return std::max(1, sheet.bloodPotency);
}

int slumberAmount(const HarmSheet& sheet) {
    return 1 + sheet.bloodPotency;
}

int slakedByFeeding(Tier tier) {
    return tier == Tier::Partial ? 1 : 2;
}

int healedByFeeding(Tier tier, DamageType type) {
    if (type == DamageType::Aggravated)
        return tier == Tier::Full ? 1 : 0;
    return tier == Tier::Miss ? 0 : 2;
}

TouchTerms mendingTouchTerms(DamageType type) {
    return type == DamageType::Aggravated ? TouchTerms{.heals = 1, .hunger = 2} : TouchTerms{.heals = 2, .hunger = 1};
}

void slumber(HarmSheet& sheet, qint64 wakings, bool feeding, const HouseRules& rules) {
    constexpr int slakedOffScreen = 2;
    for (qint64 waking = 0; waking < wakings; ++waking) {
        const HarmSheet before = sheet;
        if (feeding && !sheet.fed) {
            changeHunger(sheet, -slakedOffScreen);
            sheet.fed = true;
        }
        if (sheet.fed)
            heal(sheet.body, Mark::Slash, sheet.body.marks.slash);
        if (sheet.hunger <= restfulHunger)
            heal(sheet.body, Mark::Fill, slumberAmount(sheet));
        if (rules.wakingHunger)
            changeHunger(sheet, 1);
        sheet.fed = false;
        if (sheet == before)
            return;
    }
}

const QList<Playbook>& playbooks() {
    static const QList<Playbook> all{
        {"Brujah", Kind::Kindred, {Perk::Brutality}},
        {"Devorari", Kind::Kindred, {Perk::PsychicPredator}},
        {"Salubri", Kind::Kindred, {Perk::MendingTouch}},
        {"Thin-Blood", Kind::ThinBlood, {Perk::Duskborn}},
        {"Ghoul", Kind::Ghoul, {}},
    };
    return all;
}

const Playbook* findPlaybook(const QString& clan) {
    for (const Playbook& playbook : playbooks())
        if (playbook.name.compare(clan.trimmed(), Qt::CaseInsensitive) == 0)
            return &playbook;
    return nullptr;
}

} // namespace scarbook
