#pragma once

#include "model/cast/situation.h"
#include "model/change/action.h"

namespace scarbook {

/// A Health character's dice, and the effects that rolling them uses up.
struct Pool {
    Sum dice;
    QList<Spent> spent;
};

PoolTrait poolTraitOf(const UsualTrait& usual);

/// Each throws a Refusal.
Pool planPool(const Character& character, const RollTraits& roll, const Setting& setting);
Pool completePool(Sum traits, const Character& character, int modifier, bool willpower, const Setting& setting);

/// What a plain roll of a stat would add just now, with no tick box changed.
Sum statBonus(const Character& character, Stat stat);

} // namespace scarbook
