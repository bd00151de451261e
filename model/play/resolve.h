#pragma once

#include "model/change/change.h"
#include "model/change/options.h"

namespace scarbook {

/// What the action would do, or why it may not be done. Changes nothing.
Result<Change> resolve(const Chronicle& chronicle, const Action& action, Dice& dice);

struct Trial { // NOLINT(bugprone-exception-escape): as for Result
    Result<Change> change;
    Options options; ///< of a refused action, those that the rules met before the refusal
};

/// The same, with all that might have been chosen otherwise. Dialogs draw these options, and know no others.
Trial tryOut(const Chronicle& chronicle, const Action& action, Dice& dice);

/// Why the action would be refused; none if it would not.
std::optional<Refusal> whyNot(const Chronicle& chronicle, const Action& action);

} // namespace scarbook
