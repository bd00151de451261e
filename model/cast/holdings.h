#pragma once

#include "model/cast/character.h"

#include <QVarLengthArray>

namespace scarbook {

using Holdings = QVarLengthArray<const Entry*, 48>;

/// Each entry that the character has, once: by a field, from a Discipline or a Playbook, or on loan. Powers above their
/// reach are among them; ids that are missing from the book are not.
Holdings holdingsOf(const Character& character);
/// Leaves out most of those that have no passive modifier of that kind, which is an index of `Modifier::change`.
Holdings holdingsThatMayHave(const Character& character, std::size_t kind);
template <typename Change>
Holdings holdingsThatMayHave(const Character& character) {
    static const std::size_t kind = decltype(Modifier::change)(std::in_place_type<Change>).index();
    return holdingsThatMayHave(character, kind);
}
/// Null without a Playbook, or with one that is missing from the book.
const Entry* playbookOf(const Character& character);
/// Empty without a Playbook.
QString playbookNameOf(const Character& character);
/// The names of a Harm character's Playbook, age and Predator Type, each empty if they have none.
QStringList natureNamesOf(const Character& character);
/// The highest level that they can use in a Discipline.
int reachOf(const Character& character, const QString& discipline);
/// Why a Power is too high for them, such as "Needs Blood Potency 3."; empty if it is not, or is no Power.
QString whyOutOfReach(const Character& character, const Entry& entry);
bool isInReach(const Character& character, const Entry& entry);
/// The ids on the sheet that the book does not have.
QStringList missingEntries(const Character& character);

} // namespace scarbook
