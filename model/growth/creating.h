#pragma once

#include "model/change/draft.h"
#include "model/growth/assessment.h"

namespace scarbook {

inline bool isUnfinished(const Character& character) {
    return character.harm() && !character.harm()->unfinished.isEmpty();
}
/// A blank sheet for someone who is not in the cast; an unfinished one without what its build gave it; or else the
/// character as they are. Throws a Refusal for a Health character.
Foundation foundationOf(const Chronicle& chronicle, const QUuid& who);
/// Where the guided path begins for them: nothing, the choices of an unfinished build, or what their sheet says.
Build buildOf(const Chronicle& chronicle, const QUuid& who);
/// Where it begins for someone new. A kind that has only one Playbook brings that, and its age.
Build buildFor(const Rulebook& book, Kind kind);
/// Why the guided path is closed to someone in the cast; empty if it is open.
QString whyNotBuild(const Character& character);

void play(Draft& draft, const Create& action);

} // namespace scarbook
