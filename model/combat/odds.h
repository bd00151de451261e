#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"
#include "model/core/probability.h"

namespace scarbook {

/// Exact chances, by convolution.
struct Odds {
    double hit = 0;  ///< the attack wins its roll
    Chances damage;  ///< of dealing 0, 1, 2… points after armor
    double down = 0; ///< the target cannot act afterwards
    double kill = 0;
    double staked = 0; ///< a declared stake lands
    /// The least damage that would take the target out of the fight; none if no roll deals that much.
    std::optional<int> downAt;

    double meanDamage() const;
};

/// Any dice, picks and reaction in the attack are ignored.
Result<Odds> oddsOf(const Chronicle& chronicle, const Attack& attack);

} // namespace scarbook
