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

} // namespace scarbook
