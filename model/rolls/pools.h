#pragma once

#include "model/change/action.h"

// The sums behind plain rolls, for the resolver and for whoever shows them before the dice fall.
namespace scarbook {

Result<Sum> poolOf(const Character& character, const RollTraits& roll);
Result<Sum> bonusOf(const Character& character, const RollStat& roll);
Result<Sum> bonusOf(const Character& character, const Feed& feed);

/// Each throws a Refusal.
Sum withModifier(Sum sum, int modifier);
Sum completePool(const Sum& traits, const Character& character, int modifier, bool willpower);

} // namespace scarbook
