#pragma once

#include "model/core/dice.h"
#include "model/harm/harm.h"

// Hunger, and the healing that Blood buys.
namespace scarbook {

constexpr int mostHunger = 5;
constexpr int mostStains = 10;
/// With a Playbook.
constexpr int mostExperience = 10;
/// Slumber heals Aggravated Harm at this Hunger or less.
constexpr int restfulHunger = 2;
constexpr int hungerSlakedByVitae = 2;

/// Hunger stays within 0 to 5, and stands still for the staked.
void changeHunger(HarmSheet& sheet, int by);
bool failsHungerCheck(int hunger, int die);

/// With a Playbook, this many Stains cost a point of Humanity at once.
int stainsThatCostHumanity(int humanity);

int mendByPotency(int bloodPotency);
int slumberByPotency(int bloodPotency);
int slakedByFeeding(Tier tier);
/// How many marks of `type` a Feed of that tier may heal; 0 if it may not.
int healedByFeeding(Tier tier, DamageType type);

/// What each slumber does for one vampire.
struct SlumberTerms {
    int aggravatedHealed = 0;
    bool heals = true;
    int wakingHunger = 0;
    int slakedOffScreen = 0; ///< 0 without off-screen feeding
    bool feeding = false;
    int hungerFloor = 0; ///< which feeding does not go below
};
constexpr int usualOffScreenSlake = 2;

/// What feeding off-screen takes from their Hunger before the next slumber.
int slakedOffScreen(const HarmSheet& sheet, const SlumberTerms& terms);
/// Resolves `wakings` slumbers of an active vampire, stopping once they change nothing more.
void slumber(HarmSheet& sheet, qint64 wakings, const SlumberTerms& terms);

} // namespace scarbook
