#pragma once

#include "model/store/format.h"

namespace scarbook {

enum class Contents { Empty, Sample };

/// Makes a chronicle file, whole or not at all.
Result<> createChronicle(const QString& path, Contents contents = Contents::Empty,
                         IfPresent ifPresent = IfPresent::Refuse);

} // namespace scarbook
