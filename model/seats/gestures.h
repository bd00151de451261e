#pragma once

#include "model/cast/character.h"

namespace scarbook {

/// What a seat sent, as a script would say it of the sheet as it is now: with `who`, and with a tapped box, a raised
/// trait or a text that others may have edited meanwhile as a plain edit. Throws a Refusal.
QJsonObject asScript(QJsonObject action, const Character& own);

} // namespace scarbook
