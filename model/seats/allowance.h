#pragma once

#include "model/cast/character.h"
#include "model/core/result.h"

namespace scarbook {

/// Why a seat may never send this action; none if it may. Whatever is not listed as open is closed, and the answer
/// depends on nothing but the seat's own character.
std::optional<Refusal> whyForbidden(const QJsonObject& action, const Character& own);
/// Whether the action brings dice of its own.
bool hasTypedDice(const QJsonObject& action);
/// The key under which the action ticks boxes.
QString tickKeyOf(const QJsonObject& action);

} // namespace scarbook
