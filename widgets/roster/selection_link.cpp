#include "widgets/roster/selection_link.h"

#include <QAbstractItemView>
#include <QScopedValueRollback>

namespace scarbook {

SelectionLink::SelectionLink(QAbstractItemView& view, const CharacterListModel& model, Selection& selection)
    : QObject(&view), m_view(view), m_model(model), m_selection(selection) {
    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &SelectionLink::readView);
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (m_view.selectionModel()->isSelected(current))
            readView();
    });
    connect(&model, &QAbstractItemModel::modelReset, this, &SelectionLink::writeView);
    connect(&selection, &Selection::changed, this, &SelectionLink::writeView);
    connect(&selection, &Selection::currentChanged, this, [this] {
        if (!m_copying)
            emit turnedElsewhere();
    });
    writeView();
}

void SelectionLink::readView() {
    if (m_copying)
        return;
    const Ids selected = m_model.idsAt(m_view.selectionModel()->selectedIndexes());
    // The sheet always shows someone, so the last row cannot be deselected.
    if (selected.isEmpty())
        return writeView();
    const Character* pointed = m_model.characterAt(m_view.currentIndex().row());
    QUuid current = selected.contains(m_selection.current()) ? m_selection.current() : selected.first();
    if (pointed && selected.contains(pointed->id))
        current = pointed->id;
    const QScopedValueRollback copying(m_copying, true);
    m_selection.select(current, selected);
}

void SelectionLink::writeView() {
    if (m_copying)
        return;
    const QScopedValueRollback copying(m_copying, true);
    std::vector<int> rows;
    for (const QUuid& id : m_selection.selected())
        if (const QModelIndex index = m_model.indexOf(id); index.isValid())
            rows.push_back(index.row());
    std::ranges::sort(rows);
    QItemSelection runs;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        if (last == rows.end())
            --last;
        runs.select(m_model.index(*first), m_model.index(*last));
        first = last + 1;
    }

    // Whether to scroll is the panel's decision: closing a group or searching should not jump to the current row.
    m_view.setAutoScroll(false);
    m_view.setCurrentIndex(m_model.indexOf(m_selection.current())); // also where a Shift-click starts from
    m_view.selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
    m_view.setAutoScroll(true);
}

} // namespace scarbook
