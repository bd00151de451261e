#pragma once

#include "model/core/json_reader.h"
#include "model/effects/effect.h"

namespace scarbook {

/// As a chronicle holds them.
QJsonObject itemJson(const Effect& effect);
QJsonObject itemJson(const Usage& use);
/// An effect, or its changes, that this version cannot read is kept, and does nothing.
QList<Effect> effectsFromJson(const QJsonArray& list);
/// A use that cannot be read is forgotten.
QList<Usage> usesFromJson(const QJsonArray& list);

/// A script's `effects`, `hold` and `tempHp`.
QJsonObject shownJson(const QList<Effect>& effects);

} // namespace scarbook
