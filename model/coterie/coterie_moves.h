#pragma once

#include "model/change/draft.h"

// The Moves that the whole Coterie rolls at once.
namespace scarbook {

bool hasMadeThisEvening(const Coterie& coterie, const Clock& clock, const Entry& move);
/// The members who can act, each with their best stat and Scarbook's dice.
QList<MemberRoll> usualRollers(const Cast& cast);

void play(Draft& draft, const MakeCoterieMove& action);
void play(Draft& draft, const SpendSharedHold& action);

} // namespace scarbook
