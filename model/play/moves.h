#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"

// What a character may do just now: for buttons, before any option has been chosen.
namespace scarbook {

enum class Move { Attack, Roll, TakeDamage, Heal, Treat, Mend, Feed, HungerCheck, Vitae, Revive, Unstake };

/// Whether to offer the move to this character at all: no Feed for a mortal, no Revive for the waking.
bool appliesTo(Move move, const Character& character);
/// Why no choice of options would let the move through; none if some would.
std::optional<Refusal> whyNot(const Chronicle& chronicle, const Character& character, Move move);

/// The scene's start while that Mend is unused, and then its end; by house rule, now.
MendTime nextMendTime(const Character& character, const Stage& stage);
/// Whether to offer this character a Mend as the scene ends. Quick enough to ask of a whole cast.
bool canMendAtSceneEnd(const Character& character, const Clock& clock);

/// Vampires feed off-screen by default over days or longer.
bool feedsByDefault(TimeUnit unit);

} // namespace scarbook
