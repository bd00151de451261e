#pragma once

#include "model/change/action.h"

// What lies ahead of a character, in words, from their numbers and the house rules.
namespace scarbook {

struct Outlook {
    Mark mark;
    QString text; ///< "3 Superficial: 2 Mends, or Feed and slumber"
};
/// One line for each type that has marks, worst first: what will heal it, and when.
QList<Outlook> outlookOf(const Character& character, const HouseRules& rules);

/// What would end this character: "Final Death at 0 HP with 5 Aggravated".
QString perilOf(const Character& character);

/// How each of the system's types heals for this character, hurt or not, lightest first. For paper.
QList<Outlook> healingReminder(const Character& character, const HouseRules& rules);

/// Whether downtime brings this character to Hunger 5.
bool endsFamished(const Character& before, const Character& after);
/// Why marks are left after `advance` (null for a new scene), in a few words; empty if none are.
QString whyStillHurt(const Character& after, const Advance* advance, const HouseRules& rules);

/// One word that gives away neither kind nor system: "unhurt", "hurt", "badly hurt" or "down".
QString conditionWord(const Character& character);

} // namespace scarbook
