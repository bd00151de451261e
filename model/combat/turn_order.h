#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"

// Changes to the turn order, each as the action that makes it.
namespace scarbook {

/// Those of `who` who are not in the order join at its end.
SetTurnOrder joinOrder(const Encounter& encounter, const Ids& who);
SetTurnOrder leaveOrder(const Encounter& encounter, const Ids& who);
/// Puts `who`, in the order or not, before whoever is now at `place`.
SetTurnOrder placeInOrder(const Encounter& encounter, const Ids& who, qsizetype place);

enum class Shift { Earlier, Later };
/// Each of `who` changes places with a neighbour, as far as there is room.
SetTurnOrder shiftInOrder(const Encounter& encounter, const Ids& who, Shift shift);

/// Those behind whom the acting character can wait, in turn order.
Ids canDelayAfter(const Chronicle& chronicle);
/// What a player character adds to 2d6 for their place in the order.
Sum initiativeBonus(const Character& character);

/// Those of `who` who are in the encounter, in turn order.
Ids combatantsAmong(const Encounter& encounter, const Ids& who);

} // namespace scarbook
