#pragma once

#include "model/change/draft.h"

// The Moves that the whole Coterie rolls at once.
namespace scarbook {

/// Of so many who rolled, so many succeeded, and so many of those with 10 or more.
GroupTier groupTierOf(const Coterie& coterie, int rollers, int successes, int fullSuccesses);
bool hasMadeThisEvening(const Coterie& coterie, const Clock& clock, const Entry& move);
/// The members who can act, each with their best stat and Scarbook's dice.
QList<MemberRoll> usualRollers(const Cast& cast);

void play(Draft& draft, const MakeCoterieMove& action);
void play(Draft& draft, const SpendSharedHold& action);

} // namespace scarbook
