#pragma once

#include "model/change/draft.h"

namespace scarbook {

void play(Draft& draft, const NewScene& action);
void play(Draft& draft, const Advance& action);

} // namespace scarbook
