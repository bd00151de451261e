#pragma once

#include "model/core/dice.h"
#include "model/harm/harm.h"

// Hunger, and the healing that Blood buys.
namespace scarbook {

constexpr int mostHunger = 5;
constexpr int mostStains = 10;
/// Slumber heals Aggravated Harm at this Hunger or less.
constexpr int restfulHunger = 2;
constexpr int hungerSlakedByVitae = 2;

/// Hunger stays within 0 to 5, and stands still for the staked.
void changeHunger(HarmSheet& sheet, int by);
bool failsHungerCheck(int hunger, int die);

int mendAmount(const HarmSheet& sheet);
int slumberAmount(const HarmSheet& sheet);

int slakedByFeeding(Tier tier);
/// How many marks of `type` a Feed of that tier may heal; 0 if it may not.
int healedByFeeding(Tier tier, DamageType type);

struct TouchTerms {
    int heals = 0;
    int hunger = 0;
};
TouchTerms mendingTouchTerms(DamageType type);

/// Resolves `wakings` slumbers of an active vampire, stopping once they change nothing more.
void slumber(HarmSheet& sheet, qint64 wakings, bool feeding, const HouseRules& rules);

/// A Playbook that decides the kind and brings perks. Names are the game's own, and are not translated.
struct Playbook {
    QString name;
    Kind kind;
    Perks perks;
};
const QList<Playbook>& playbooks();
const Playbook* findPlaybook(const QString& clan);

} // namespace scarbook
