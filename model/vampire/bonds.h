#pragma once

#include "model/change/draft.h"

// Blood Bonds. Each is kept on the drinker's sheet, and names the vampire whose Vitae it is.
namespace scarbook {

/// Steps towards a Bond to `regnant` or, below 0, away from one. On the last the Bond takes hold.
void takeDrinks(Draft& draft, const QUuid& who, const QString& regnant, int count);
/// A drink that makes no Bond grow, but keeps one from wearing off.
void renewBond(Character& drinker, const QString& regnant);
/// A drink wears off with each dry month, or each dry year in a vampire. Only for those who have `bonds`.
void wearBonds(Draft& draft, const QUuid& who, qint64 nights);
int nightsPerDrink(const Character& drinker);

/// A Bond ends with its holder.
bool isBroken(const Cast& cast, const Bond& bond);
/// Those who have drunk from this character, each with their record of it.
QList<std::pair<const Character*, Bond>> thrallsOf(const Cast& cast, const Character& regnant);
/// Gives a character's new name to the Touchstones, Debts and Bonds that had the old one.
void renameInTies(Draft& draft, const QString& before, const QString& after);

void play(Draft& draft, const Drink& action);

} // namespace scarbook
