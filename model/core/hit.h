#pragma once

#include "model/core/track.h"

#include <QStringList>
#include <QUuid>

#include <optional>

namespace scarbook {

/// What some Powers need to know of a hit, beside its source. The rules give those from `Unarmed` on.
// clang-format off
enum class Quality {
    Projectile, Thrown, Piercing, Fall, Holy, Supernatural, Bite, Psychic, Melee,
    Unarmed, Ranged, Attack, Staking, Power, Backlash, Typed,
};
// clang-format on
Names<Quality> namesOf(Quality);
/// Those that a storyteller may give a hit.
QList<Quality> nameableQualities();

/// Damage on its way to a target, whose own rules will give its type.
struct Hit {
    int amount = 0;
    std::optional<Source> source;
    std::optional<DamageType> type; ///< named by the storyteller or by a Power; wins over the source
    bool ignoreArmor = false;
    bool spare = false;
    bool undefended = false; ///< an attack that no Defense was rolled against, so a Health target's armor counts here
    QList<Quality> qualities;
    QStringList tags; ///< of the weapon

    /// Also what follows from the source: a bullet is a projectile.
    bool is(Quality quality) const;
};

/// What can change a hit between its number and the marks, in order.
enum class HitStage { Added, Multiplied, Weakness, Aggravated, Immune, Softened, Armor, Halved, Reduced, TempHp };

/// One thing that changed a hit: the whole of it before and after, or for a change of type the Aggravated part.
struct HitStep {
    HitStage stage = HitStage::Added;
    QString by; ///< the Power, Perk, tag or condition; empty for the sheet's own armor
    int before = 0;
    int after = 0;
};

/// What a hit did.
struct Blow {
    QUuid target;
    std::optional<DamageType> type; ///< the worst that it dealt; none if it cannot hurt this target
    int absorbed = 0;               ///< by armor
    int prevented = 0;              ///< by armor, halvings and reductions together
    int soaked = 0;                 ///< by temporary HP
    int dealt = 0;                  ///< after all of those
    Marks marks;                    ///< what was taken, which is less than `dealt` only where sparing stopped it short
    Marking marking;
    bool bypassedArmor = false; ///< armor was worn, but does not stop this type
    bool kills = false;
    bool spared = false; ///< it would have killed
    QList<HitStep> steps;

    int taken() const { return marks.total(); }
    /// "4 Superficial" or "2 Aggravated and 3 Superficial". Only for a blow with a type.
    QString amountText(Rules rules) const;
};

/// "Toughness halves 5 to 2."
QString describe(const HitStep& step);

} // namespace scarbook
