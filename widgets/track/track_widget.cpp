#include "widgets/track/track_widget.h"

#include "widgets/theme/theme.h"
#include "widgets/track/track_accessible.h"

#include <QKeyEvent>
#include <QPainter>

namespace scarbook {

TrackWidget::TrackWidget(QWidget* parent) : QWidget(parent) {
    installTrackAccessibility();
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setReadOnly(false);
}

void TrackWidget::setTrack(const Track& track) {
    if (track == m_track)
        return;
    m_track = track;
    settle();
    announceTrack(this);
}

void TrackWidget::reset() {
    m_current = 0;
    settle();
}

void TrackWidget::setReadOnly(bool readOnly) {
    m_readOnly = readOnly;
    m_hovered = -1;
    setFocusPolicy(readOnly ? Qt::NoFocus : Qt::StrongFocus);
    setContextMenuPolicy(readOnly ? Qt::DefaultContextMenu : Qt::PreventContextMenu);
    setMouseTracking(!readOnly);
    unsetCursor();
    updateGeometry();
    update();
}

void TrackWidget::setBoxSize(int pixels) {
    m_boxSize = pixels;
    updateGeometry();
    update();
}

int TrackWidget::margin() const {
    return m_readOnly ? 0 : 4; // room for the focus ring
}

TrackLayout TrackWidget::layoutFor(int width) const {
    const int largest = m_track.maximum > 60 ? 18 : m_track.maximum > 24 ? 28 : m_boxSize;
    return layoutTrack(m_boxes.size(), scaled(std::min(m_boxSize, largest)), width - 2 * margin());
}

QSize TrackWidget::sizeFor(int width) const {
    return layoutFor(width).size.toSize() + QSize(2, 2) * margin();
}

QSize TrackWidget::sizeHint() const {
    return sizeFor(scaled(640));
}

QSize TrackWidget::minimumSizeHint() const {
    const int side = sizeFor(0).width();
    return {side, side};
}

int TrackWidget::heightForWidth(int width) const {
    return sizeFor(width).height();
}

QRect TrackWidget::boxRect(int index) const {
    return layoutFor(width()).boxes.value(index).translated(margin(), margin()).toRect();
}

int TrackWidget::boxAt(const QPoint& point) const {
    const QList<QRectF> rects = layoutFor(width()).boxes;
    for (int index = 0; index < rects.size(); ++index)
        if (rects[index].adjusted(-2, -2, 2, 2).contains(point - QPoint(margin(), margin())))
            return index;
    return -1;
}

void TrackWidget::setCurrentBox(int index) {
    if (index < 0 || index >= m_boxes.size())
        return;
    m_current = index;
    update();
    if (hasFocus())
        announceBox(this, index, QAccessible::Focus);
}

void TrackWidget::clickBox(int index) {
    if (index >= 0 && index < m_boxes.size())
        edit(afterClick(m_boxes, index, m_track.rules), index);
}

void TrackWidget::clearBox(int index) {
    if (!m_boxes.value(index))
        return;
    Boxes boxes = m_boxes;
    boxes[index].reset();
    edit(boxes, index);
}

void TrackWidget::edit(const Boxes& boxes, int index) {
    if (m_readOnly)
        return;
    m_boxes = boxes;
    m_current = index;
    const Marks marks = countMarks(boxes);
    m_track.marks = marks;
    update();
    announceBox(this, index, QAccessible::NameChanged);
    emit marksEdited(marks);
}

void TrackWidget::settle() {
    const qsizetype count = m_boxes.size();
    m_boxes = boxesOf(m_track);
    m_current = std::max(0, std::min(m_current, int(m_boxes.size()) - 1));
    if (count != m_boxes.size()) {
        m_hovered = -1;
        updateGeometry();
    }
    update();
}

void TrackWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.translate(margin(), margin());
    const QList<QRectF> rects = layoutFor(width()).boxes;
    const bool previewing = m_hovered >= 0 && !m_boxes[m_hovered];
    const Boxes shown = previewing ? afterClick(m_boxes, m_hovered, m_track.rules) : m_boxes;
    for (int index = 0; index < shown.size(); ++index) {
        Ink ink = screenInk();
        if (shown[index] != m_boxes[index])
            ink.mark.setAlphaF(0.35F);
        if (index == m_hovered) {
            ink.outline = colors().text;
            ink.fill = ink.fill.lighter(112);
        }
        paintBox(painter, rects[index], shown[index], ink, index >= m_track.maximum);
    }
    if (showsFocus(this) && !rects.isEmpty())
        paintFocusRing(painter, rects[m_current].adjusted(-4, -4, 4, 4), 4 + rects[m_current].height() / 10);
}

// QWidget hands the second press of a double click to this too, so that it counts as a click.
void TrackWidget::mousePressEvent(QMouseEvent* event) {
    const int index = boxAt(event->position().toPoint());
    if (m_readOnly || index < 0)
        return event->ignore();
    m_pointerHolds = true;
    if (event->button() == Qt::LeftButton)
        clickBox(index);
    else if (event->button() == Qt::RightButton)
        clearBox(index);
    // A box that was just emptied should look empty, not previewed, until the pointer moves to another.
    m_hovered = -1;
}

void TrackWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_readOnly)
        return event->ignore();
    const int index = boxAt(event->position().toPoint());
    const bool onClickedBox = m_pointerHolds && index == m_current && m_hovered < 0;
    setCursor(index < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (index != m_hovered && !onClickedBox) {
        m_hovered = index;
        update();
    }
}

void TrackWidget::leaveEvent(QEvent* /*event*/) {
    m_hovered = -1;
    if (std::exchange(m_pointerHolds, false) || !hasFocus())
        settle();
    update();
}

void TrackWidget::keyPressEvent(QKeyEvent* event) {
    const QList<QRectF> rects = layoutFor(width()).boxes;
    const int columns = int(std::ranges::count_if(rects, [](const QRectF& rect) { return rect.top() == 0; }));
    switch (event->key()) {
    case Qt::Key_Left: setCurrentBox(m_current - 1); break;
    case Qt::Key_Right: setCurrentBox(m_current + 1); break;
    case Qt::Key_Up: setCurrentBox(m_current - columns); break;
    case Qt::Key_Down: setCurrentBox(m_current + columns); break;
    case Qt::Key_Home: setCurrentBox(0); break;
    case Qt::Key_End: setCurrentBox(int(m_boxes.size()) - 1); break;
    case Qt::Key_Space: clickBox(m_current); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: clearBox(m_current); break;
    default: return QWidget::keyPressEvent(event);
    }
    m_pointerHolds = false;
}

void TrackWidget::focusInEvent(QFocusEvent* /*event*/) {
    setCurrentBox(m_current);
}

void TrackWidget::focusOutEvent(QFocusEvent* /*event*/) {
    if (!m_pointerHolds)
        settle();
    update();
}

bool TrackWidget::event(QEvent* event) {
    // Here Delete clears a box, whatever it removes elsewhere in the window.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace scarbook
