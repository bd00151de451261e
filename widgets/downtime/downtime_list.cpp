#include "widgets/downtime/downtime_list.h"

#include "widgets/controls/plain_text.h"
#include "widgets/downtime/downtime_delegate.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace scarbook {

DowntimeList::DowntimeList(DowntimeModel& model, QWidget* parent) : QListView(parent), m_model(model) {
    setObjectName("downtimeList");
    setAccessibleName(tr("What the downtime would do"));
    setModel(&model);
    setItemDelegate(new DowntimeDelegate(model, this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    connect(&model, &DowntimeModel::refreshed, viewport(), qOverload<>(&QWidget::update));
    followTheme(this, [this] {
        setMinimumHeight(DowntimeDelegate::rowHeight());
        verticalScrollBar()->setSingleStep(scaled(20));
        scheduleDelayedItemsLayout();
    });
}

QRect DowntimeList::partRect(int row, Part part) const {
    const auto* delegate = static_cast<const DowntimeDelegate*>(itemDelegate());
    const DowntimeRowLayout layout = delegate->layOut(visualRect(m_model.index(row)), m_model.line(row));
    return part == Part::Tick ? layout.tick : part == Part::Mend ? layout.mend : layout.die;
}

void DowntimeList::toggleTick(int row) {
    m_model.setData(m_model.index(row), m_model.line(row).ticked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void DowntimeList::toggleMend(int row) {
    m_model.setMend(row, m_model.line(row).mendDie ? std::nullopt : std::optional(GivenDice()));
}

void DowntimeList::offerMendMenu(int row, const QPoint& at) {
    const DowntimeLine line = m_model.line(row);
    if (line.mendAmount == 0)
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("mendMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const std::optional<GivenDice>& dice, bool chosen) {
        QAction* action = menu->addAction(
            text, this, [this, dice, id = m_model.idAt(row)] { m_model.setMend(m_model.rowOf(id), dice); });
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    offer(tr("&No Mend"), std::nullopt, !line.mendDie);
    offer(tr("&Mend, with Scarbook’s die"), GivenDice(), line.mendDie && !line.dieTyped);
    menu->addSeparator();
    for (int face = 1; face <= sidesOf(RollKind::Hunger); ++face)
        offer(fill(tr("The real die shows &%1"), face), Faces{face}, line.dieTyped && line.mendDie == face);
    menu->popup(viewport()->mapToGlobal(at));
}

void DowntimeList::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    const int row = indexAt(point).row();
    const auto hits = [&](Part part) {
        const QRect rect = partRect(row, part);
        return !rect.isEmpty() && rect.marginsAdded(QMargins() + scaled(2)).contains(point);
    };
    if (row >= 0 && event->button() == Qt::LeftButton) {
        if (hits(Part::Tick))
            toggleTick(row);
        else if (hits(Part::Mend))
            toggleMend(row);
        else if (hits(Part::Die))
            offerMendMenu(row, partRect(row, Part::Die).bottomLeft());
    }
    QListView::mousePressEvent(event);
}

void DowntimeList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void DowntimeList::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const int face = event->text().toInt();
    if (event->key() == Qt::Key_Space && m_model.options().unit)
        toggleTick(row);
    else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_M)
        toggleMend(row);
    else if (face >= 1 && face <= sidesOf(RollKind::Hunger))
        m_model.setMend(row, Faces{face});
    else if (event->key() == Qt::Key_Backspace && m_model.line(row).mendDie)
        m_model.setMend(row, GivenDice());
    else
        QListView::keyPressEvent(event);
}

void DowntimeList::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    offerMendMenu(index.row(), byMouse ? event->pos() : visualRect(index).center());
}

bool DowntimeList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(index.data(Qt::AccessibleTextRole).toString()), viewport(),
                       visualRect(index));
    return true;
}

void DowntimeList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0 || m_model.isStale())
        return;
    QPainter painter(viewport());
    painter.setPen(colors().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Nobody is hurt, and nobody changes."));
    if (showsFocus(this))
        paintFocusRing(painter, viewport()->rect());
}

} // namespace scarbook
