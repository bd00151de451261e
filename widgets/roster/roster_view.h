#pragma once

#include "widgets/roster/roster_delegate.h"

#include <QTableView>

namespace scarbook {

/// The roster's list. It is a table of one column because a list view measures every row unless all are equally high,
/// and headers are lower than characters.
class RosterView : public QTableView {
    Q_OBJECT
public:
    RosterView(Document& document, RosterModel& model, QWidget* parent = nullptr);

    /// Where a box of a character's track is in the viewport; empty if the track is too long to show boxes.
    QRect boxRect(const QModelIndex& index, int box) const;
    /// Scrolls to a row, with its header if that is just above.
    void bringIntoView(const QModelIndex& index);

signals:
    /// `index` is invalid below the last row.
    void menuRequested(const QModelIndex& index, const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

private:
    void measureRows();
    void setCollapsedByKey(int header, bool collapsed);
    /// The box of a selected row's track at a point, or −1.
    int boxAt(const QPoint& point) const;
    void pointAt(const QPoint& point);
    void letGoOfTrack();
    /// Handles a press on a header or a box, which selects nothing.
    bool takesPress(const QMouseEvent& event);
    void markPointedBox(Qt::MouseButton button);

    Document& m_document;
    RosterModel& m_model;
    PointedTrack m_pointed;
    QPersistentModelIndex m_pressedHeader;
    bool m_tookPress = false;
    int m_dropRow = -1;
};

} // namespace scarbook
