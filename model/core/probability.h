#pragma once

#include "model/core/dice.h"

#include <array>
#include <vector>

namespace scarbook {

/// The exact chance of 0, 1, 2…
using Chances = std::vector<double>;

/// Turns a pool's chances of each number of successes into those of a pool with one more d10.
void addD10(Chances& successes);
Chances successChances(int pool);
/// The chance of each winning margin; every loss and tie counts as 0.
Chances marginChances(int attackPool, int defensePool);
/// Indexed by `Tier`.
std::array<double, 3> tierChances(int bonus, std::optional<Edge> edge);

} // namespace scarbook
