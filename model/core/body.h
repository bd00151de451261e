#pragma once

#include "model/core/track.h"

#include <QUuid>

namespace scarbook {

/// What both systems record about a body.
struct Body {
    Marks marks;
    Marks progress; ///< hours towards healing the next mark of each shape
    bool treated = false;
    int armor = 0;
    bool armorWorn = true;

    int wornArmor() const { return armorWorn ? armor : 0; }
    bool operator==(const Body&) const = default;
};

/// More marks of any type but the lightest: a wound that needs a doctor of its own.
bool hasNewWound(const Marks& before, const Marks& after);
/// Progress ends with the last mark of its type, and treatment with the last mark of all.
void forgetHealedWounds(Body& body);

Marking wound(Body& body, int maximum, Mark mark, int amount);
/// Returns how many marks were there to heal.
int heal(Body& body, Mark mark, int amount);

/// Runs one type's healing clock for `hours` at `rate` hours a mark, by arithmetic.
void runClock(Body& body, Mark mark, int rate, qint64 hours);
qint64 hoursToNextMark(const Body& body, Mark mark, int rate);
qint64 hoursToLastMark(const Body& body, Mark mark, int rate);

/// Damage on its way to a target, whose own rules will give its type.
struct Hit {
    int amount = 0;
    std::optional<Source> source;
    std::optional<DamageType> type; ///< named by the storyteller; wins over the source
    bool ignoreArmor = false;
    bool spare = false;
    bool undefended = false; ///< an attack that no Defense was rolled against, so a Health target's armor counts here
};

/// What a hit did.
struct Blow {
    QUuid target;
    std::optional<DamageType> type; ///< none if the source cannot hurt this target
    int absorbed = 0;               ///< by armor
    int dealt = 0;                  ///< after armor
    Marking marking;
    bool bypassedArmor = false; ///< armor was worn, but does not stop this type
    bool kills = false;
    bool spared = false; ///< it would have killed

    /// Less than `dealt` only where sparing stopped the blow short.
    int taken() const { return marking.filled + marking.replaced + marking.excess; }
};

} // namespace scarbook
