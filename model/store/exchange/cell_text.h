#pragma once

#include "model/cast/fields.h"
#include "model/core/result.h"

// A field's value in a spreadsheet's cell: written one way, and read as people type it. Readers throw a Refusal.
namespace scarbook {

QString cellOf(const FieldValue& value);
/// None for a cell that stands for no value, such as a dash in place of a number. A patron comes as a name.
std::optional<FieldValue> valueInCell(const FieldInfo& field, const QString& cell);
/// A dash, a zero or a no: what people put in a column that does not apply.
bool saysNothing(const QString& cell);

/// Only the letters and digits, in one case and one spelling, so that "Blood Potency" is "bloodPotency".
QString bareWord(const QString& text);
int numberInCell(const QString& cell, Range range);
[[noreturn]] void refuseCell(const QString& cell, const QString& wanted);

/// By key or by label.
template <NamedEnum Enum>
std::optional<Enum> findChoice(const QString& cell) {
    static const auto byWord = [] {
        QHash<QString, Enum> words;
        for (const auto& named : namesOf(Enum{}))
            for (const QString& spelling : {labelOf(named.value), QString(named.label), QString(named.key)})
                words.insert(bareWord(spelling), named.value);
        return words;
    }();
    const auto found = byWord.constFind(bareWord(cell));
    return found == byWord.cend() ? std::nullopt : std::optional(*found);
}

template <NamedEnum Enum>
Enum choiceInCell(const QString& cell) {
    if (const auto choice = findChoice<Enum>(cell))
        return *choice;
    refuseCell(cell, fill(Words::tr("one of %1"), keysOf<Enum>().join(", ")));
}

} // namespace scarbook
