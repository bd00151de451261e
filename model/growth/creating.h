#pragma once

#include "model/change/draft.h"
#include "model/growth/assessment.h"

namespace scarbook {

/// A blank sheet for someone who is not in the cast; an unfinished one without what its build gave it; or else the
/// character as they are. Throws a Refusal for a Health character.
Foundation foundationOf(const Chronicle& chronicle, const QUuid& who);
/// Where the guided path begins for them: nothing, the choices of an unfinished build, or what their sheet says.
Build buildOf(const Chronicle& chronicle, const QUuid& who);

void play(Draft& draft, const Create& action);

} // namespace scarbook
