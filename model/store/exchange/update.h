#pragma once

#include "model/store/exchange/arrival.h"

// One character from a file, made whole. Each function throws a Refusal for a character that breaks the rules.
namespace scarbook {

enum class ImportWounds { Keep, FromFile };

/// With the defaults for whatever the file leaves out, and no id.
Character arriveAsNew(const Arrival& arrival, const Rulebook& book);

/// `present` with what the file gives. The group and the storyteller's notes stay, as does whatever the file lacks.
Character arriveAsUpdate(const Arrival& arrival, const Character& present, ImportWounds wounds, const Rulebook& book);

/// A Health character whose status is given as dead is dead, unless the file's `dead` says otherwise.
void dieAsStatusSays(Arrival& arrival);
/// The keys of `arrival.derived` whose values are not those of the character who arrives.
QStringList contradictedKeys(const Arrival& arrival, const Character& character);

} // namespace scarbook
