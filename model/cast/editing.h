#pragma once

#include "model/cast/fields.h"
#include "model/core/result.h"

// The hand on the sheet. Each function here throws a Refusal.
namespace scarbook {

/// An id that the rulebook lacks is a slip in an edit, but in a file it may be homebrew from elsewhere.
enum class UnknownEntries { Refuse, Keep };

/// A new character with no id: the defaults, the customary Attributes on a Health sheet, then `values`.
Character makeCharacter(Rules rules, const FieldValues& values, const Rulebook& book = {},
                        UnknownEntries unknown = UnknownEntries::Refuse);

/// Sets the fields, and adjusts those that depend on them and that the edit leaves out.
void applyEdit(Character& character, FieldValues values, UnknownEntries unknown = UnknownEntries::Refuse);

/// What follows any change of fields: the checks, and the treatment and healing that a change of marks ends.
void settleEdit(const Character& before, Character& character, bool setsTreatment);
/// Refuses a value of the wrong type or outside the field's range.
void checkValue(const FieldInfo& field, const FieldValue& value);
/// Refuses a character that breaks the rules, such as a ghoul with Blood Potency.
void checkConsistent(const Character& character);
void checkRange(const QString& what, qint64 value, Range range);
/// Refuses text that is too long or too short for a name, or of more than one line.
void checkLine(const char* untranslatedLabel, const QString& text, Range length);

/// Whether the field means anything for this character: a mortal has no Hunger, only a ghoul a patron.
bool appliesTo(Field field, const Character& character);
/// Why the lock keeps the hand off a field; empty if it does not. It guards the window and a player, not a script.
QString whyLocked(const Character& character, Field field);
/// The one test of a patron: for the sheet, for Vitae, and for the lists that offer one.
std::optional<Refusal> whyNotPatron(const Character& character);
bool canBePatron(const Character& character);
/// The edit that sets maximum Willpower and takes away any points above it.
FieldValues withMaxWillpower(const HealthSheet& sheet, int maximum);

} // namespace scarbook
