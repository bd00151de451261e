#pragma once

#include "model/cast/chronicle.h"

// A seat's own sheet as its page draws it. docs/phones-protocol.md gives the keys. `known` is from `knownTo`.
namespace scarbook {

/// The character's script fields, less what is the storyteller's.
QJsonObject ownFieldsJson(const Chronicle& known, const QUuid& seat);
QJsonObject seatSheetJson(const Chronicle& known, const QUuid& seat);
/// What XP can buy, in groups.
QJsonArray priceGroupsJson(const Chronicle& known, const QUuid& seat);

} // namespace scarbook
