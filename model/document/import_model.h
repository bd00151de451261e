#pragma once

#include "model/store/exchange/comparison.h"
#include "model/store/exchange/import_plan.h"

#include <QAbstractListModel>

namespace scarbook {

/// The characters of a file that is about to be imported, each with what will become of them.
class ImportModel : public QAbstractListModel {
    Q_OBJECT
public:
    /// Whole sheets of those who are here already begin as merges.
    ImportModel(ImportPlan plan, const Cast& cast, QObject* parent = nullptr);

    const ImportPlan& plan() const { return m_plan; }
    const Cast& cast() const { return m_cast; }
    void choose(const QList<int>& rows, ImportChoice choice);
    void setWounds(ImportWounds wounds);
    void decide(int row, const std::function<void(SheetMerge&)>& choose);

    /// "New", "Merge", "2 conflicts", "Update", "No change", "Keep both" or "Skip".
    QString fate(int row) const;
    /// From the sheet in the chronicle to the one in the file; for someone new, from a blank sheet.
    QList<Difference> differences(int row) const;
    /// How many characters would be added or changed.
    int arriving() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_plan.size(); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void announceAll();

    ImportPlan m_plan;
    const Cast& m_cast;
};

} // namespace scarbook
