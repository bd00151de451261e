#pragma once

#include "model/cast/fields.h"
#include "model/core/result.h"
#include "model/store/exchange/later_fields.h"

// A field's value in a spreadsheet's cell: written one way, and read as people type it. Readers throw a Refusal.
namespace scarbook {

/// Finds entries as people type their names: "Mending Touch", "mending_touch" or "MENDINGTOUCH".
class EntryFinder {
public:
    explicit EntryFinder(Rulebook book) : m_book(std::move(book)) {}

    const Rulebook& book() const { return m_book; }
    std::optional<QString> idFor(const FieldInfo& field, const QString& name) const;

private:
    /// By bare word. Listed when first needed, since most files name no entry and reading the whole book is slow.
    const QHash<QString, QString>& idsOf(EntryKind kind) const;

    Rulebook m_book;
    mutable std::map<EntryKind, QHash<QString, QString>> m_ids;
};

/// What a cell is read against.
struct CellContext {
    EntryFinder entries;
    Author author = Author::Unknown;
};

QString cellOf(const FieldValue& value);
/// None for a cell that stands for no value, such as a dash in place of a number. A patron comes as a name.
std::optional<FieldValue> valueInCell(const FieldInfo& field, const QString& cell, const CellContext& context);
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
