#pragma once

#include "model/change/action.h"
#include "model/change/change.h"

// Which choices an action leaves open, for whoever offers them.
namespace scarbook {

struct TraitOffer {
    PoolTrait trait;
    QString name;
    int dots = 0;
};
/// What can join a Health character's pool: every usual Attribute and Skill, Willpower, then their other traits.
QList<TraitOffer> traitsFor(const Character& character);

bool hasMarks(const Character& character, DamageType type);
std::optional<Refusal> whyNoWillpower(const Character& character);
std::optional<Refusal> whyFeedingCannotHeal(const Character& vampire, Tier tier, DamageType type);

/// Whether the dice have left it to the storyteller to say if the stake lands.
bool storytellerDecidesStake(const Attack& attack, Tier tier);
/// Whether Harm may come back at the attacker.
bool allowsHarmBack(const Attack& attack, Tier tier);

/// With a Playbook, more Stains are marked by the rules, so that they can cost Humanity. None where an edit will do.
std::optional<MarkStains> markingUpTo(const Character& character, int stains);

} // namespace scarbook
