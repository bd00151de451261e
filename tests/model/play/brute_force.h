#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"

// Playing without a file, for properties that resolve thousands of actions.
namespace scarbook::testing {

Chronicle chronicleOf(std::vector<Character> characters);
/// Throws a Refusal.
void playOn(Chronicle& chronicle, const Action& action);

bool sameChance(double one, double other);
/// Inside a property: the odds of the first character's attack on the second are what every fall of the dice adds up
/// to.
void checkOddsOfAnyAttack(const Chronicle& chronicle);

} // namespace scarbook::testing
