#pragma once

#include "model/store/exchange/later_fields.h"

// Own traits, weapons and ties in one cell: in plain words where those say it all, and otherwise as a JSON list.
namespace scarbook {

/// "Disciplines: Potence 2; Celerity 1 (a note); Merits: Haven 1".
QString listText(const QList<Trait>& traits);
/// "Boat hook (3, blade, melee, can stake); Revolver (2, bullet, firearms, tag loud)".
QString listText(const QList<Weapon>& weapons);
/// "Never kill (Ana); Always pay".
QString listText(const QList<Conviction>& convictions);
/// "owes Vlad (a life); owed by Ana".
QString listText(const QList<Debt>& debts);
/// "Vlad (3, bound); Ines (1)".
QString listText(const QList<Bond>& bonds);

/// For any of those fields. A book's weapon may be given by its name alone. Throws a Refusal.
FieldValue listInText(const FieldInfo& field, const QString& text, const Rulebook& book, Author author);

} // namespace scarbook
