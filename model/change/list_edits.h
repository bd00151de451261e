#pragma once

#include "model/cast/fields.h"

namespace scarbook {

/// What was added to a list, taken from it, changed in it or moved, and nothing of the rest. None for a field that is
/// no list.
std::optional<QStringList> tellOfListEdit(const FieldInfo& field, const FieldValue& before, const FieldValue& after,
                                          const Rulebook& book);

} // namespace scarbook
