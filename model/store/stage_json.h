#pragma once

#include "model/cast/character_json.h"
#include "model/cast/chronicle.h"

// All that is not a character, as JSON. The readers throw a Refusal.
namespace scarbook {

QJsonObject toJson(const HouseRules& rules);
/// `rules` with the changes that the object names.
HouseRules withChanges(HouseRules rules, const QJsonObject& changes, UnknownFields unknown);

/// The parts of `stage` that differ from `other`; every part without one.
QJsonObject stageJson(const Stage& stage, const Stage* other = nullptr);
/// Parts that are left out are at their defaults.
Stage stageFromJson(const QJsonObject& object);

/// The whole chronicle as `show` prints it.
QJsonObject shownJson(const Chronicle& chronicle);

} // namespace scarbook
