#pragma once

#include "model/change/draft.h"

// How effects begin and end, and counters move, in a draft.
namespace scarbook {

/// Takes the place of the same effect, unless it stacks. A tally adds to the one that is there.
void beginEffect(Draft& draft, const QUuid& who, Effect effect);
/// Ends those that `matches` accepts, and sets off what their end does. Returns how many ended.
qsizetype endEffects(Draft& draft, const QUuid& who, const std::function<bool(const Effect&)>& matches);
/// Takes 1 from the length of each effect that is counted in that unit, and ends those that have run out.
void countDown(Draft& draft, const QUuid& who, Until unit, qint64 by = 1);
void spend(Draft& draft, const QList<Spent>& spent);
/// Spends from all the character's effects of that meter, and of that id if one is given, the oldest first.
void spendMeter(Draft& draft, const QUuid& who, Meter meter, int count, const QString& id = {});

/// Ends what that effect's entry and user began on those whom it is linked to.
void endLinked(Draft& draft, const Effect& effect);

/// What the character's effects make of a rise or a fall of a counter. It spends them, and says so.
int swayed(Draft& draft, const QUuid& who, Counter counter, int by);
/// Within its range, and as the character's rules and effects allow. A counter that they lack stays as it is.
void shift(Draft& draft, const QUuid& who, Counter counter, int by);

} // namespace scarbook
