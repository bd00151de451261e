#pragma once

#include "model/store/exchange/later_fields.h"

// Own traits and weapons in one cell: in plain words where those say it all, and otherwise as a JSON list.
namespace scarbook {

/// "Disciplines: Potence 2; Celerity 1 (a note); Merits: Haven 1".
QString listText(const QList<Trait>& traits);
/// "Boat hook (3, blade, melee, can stake); Revolver (2, bullet, firearms, tag loud)".
QString listText(const QList<Weapon>& weapons);

/// For the field of traits or of weapons. A book's weapon may be given by its name alone. Throws a Refusal.
FieldValue listInText(const FieldInfo& field, const QString& text, const Rulebook& book, Author author);

} // namespace scarbook
