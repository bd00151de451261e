#pragma once

#include "model/change/draft.h"

// The Coterie's own sheet and the Clocks: what they show, and the hand on them.
namespace scarbook {

/// The player characters who play by the Harm rules, and are not dead.
Ids membersOf(const Cast& cast);
/// The Masquerade Clock leads them wherever there is a Coterie, or something has moved it.
QList<ProgressClock> clocksOf(const Stage& stage);
/// Null for a Coterie without a type, or with one that the rulebook lacks.
const Entry* typeOf(const Coterie& coterie, const Rulebook& book);
/// Those of the type's own list or, where it has none or there is no type, of every type's.
QStringList featureChoices(const Rulebook& book, const Entry* type, FeatureMenu CoterieTypeFacts::*menu);
/// What the book has against these as the first stats of a Coterie whose type gives none; empty if nothing.
QString whyNotStartingStats(const CoterieStats& stats);

/// All that an export holds of them. Without `secrets`, the secret Clocks stay behind.
CoteriePapers papersOf(const Stage& stage, bool secrets);
/// Takes in what the chronicle lacks, and changes nothing that it has.
void receivePapers(Draft& draft, const CoteriePapers& papers);

void play(Draft& draft, const EditCoterie& action);
void play(Draft& draft, const DisbandCoterie& action);
void play(Draft& draft, const StakeClout& action);
void play(Draft& draft, const SettleStake& action);
void play(Draft& draft, const SettleCoterieDebt& action);
void play(Draft& draft, const SetClock& action);
void play(Draft& draft, const RemoveClock& action);

} // namespace scarbook
