#pragma once

#include "model/change/draft.h"

// How the Coterie's stats and the Clocks move in a draft.
namespace scarbook {

/// Throws a Refusal where there is none.
const Coterie& requireCoterie(const Stage& stage);
Coterie& editCoterie(Draft& draft);
/// Within its range. Without a Coterie it does nothing.
void shiftCoterieStat(Draft& draft, CoterieStat stat, int by);
void addCoterieDebt(Draft& draft, const Debt& debt);

/// No further than the Clock goes. One that is not there yet is started.
void moveClock(Draft& draft, const QString& name, int by);

} // namespace scarbook
