#pragma once

#include "model/change/draft.h"

namespace scarbook {

/// Lets the hours between `from` and `to` pass for one character.
using PassTime = std::function<void(const Character& before, qint64 from, qint64 to)>;

/// Takes hurt ghouls and their patrons from dusk to dusk, with a drink at each, for as long as that does any good.
/// Returns the hour that each of them has reached.
QHash<QUuid, qint64> feedGhouls(Draft& draft, const Advance& action, qint64 from, qint64 to, const PassTime& pass);

} // namespace scarbook
