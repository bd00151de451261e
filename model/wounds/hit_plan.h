#pragma once

#include "model/cast/numbers.h"

namespace scarbook {

/// Who deals a hit, if anyone does.
struct Assailant {
    const Character* character = nullptr;
    bool additionsCounted = false; ///< the hit's number already holds what their effects add
};

/// All that acts on one hit, whatever its amount. Odds and the hit itself both go through `reckon`.
class HitPlan {
public:
    /// `setting` is the assailant's, with the hit among its facts.
    HitPlan(const Character& target, const Assailant& assailant, const Setting& setting);

    /// Before the target's conversions; none if the hit cannot hurt them.
    std::optional<DamageType> type() const;
    /// The d6s whose sum `reckon` is to be given.
    int extraDice() const { return m_extraDice; }
    bool slays() const { return m_slays; }
    /// Aggravated only because the target is not Kindred.
    bool isFrail() const { return m_frail; }

    /// What is left of the hit to mark. With `spent`, the blow also shows its working.
    Blow reckon(int amount, int rolled = 0, QList<Spent>* spent = nullptr) const;

private:
    struct Adjustment {
        std::variant<DealOp, TakeOp> op;
        int amount = 0;
        HitPart part = HitPart::Both;
        QString by;
        std::optional<Spent> meter; ///< with the count that it has left
    };
    class Reckoning;

    void addAdjustment(const Character& bearer, const Origin& origin, Adjustment adjustment);

    QUuid m_target;
    Track m_track;
    std::optional<DamageType> m_type; ///< by the source, or as named
    DamageType m_lightType = DamageType::Superficial;
    QList<Adjustment> m_adjustments;
    int m_wornArmor = 0;
    int m_aggravatedArmor = 0;
    int m_tempHp = 0;
    int m_extraDice = 0;
    bool m_ignoreArmor = false;
    bool m_armorCounts = true; ///< a Health target's is otherwise part of their Defense
    bool m_backlash = false;
    bool m_slays = false;
    bool m_frail = false;
};

/// Marks the blow on a sheet with that many boxes, and completes it.
void markBlow(std::variant<HealthSheet, HarmSheet>& sheet, int maximum, Blow& blow, bool spare, bool slays);
/// Whatever their wounds.
void slay(std::variant<HealthSheet, HarmSheet>& sheet, int maximum);

} // namespace scarbook
