#pragma once

#include "model/cast/chronicle.h"
#include "model/change/growth_actions.h"
#include "model/core/json_reader.h"

// A build as a script gives it, which is also how an unfinished sheet keeps it. The readers throw a Refusal.
namespace scarbook {

/// Takes the choices that `in` has, and puts each in the place of the one in `build`. Leaves the details to the caller.
void readChoices(JsonReader& in, const Rulebook& book, Build& build);
QJsonObject choicesJson(const Build& build);
/// Takes exactly one of `power`, `stat` and the other wares.
Purchase readPurchase(JsonReader& in, const Rulebook& book);
QJsonObject purchaseJson(const Purchase& purchase);

} // namespace scarbook
