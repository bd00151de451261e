#pragma once

#include "model/cast/chronicle.h"

namespace scarbook {

bool isSeenByPlayers(const Character& character);
/// What is running on a player character, by name, but for what someone hidden began. Nothing for an NPC.
QStringList effectsInSight(const Cast& cast, const Character& character);

} // namespace scarbook
