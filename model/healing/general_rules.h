#pragma once

#include "model/healing/outlook.h"

// A system's rules in a few words that hold for any character. For a sheet with nobody on it yet.
namespace scarbook {

/// The boxes that the highest Stamina or Blood Potency gives.
int longestUsualTrack(Rules rules);
/// How many boxes a character has.
QString generalMaximum(Rules rules);
QString generalDefense(Rules rules);
/// How each type heals, lightest first.
QList<Outlook> generalHealing(Rules rules, const HouseRules& houseRules);
QString generalPeril(Rules rules);

} // namespace scarbook
