#include "widgets/rulebook/entry_list.h"

#include "widgets/controls/reading_order.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace scarbook {
namespace {

class EntryRowDelegate : public QStyledItemDelegate {
public:
    explicit EntryRowDelegate(EntryList* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {0, scaled(44) + headingHeight(index)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const EntryList::Row& row = m_list.rowAt(index.row());
        const QRect panel = option.rect.adjusted(0, 1 + headingHeight(index), -2, -1);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            paintPanel(*painter, panel, selected ? colors().selection : colors().raised, Qt::transparent);
        if (selected && showsFocus(&m_list))
            paintFocusRing(*painter, panel);

        QRect line = panel.adjusted(scaled(10), scaled(4), -scaled(10), 0);
        line.setHeight(scaled(18));
        if (row.marker != EntryList::Marker::None)
            line.setLeft(paintMarker(*painter, row, {line.left(), panel.center().y()}) + scaled(10));
        const QRect below = line.translated(0, scaled(17));
        const auto write = [&](const QRect& room, const QString& text, TextStyle style, const QColor& color,
                               Qt::Alignment side) {
            painter->setFont(fontOf(style));
            painter->setPen(color);
            const QString shown = painter->fontMetrics().elidedText(inReadingOrder(text), Qt::ElideRight, room.width());
            painter->drawText(room, int(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
            return painter->fontMetrics().horizontalAdvance(shown);
        };
        if (m_list.startsRun(index.row()))
            write({panel.left() + scaled(10), option.rect.top() + scaled(6), panel.width(), scaled(20)}, row.heading,
                  TextStyle::Caption, colors().heading, Qt::AlignLeft);
        if (!row.aside.isEmpty())
            line.setRight(
                line.right() - scaled(8) -
                write(line, row.aside, TextStyle::Body, row.dimmed ? colors().muted : colors().text, Qt::AlignRight));
        if (row.homebrew)
            line.setRight(line.right() - scaled(8) -
                          write(line, Words::tr("homebrew"), TextStyle::Small, colors().heading, Qt::AlignRight));
        write(line, row.name, TextStyle::Strong, row.dimmed ? colors().muted : colors().text, Qt::AlignLeft);
        write(below, row.detail, TextStyle::Small, colors().muted, Qt::AlignLeft);
        painter->restore();
    }

private:
    int headingHeight(const QModelIndex& index) const { return m_list.startsRun(index.row()) ? scaled(28) : 0; }

    /// Returns its right edge.
    int paintMarker(QPainter& painter, const EntryList::Row& row, const QPoint& middleLeft) const {
        const int side = m_list.style()->pixelMetric(QStyle::PM_IndicatorWidth);
        QStyleOptionButton marker;
        marker.rect = {middleLeft.x(), middleLeft.y() - side / 2, side, side};
        marker.state = row.chosen ? QStyle::State_On : QStyle::State_Off;
        marker.state.setFlag(QStyle::State_Enabled, !row.dimmed);
        m_list.style()->drawPrimitive(row.marker == EntryList::Marker::Box ? QStyle::PE_IndicatorCheckBox
                                                                           : QStyle::PE_IndicatorRadioButton,
                                      &marker, &painter, &m_list);
        return marker.rect.right();
    }

    const EntryList& m_list;
};

void describeRow(QListWidgetItem& item, const EntryList::Row& row) {
    QStringList parts{row.heading, row.aside, row.detail, row.homebrew ? Words::tr("homebrew") : QString()};
    parts.removeAll(QString());
    item.setData(Qt::AccessibleDescriptionRole, parts.join(Words::tr(", ", "between list items")));
    // Its owner says what is chosen.
    item.setFlags(item.flags() & ~Qt::ItemIsUserCheckable);
    if (row.marker != EntryList::Marker::None)
        item.setCheckState(row.chosen ? Qt::Checked : Qt::Unchecked);
}

} // namespace

EntryList::EntryList(QWidget* parent) : QListWidget(parent) {
    setObjectName("entries");
    setAccessibleName(tr("Entries"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new EntryRowDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::currentRowChanged, this, &EntryList::turned);
}

void EntryList::offer(const QList<Row>& rows, const std::optional<EntryKey>& wanted) {
    QSignalBlocker quiet(this);
    clear();
    m_rows = rows;
    setUniformItemSizes(std::ranges::all_of(rows, &QString::isEmpty, &Row::heading));
    for (const Row& row : rows)
        describeRow(*new QListWidgetItem(row.name, this), row);
    const auto found = std::ranges::find_if(rows, [&](const Row& row) { return row.key == wanted; });
    setCurrentRow(found == rows.end() ? 0 : int(found - rows.begin()));
    scrollToItem(currentItem(), PositionAtCenter);
    quiet.unblock();
    emit turned();
}

void EntryList::restate(const QList<Row>& rows) {
    m_rows = rows;
    for (int index = 0; index < rows.size(); ++index)
        describeRow(*item(index), rows[index]);
    viewport()->update();
}

bool EntryList::startsRun(int index) const {
    return !m_rows[index].heading.isEmpty() && (index == 0 || m_rows[index - 1].heading != m_rows[index].heading);
}

std::optional<EntryKey> EntryList::currentKey() const {
    return currentRow() < 0 ? std::nullopt : std::optional(m_rows[currentRow()].key);
}

QLineEdit* EntryList::makeSearchField(const QString& prompt) {
    m_search = new QLineEdit;
    m_search->setObjectName("search");
    m_search->setAccessibleName(prompt);
    m_search->setPlaceholderText(prompt);
    m_search->setMaxLength(limits::nameLength);
    m_search->addAction(iconOf(Icon::Search), QLineEdit::LeadingPosition)->setText(prompt);
    m_search->installEventFilter(this);
    return m_search;
}

bool EntryList::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_search && event->type() == QEvent::KeyPress) {
        auto* press = static_cast<QKeyEvent*>(event);
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(press->key())) {
            keyPressEvent(press);
            return true;
        }
    }
    return QListWidget::eventFilter(watched, event);
}

} // namespace scarbook
