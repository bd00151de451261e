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
/// The chance of each sum of a move's two kept dice, from 0 to 12.
const std::array<double, 13>& keptChances(std::optional<Edge> edge);
/// The chance of each sum of that many d6s.
Chances d6Chances(int count);

} // namespace scarbook
