#pragma once

#include <QString>

#include <span>
#include <variant>

namespace scarbook {

struct HouseRules {
    int bashingHours = 3;
    int lethalHours = 168;
    int treatedLethalHours = 48;
    int aggravatedHours = 1440;
    int mortalSuperficialHours = 24;
    bool wakingHunger = true;
    bool brutalityWithMelee = false;
    bool mendAnyMoment = false;

    int lethalRate(bool treated) const { return treated ? treatedLethalHours : lethalHours; }
    bool operator==(const HouseRules&) const = default;
};

/// One house rule: hours within `limits::healingHours`, or a switch. Its default is that of `HouseRules{}`.
struct HouseRuleInfo {
    const char* key;
    const char* untranslatedLabel;
    std::variant<int HouseRules::*, bool HouseRules::*> member;

    QString label() const;
    /// "3 hours", "on" or "off".
    QString valueText(const HouseRules& rules) const;
};

std::span<const HouseRuleInfo> houseRuleTable();

} // namespace scarbook
