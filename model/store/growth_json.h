#pragma once

#include "model/store/action_fields.h"

// Making and growing a character, in a script. Each throws a Refusal.
namespace scarbook {

Action readCreate(const Fields& f);
Action readBuy(const Fields& f);
Action readEndEvening(const Fields& f);

/// What `who` can buy.
QJsonObject pricesAnswer(const Fields& f);
/// The problems and the XP of a build that is given as for `create`, and the choices at its `step`.
QJsonObject choicesAnswer(const Fields& f);

} // namespace scarbook
