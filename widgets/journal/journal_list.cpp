#include "widgets/journal/journal_list.h"

#include "widgets/journal/journal_delegate.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace scarbook {

JournalList::JournalList(JournalModel& model, QWidget* parent)
    : QListView(parent), m_model(model), m_delegate(new JournalDelegate(model, this)) {
    setObjectName("journalList");
    setAccessibleName(tr("Journal entries, newest first"));
    setModel(&model);
    setItemDelegate(m_delegate);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Scrolling a half-shown entry into view would move its button from under a click.
    setAutoScroll(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    followTheme(this, [this] {
        verticalScrollBar()->setSingleStep(scaled(20));
        if (isVisible())
            rewrap();
    });
}

void JournalList::rewrap() {
    // Room is always left for the scroll bar, so that its coming and going rewraps nothing.
    if (m_delegate->setWidth(width() - verticalScrollBar()->sizeHint().width()))
        scheduleDelayedItemsLayout();
}

void JournalList::resizeEvent(QResizeEvent* event) {
    rewrap();
    QListView::resizeEvent(event);
}

void JournalList::toggleFold(const QModelIndex& index) {
    if (!index.isValid())
        return;
    if (const JournalRow& row = m_model.row(index.row()); row.isRun())
        m_model.setRunOpen(index.row(), !row.open);
    else if (m_delegate->isLong(index))
        m_delegate->setOpen(index, !m_delegate->isOpen(index));
    doItemsLayout();
    if (visualRect(index).bottom() < 0)
        scrollTo(index, PositionAtTop);
}

void JournalList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    if (std::exchange(m_secondClick, false) || event->button() != Qt::LeftButton || !index.isValid() ||
        index != currentIndex())
        return;
    const auto isOn = [&](JournalDelegate::Button button) {
        return m_delegate->buttonRect(button, visualRect(index), index).contains(point);
    };
    if (isOn(JournalDelegate::Button::TakeBack))
        emit takeBackClicked();
    else if (isOn(JournalDelegate::Button::UndoToHere))
        emit undoToHereClicked();
    else
        toggleFold(index);
}

void JournalList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click may have moved another entry under the pointer.
    m_secondClick = true;
}

void JournalList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return toggleFold(before);
    QListView::keyPressEvent(event);
    if (currentIndex() != before)
        scrollTo(currentIndex());
}

void JournalList::paintEvent(QPaintEvent* event) {
    rewrap();
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colors().muted);
    const QString nothing = !m_model.search().isEmpty() ? tr("No entry has all these words.")
                            : m_model.about().isNull()  ? tr("Everything that happens is written here.")
                                                        : tr("Nothing has happened to this character yet.");
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     m_model.failure().isEmpty() ? nothing : m_model.failure());
    if (showsFocus(this))
        paintFocusRing(painter, viewport()->rect());
}

} // namespace scarbook
