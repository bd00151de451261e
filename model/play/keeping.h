#pragma once

#include "model/change/draft.h"

// The chronicle's own rules and notes.
namespace scarbook {

void play(Draft& draft, const SetHouseRules& action);
void play(Draft& draft, const SetHomebrew& action);
void play(Draft& draft, const Note& action);

} // namespace scarbook
