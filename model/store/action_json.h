#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"
#include "model/core/json_reader.h"

// A script's actions, as docs/scripting.md gives them. Each function throws a Refusal.
namespace scarbook {

/// Reads the fields of the action `verb`, and refuses any that are left over.
Action readAction(const QString& verb, JsonReader& in, const Chronicle& chronicle);
/// Every verb that `readAction` knows.
QStringList actionVerbs();
Attack readAttack(JsonReader& in, const Chronicle& chronicle);

} // namespace scarbook
