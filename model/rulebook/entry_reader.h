#pragma once

#include "model/rulebook/entry.h"

namespace scarbook {

/// Reads a built-in entry or a homebrew one. Throws a Refusal that names the entry and the key at fault.
Entry readEntry(const QJsonObject& definition);

} // namespace scarbook
