#pragma once

#include "model/change/draft.h"
#include "model/wounds/hit_plan.h"

namespace scarbook {

void play(Draft& draft, const Attack& action);
void play(Draft& draft, const Damage& action);
/// Lets the target react to a hit that is known, and then lands it. `replan` works the hit out for the target given.
Blow strike(Draft& draft, const QUuid& assailant, const Setting& setting, const std::optional<Use>& reaction,
            const std::function<HitPlan(const Character& target)>& replan);

void play(Draft& draft, const SetTurnOrder& action);
void play(Draft& draft, const Initiative& action);
void play(Draft& draft, const NextTurn& action);
void play(Draft& draft, const Delay& action);
void play(Draft& draft, const RevealOnTurn& action);
void play(Draft& draft, const Evade& action);
void play(Draft& draft, const SetSurprised& action);
/// Takes characters out of the turn order, and passes the turn on if it was theirs.
void leaveEncounter(Draft& draft, const Ids& leaving);

} // namespace scarbook
