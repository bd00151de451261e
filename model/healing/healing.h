#pragma once

#include "model/change/draft.h"

namespace scarbook {

void play(Draft& draft, const Heal& action);
void play(Draft& draft, const Treat& action);
void play(Draft& draft, const Mend& action);
void play(Draft& draft, const Feed& action);
void play(Draft& draft, const Vitae& action);
void play(Draft& draft, const Revive& action);
void play(Draft& draft, const Unstake& action);

/// The id under which that Mend is counted among a character's uses.
QString usageOf(MendTime when);
bool hasMended(const Character& character, MendTime when, const Clock& clock);
/// The Hunger below which feeding takes nobody, unless the vessel is drained.
int hungerFloorOf(const Character& vampire, const Setting& setting);

} // namespace scarbook
