#pragma once

#include "model/document/character_list_model.h"
#include "model/document/roster_index.h"

#include <QSet>

namespace scarbook {

/// The cast as one flat list of headers and characters. It is reset only when rows come, go or move; any other change
/// is `dataChanged` for the rows touched. Editing a row renames it, and a drop moves characters to that row's group.
class RosterModel : public CharacterListModel {
    Q_OBJECT
public:
    explicit RosterModel(Document& document, RosterSort sort = RosterSort::Added, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

    const Character* characterAt(int row) const override;
    QModelIndex indexOf(const QUuid& who) const override;
    bool isHeader(int row) const { return hasRow(row) && m_rows[row].place < 0; }
    const std::vector<int>& headerRows() const { return m_headerRows; }
    /// These take any row that exists, and tell of the section that it is in.
    const RosterSection& sectionAt(int row) const { return m_shown[m_rows[row].section]; }
    int headerOf(int row) const { return m_headerRows[m_rows[row].section]; }
    Ids membersAt(int row) const;
    /// "4 players" or "1 NPC".
    QString countText(int row) const;
    bool isCollapsed(int row) const;
    void setCollapsed(int row, bool collapsed);

    /// The keys of the collapsed sections, to be remembered.
    QStringList collapsed() const { return m_collapsed.values(); }
    void restoreCollapsed(const QStringList& keys);
    RosterSort sortOrder() const { return m_sort; }
    void setSortOrder(RosterSort sort);
    const QString& search() const { return m_search; }
    /// A search looks inside collapsed sections too.
    void setSearch(const QString& search);
    /// Gives a character a row, by opening their section and if need be ending the search.
    void reveal(const QUuid& who);
    /// While held, wounds move and hide no row, so that a track stays under the pointer that marks it.
    void holdOrder(bool held);

signals:
    void collapsedChanged();

private:
    struct Row {
        int section = 0;
        int place = -1; ///< in the cast; none for a header
    };

    bool hasRow(int row) const { return row >= 0 && row < rowCount(); }
    QSet<QString>& closedSections() { return m_search.isEmpty() ? m_collapsed : m_collapsedInSearch; }
    void follow(const Change& change);
    void regroup();
    void layOut();

    RosterIndex m_index;
    RosterSort m_sort;
    QString m_search;
    QSet<QString> m_collapsed;
    QSet<QString> m_collapsedInSearch;
    std::vector<RosterSection> m_everyone;
    std::vector<RosterSection> m_shown;
    std::vector<Row> m_rows;
    std::vector<int> m_headerRows;
    std::vector<int> m_rowByPlace;
    bool m_held = false;
    bool m_overdue = false; ///< rows would have moved while held
};

} // namespace scarbook
