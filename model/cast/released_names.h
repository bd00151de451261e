#pragma once

#include "model/cast/fields.h"

// The only place where code names a Perk or a Playbook: what scripts have been promised by those names.
namespace scarbook {

/// The clans that set a kind and bring a perk when they are given as `clan`.
QStringList clansWithPerks();
/// Adds to an edit of `clan` the kind and perks that it implies, unless they are given too.
void implyByClan(const Character& character, FieldValues& values);
/// Puts the first five perks in the order that they have always had, ahead of any others.
void sortPerks(QStringList& perks);
/// The Perk that the `touch` action uses.
EntryKey touchPerk();

} // namespace scarbook
