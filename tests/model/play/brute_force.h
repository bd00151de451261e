#pragma once

#include "model/play/resolve.h"

// Playing without a file, for properties that resolve thousands of actions.
namespace scarbook::testing {

inline Chronicle chronicleOf(std::vector<Character> characters) {
    Chronicle chronicle;
    chronicle.cast.update(std::move(characters));
    return chronicle;
}

/// Throws a Refusal.
inline void playOn(Chronicle& chronicle, const Action& action) {
    Dice dice(0);
    applyChange(chronicle, resolve(chronicle, action, dice).orRefuse());
}

inline bool sameChance(double one, double other) {
    return std::abs(one - other) < 1e-9;
}

/// Inside a property: the odds of the first character's attack on the second are what every fall of the dice adds up
/// to.
void checkOddsOfAnyAttack(const Chronicle& chronicle);

} // namespace scarbook::testing
