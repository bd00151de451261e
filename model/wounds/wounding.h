#pragma once

#include "model/change/draft.h"
#include "model/wounds/hit_plan.h"

namespace scarbook {

/// Refuses a hit that a script or a dialog has given wrongly.
void checkHit(const Character& target, const Hit& hit);
/// Marks what the plan leaves of the hit in `setting`, records it, and sets off what follows for both sides.
Blow land(Draft& draft, const QUuid& target, const QUuid& assailant, const HitPlan& plan, int rolled, Setting setting);
/// The same for a hit that nobody can react to. `assailant` may be null.
Blow land(Draft& draft, const QUuid& target, const QUuid& assailant, const Hit& hit, const Circumstances& facts = {});

/// Returns how many marks were healed, which is none for those who cannot heal.
int healWounds(Draft& draft, const QUuid& who, DamageType type, int amount);
void retypeWounds(Draft& draft, const QUuid& who, int amount);

} // namespace scarbook
