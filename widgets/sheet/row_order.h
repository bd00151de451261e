#pragma once

#include <QWidget>

#include <functional>

namespace scarbook {

/// Lets the rows of one list be moved: by dragging a grip, by Alt+Up and Alt+Down, and from a row's context menu.
class RowOrder : public QObject {
    Q_OBJECT
public:
    using Mover = std::function<void(qsizetype from, qsizetype to)>;
    RowOrder(Mover move, QWidget* list);

    /// Takes on the next row, and returns its grip for the caller to lay out. Rows keep their places, and show other
    /// items after a move, so the focus then goes to the `name` of the row that shows the one moved.
    QWidget* addRow(QWidget* row, QWidget* name);
    /// How many rows are on show, and whether they may be moved.
    void display(qsizetype count, bool movable);

protected:
    bool eventFilter(QObject* grip, QEvent* event) override;

private:
    struct Row {
        QWidget* widget;
        QWidget* name;
        QWidget* grip;
        QAction* up;
        QAction* down;
    };

    qsizetype rowAt(int globalY) const;
    void showDrop(qsizetype from, qsizetype to);
    void move(qsizetype from, qsizetype to);

    Mover m_move;
    QList<Row> m_rows;
    qsizetype m_count = 0;
    QWidget* m_dropLine;
};

} // namespace scarbook
