#pragma once

#include "model/change/draft.h"
#include "model/rolls/move_plan.h"

namespace scarbook {

/// The kinds of entry that `use` takes.
QList<EntryKind> usableKinds();

/// Why no targets, dice or picks would let the character use the entry just now; none if some would.
std::optional<Refusal> whyNotUse(const Chronicle& chronicle, const Character& character, const Entry& entry);
/// The same for what the entry allows while it runs.
std::optional<Refusal> whyNotMeanwhile(const Character& character, const Entry& entry);
/// "Hunger Check · roll Blood · scene": the cost, the roll, the limit and how long it lasts, as far as it has them.
QStringList termsOf(const Entry& entry, const Character* user = nullptr);

/// Refuses a character whom an effect or a tag keeps from what `setting` is about.
void requireNotBarred(const Character& character, const Setting& setting);
/// The roll that a Move's entry calls for.
MoveCall callFor(const Character& roller, const Entry& entry, const MoveRoll& roll);
/// Gives the result's text, and carries out what the entry says of that tier.
void playOutcome(Draft& draft, const QUuid& who, const Ids& targets, const Entry& entry, Tier tier,
                 const Circumstances& facts);

/// Offers the target's reactions to a hit that is known, and makes the one that is chosen. `setting` is the target's.
/// Returns whether one was made.
bool react(Draft& draft, const QUuid& target, const std::optional<Use>& reaction, const Setting& setting);

void play(Draft& draft, const Use& action);
void play(Draft& draft, const SpendHold& action);
void play(Draft& draft, const EndEffect& action);
void play(Draft& draft, const Afflict& action);

} // namespace scarbook
