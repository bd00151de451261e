#pragma once

#include "model/core/named.h"

namespace scarbook {

enum class Rules { Health, Harm };

/// What is drawn in a box, lightest first.
enum class Mark { Slash, Cross, Fill };

enum class DamageType { Bashing, Lethal, Superficial, Aggravated };

enum class Source { Blunt, Impact, Blade, Bullet, Claws, Fire, Sunlight };

Names<Rules> namesOf(Rules);
Names<DamageType> namesOf(DamageType);
Names<Source> namesOf(Source);

/// The system's damage types, lightest first.
QList<DamageType> typesOf(Rules rules);
Mark markOf(DamageType type);
DamageType typeOf(Mark mark, Rules rules);

/// "4 lethal" or "2 Aggravated", spelt as that system's chapter spells it.
QString amountOf(int amount, DamageType type, Rules rules);
/// The system told by its dice, for someone who does not know its name.
QString diceOf(Rules rules);
QString examplesOf(Source source);

} // namespace scarbook
