#pragma once

#include "model/history/step.h"

namespace scarbook {

/// Reverses `step` alone, as a new change. Marks, Hunger, Stains, Willpower and Experience go back by the amount that
/// it moved them. Any other field gets its old value, and is a reason to refuse if a step in `later` changed it too.
Result<Change> takeBack(const Chronicle& chronicle, const Step& step, const std::vector<Step>& later);

} // namespace scarbook
