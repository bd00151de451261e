#pragma once

#include "model/core/body.h"
#include "model/core/hit.h"
#include "model/core/house_rules.h"
#include "model/core/stats.h"
#include "model/core/status.h"
#include "model/core/sum.h"
#include "model/core/weapon.h"
#include "model/harm/ties.h"

namespace scarbook {

enum class BaneChoice { Standard, Variant, Both };
Names<BaneChoice> namesOf(BaneChoice);

struct HarmSheet {
    Body body;
    Kind kind = Kind::Kindred;
    int bloodPotency = 1;
    int blood = 0;
    int shadow = 0;
    int resolve = 0;
    int demeanor = 0;
    int wits = 0;
    int hunger = 1;
    int humanity = 7;
    int stains = 0;
    int bonusHp = 0;
    std::optional<int> hp; ///< set by the storyteller, in place of the whole sum
    int aggravatedArmor = 0;
    int unarmedBonus = 0;
    bool fed = false;
    bool staked = false;
    QUuid patron; ///< a ghoul's; may have left the roster
    BaneChoice bane = BaneChoice::Standard;
    QList<Conviction> convictions;
    QList<Debt> debts;
    QList<Bond> bonds;
    // The ids of rulebook entries, which may since have gone missing.
    QString playbook;
    QString predatorType;
    QString age;
    QStringList perks;
    QStringList disciplines;
    QStringList powers;
    QStringList features;
    QStringList advancedMoves;
    // model/growth reads and writes these.
    QStringList awaited;    ///< purchases that arrive at the next slumber
    QStringList freePowers; ///< that creation still owes
    QString unfinished;     ///< the choices so far, as JSON, while the character is being made
    int baneXp = 0;         ///< how much of their XP is lost at the next slumber

    bool isVampire() const { return kind == Kind::Kindred || kind == Kind::ThinBlood; }
    /// As written on the sheet, before any effect.
    int rating(Stat stat) const;

    bool operator==(const HarmSheet&) const = default;
};

// Effects change the number of boxes, so it is given to whatever depends on it.

int hpByPotency(int bloodPotency);
Status statusOf(const HarmSheet& sheet, int maximum);
/// How many Aggravated marks in a full track mean Final Death, or dying.
int fatalAggravated(int maximum);
/// The pool that a Health attacker rolls against. Armor is never part of it.
Sum defenseOf(int blood, int wits);
int hungerPenalty(int hunger);

std::optional<DamageType> typeAgainst(const HarmSheet& sheet, Source source);
/// Marks `blow.marks`, and says in the blow what came of it.
void markBlow(HarmSheet& sheet, int maximum, Blow& blow, bool spare);

/// Hours for one mark to heal by time alone; none while it cannot, and never for a vampire.
std::optional<int> healingRate(const HarmSheet& sheet, Mark mark, const HouseRules& rules, bool resting);

} // namespace scarbook
