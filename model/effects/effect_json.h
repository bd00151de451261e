#pragma once

#include "model/core/json_reader.h"
#include "model/effects/effect.h"

namespace scarbook {

/// As a chronicle holds them. The readers throw a Refusal, but never for changes that this version cannot read: those
/// are kept, and do nothing.
QJsonObject itemJson(const Effect& effect);
QJsonObject itemJson(const Usage& use);
void readItem(JsonReader& in, Effect& effect);
void readItem(JsonReader& in, Usage& use);

/// A script's `effects`, `hold` and `tempHp`.
QJsonObject shownJson(const QList<Effect>& effects);

} // namespace scarbook
