#pragma once

#include "model/change/draft.h"

namespace scarbook {

void play(Draft& draft, const Add& action);
void play(Draft& draft, const Edit& action);
void play(Draft& draft, const Remove& action);
void play(Draft& draft, const AddCopies& action);
void play(Draft& draft, const SaveTemplate& action);
void play(Draft& draft, const RemoveTemplate& action);
void play(Draft& draft, const SetPortrait& action);
void play(Draft& draft, const Import& action);
/// Refuses a ghoul who has been given someone who cannot be a patron. A patron held already may have changed since.
void checkPatron(const Draft& draft, const Character& ghoul);

} // namespace scarbook
