#include "model/core/house_rules.h"

#include "model/core/words.h"

namespace scarbook {

QString HouseRuleInfo::label() const {
    return Words::tr(untranslatedLabel);
}

QString HouseRuleInfo::valueText(const HouseRules& rules) const {
    if (const auto* hours = std::get_if<int HouseRules::*>(&member))
        return Words::tr("%n hour(s)", nullptr, rules.**hours);
    return rules.*std::get<bool HouseRules::*>(member) ? Words::tr("on") : Words::tr("off");
}

std::span<const HouseRuleInfo> houseRuleTable() {
    static constexpr HouseRuleInfo table[] = {
        {"bashingHours", QT_TRANSLATE_NOOP("Words", "Rest to heal 1 bashing"), &HouseRules::bashingHours},
        {"lethalHours", QT_TRANSLATE_NOOP("Words", "Time to heal 1 lethal, untreated"), &HouseRules::lethalHours},
        {"treatedLethalHours", QT_TRANSLATE_NOOP("Words", "Time to heal 1 lethal, treated"),
         &HouseRules::treatedLethalHours},
        {"aggravatedHours", QT_TRANSLATE_NOOP("Words", "Time to heal 1 aggravated (Health)"),
         &HouseRules::aggravatedHours},
        {"mortalSuperficialHours", QT_TRANSLATE_NOOP("Words", "Time for a mortal or ghoul to heal 1 Superficial"),
         &HouseRules::mortalSuperficialHours},
        {"wakingHunger", QT_TRANSLATE_NOOP("Words", "Vampires gain 1 Hunger on waking"), &HouseRules::wakingHunger},
        {"brutalityWithMelee", QT_TRANSLATE_NOOP("Words", "Brutality adds to melee weapons"),
         &HouseRules::brutalityWithMelee},
        {"mendAnyMoment", QT_TRANSLATE_NOOP("Words", "Mend at any moment"), &HouseRules::mendAnyMoment},
    };
    return table;
}

} // namespace scarbook
