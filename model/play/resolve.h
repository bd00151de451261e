#pragma once

#include "model/change/change.h"

namespace scarbook {

/// What the action would do, or why it may not be done. Changes nothing.
Result<Change> resolve(const Chronicle& chronicle, const Action& action, Dice& dice);

/// Why the action would be refused; none if it would not.
std::optional<Refusal> whyNot(const Chronicle& chronicle, const Action& action);

} // namespace scarbook
