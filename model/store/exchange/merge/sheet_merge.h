#pragma once

#include "model/core/result.h"
#include "model/store/exchange/comparison.h"
#include "model/store/exchange/merge/receipt.h"

namespace scarbook {

/// Who changed a part since the sheet was sent.
enum class Changed { Here, InFile, OnBothSides, Unknown };
Names<Changed> namesOf(Changed);

/// Whose version is kept. `Both` puts the file's text after the chronicle's.
enum class MergeSide { Here, File, Both };

/// Two versions of one sheet, with a row for each part in which they differ. A row that only one side changed begins
/// with that side chosen; the others are conflicts, which come first and wait for a choice.
class SheetMerge {
public:
    /// `arriving` is the receipt for `file`, and `bases` are the `commonBases`.
    SheetMerge(Character here, Character file, const Receipt& arriving, const QList<Receipt>& bases);

    int size() const { return int(m_rows.size()); }
    bool hasBase() const { return m_hasBase; }
    Changed changed(int row) const { return m_rows[row].changed; }
    bool isConflict(int row) const { return changed(row) == Changed::OnBothSides || changed(row) == Changed::Unknown; }
    /// From the chronicle's version to the file's. `cast` gives patrons their names.
    Difference difference(int row, const Cast& cast) const;

    QList<MergeSide> sides(int row) const;
    std::optional<MergeSide> side(int row) const { return m_rows[row].side; }
    /// Does nothing if the row does not offer that side.
    void choose(int row, MergeSide side);
    void chooseForConflicts(MergeSide side);
    QList<int> undecided() const;

    /// Whether the file has anything new, even if it is not taken.
    bool bringsNews() const;
    /// The labels of what is new in the file and not taken.
    QStringList declined() const;
    /// An undecided row stays as it is here. Refuses a mixture that breaks the rules.
    Result<Character> outcome() const;

private:
    enum class Subject { Value, Item, Order };
    struct Row {
        Topic topic;
        Subject subject = Subject::Value;
        Changed changed = Changed::Unknown;
        std::optional<SheetPart> here;
        std::optional<SheetPart> file;
        std::optional<MergeSide> side;
    };

    void addRow(Row row);
    void addOrderRow(const Topic& topic, const QList<Receipt>& bases);
    FieldValue mergedList(const Topic& topic) const;

    Character m_here;
    Character m_file;
    bool m_hasBase;
    QList<Row> m_rows;
};

} // namespace scarbook
