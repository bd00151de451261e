#pragma once

#include "model/change/draft.h"

// A Resonance is an effect, whose Advantages are spent by tick box and are gone at the next slumber.
namespace scarbook {

/// "Choleric: Blood rolls".
QString humorText(Humor humor);
/// Adds to a stock of the same Humor, and takes the place of any other.
void stockResonance(Draft& draft, const QUuid& who, Humor humor, int count);

void play(Draft& draft, const SetResonance& action);

} // namespace scarbook
