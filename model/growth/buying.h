#pragma once

#include "model/change/draft.h"
#include "model/growth/prices.h"

// Earning XP and spending it, in play.
namespace scarbook {

/// As the sheet holds it: "power:prowess".
QString tokenOf(const Purchase& purchase);
/// What a Harm character does not yet own or await, of that ware.
QList<PricedWare> priceList(const Chronicle& chronicle, const Character& character, Ware ware, bool taught = false);
/// Why they can buy nothing at all; empty if they can.
QString whyNotSpend(const Character& character);
/// A sentence each for what they await, the free Powers that they are owed, and XP that is about to lapse.
QStringList pendingGrowthOf(const Character& character);
/// Why they cannot have that line just now, by the book or for want of XP; empty if they can.
QString whyNotBuy(const Character& character, const PricedWare& line);
/// The XP that a price leaves them, which is more for a Flaw.
int xpAfterPaying(const Character& character, int price);
/// Whether a teacher would lower the price of any Power of theirs.
bool canBeTaught(const Character& character);

/// Whether `wakeGrown` has anything to do.
inline bool growsInSlumber(const Character& character) {
    const HarmSheet* sheet = character.harm();
    return sheet && (!sheet->awaited.isEmpty() || sheet->baneXp > 0);
}
/// Purchases arrive, and what is left of the XP from Banes is lost.
void wakeGrown(Draft& draft, const QUuid& who);

/// Those whom the end of an evening usually concerns: the living player characters who have a Playbook.
Ids eveningPlayers(const Cast& cast);
/// What the evening earns one of its players, before the limit on XP held. Throws a Refusal.
Sum earnedBy(const Character& character, const QList<int>& triggers, const EndEvening& evening);

void play(Draft& draft, const Buy& action);
void play(Draft& draft, const Award& action);
void play(Draft& draft, const EndEvening& action);

} // namespace scarbook
