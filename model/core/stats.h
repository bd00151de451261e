#pragma once

#include "model/core/named.h"

namespace scarbook {

enum class Kind { Kindred, ThinBlood, Ghoul, Mortal };
Names<Kind> namesOf(Kind);

enum class Stat { Blood, Shadow, Resolve, Demeanor, Wits };
Names<Stat> namesOf(Stat);

} // namespace scarbook
