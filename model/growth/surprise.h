#pragma once

#include "model/growth/assessment.h"

namespace scarbook {

/// The build with chance making each choice that it lacks. It breaks no rule that `build` does not.
Build surprised(const Chronicle& chronicle, const Foundation& foundation, const Build& build, quint32 seed);

} // namespace scarbook
