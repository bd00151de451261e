#include "model/document/import_model.h"

#include "model/cast/editing.h"

namespace scarbook {

ImportModel::ImportModel(ImportPlan plan, const Cast& cast, QObject* parent)
    : QAbstractListModel(parent), m_plan(std::move(plan)), m_cast(cast) {
    m_plan.choose(m_plan.rowsComingHome(), ImportChoice::Merge);
}

/// One choice can change the names of other rows.
void ImportModel::announceAll() {
    emit dataChanged(index(0), index(rowCount() - 1));
}

void ImportModel::choose(const QList<int>& rows, ImportChoice choice) {
    m_plan.choose(rows, choice);
    announceAll();
}

void ImportModel::setWounds(ImportWounds wounds) {
    m_plan.setWounds(wounds);
    announceAll();
}

void ImportModel::decide(int row, const std::function<void(SheetMerge&)>& choose) {
    m_plan.decide(row, choose);
    announceAll();
}

QString ImportModel::fate(int row) const {
    const ImportChoice choice = m_plan.choice(row);
    if (choice == ImportChoice::Add)
        return tr("New");
    if (const SheetMerge* merge = m_plan.merge(row); merge && !merge->undecided().isEmpty())
        return tr("%n conflict(s)", nullptr, int(merge->undecided().size()));
    return choice != ImportChoice::Skip && !m_plan.changes(row) ? tr("No change") : labelOf(choice);
}

QList<Difference> ImportModel::differences(int row) const {
    const auto outcome = m_plan.outcome(row);
    if (!outcome)
        return {};
    if (const Character* present = m_plan.present(row))
        return compareSheets(*present, *outcome, m_cast);
    return compareSheets(makeCharacter(outcome->rules(), {{Field::Name, outcome->name}}), *outcome, m_cast);
}

int ImportModel::arriving() const {
    int count = 0;
    for (int row = 0; row < rowCount(); ++row)
        count += int(m_plan.changes(row));
    return count;
}

QVariant ImportModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::DisplayRole)
        return m_plan.nameInFile(index.row());
    if (index.isValid() && role == Qt::AccessibleDescriptionRole)
        return fate(index.row());
    return {};
}

} // namespace scarbook
