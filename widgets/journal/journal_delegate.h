#pragma once

#include "model/document/journal_model.h"
#include "widgets/journal/text_wrapper.h"

#include <QAbstractItemDelegate>
#include <QSet>

namespace scarbook {

/// Draws an entry: its headline, its steps, and its game time. A long one is folded to its first lines,
/// a sheet edit or a turn to less, and a run of those to one line.
class JournalDelegate : public QAbstractItemDelegate {
    Q_OBJECT
public:
    JournalDelegate(const JournalModel& model, QObject* parent);

    /// Entries are wrapped to this width. False if they were already, and in the same font.
    bool setWidth(int width);
    bool isLong(const QModelIndex& index) const { return measure(index).isLong; }
    bool isOpen(const QModelIndex& index) const { return m_open.contains(m_model.entry(index.row()).number); }
    void setOpen(const QModelIndex& index, bool open);

    enum class Button { TakeBack, UndoToHere };
    /// Inside the entry's rectangle `row`; empty if the entry has no such button. Buttons show on the current entry,
    /// and on the one under the pointer.
    QRect buttonRect(Button button, const QRect& row, const QModelIndex& index) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Measure {
        int height = 0;
        bool isLong = false;
    };

    bool isBrief(const QModelIndex& index) const;
    int indentOf(const QModelIndex& index) const;
    Measure measure(const QModelIndex& index) const;
    void remeasure(const QModelIndex& index);
    /// Lays the headline and the steps out, and draws them if there is a painter.
    Measure setText(const QModelIndex& index, QPainter* painter, QPoint topLeft) const;
    void paintRun(QPainter& painter, const QRect& rect, const QModelIndex& index) const;
    void paintFooter(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const JournalModel& m_model;
    int m_width = 0;
    int m_zoom = 0;
    QSet<qint64> m_open;
    /// By entry, since the view asks for the height of every row whenever one is added.
    mutable QHash<qint64, Measure> m_measures;
    mutable TextWrapper m_wrapper;
};

} // namespace scarbook
