#include "widgets/coterie/clock_dial.h"

#include "widgets/theme/theme.h"
#include "widgets/track/dial_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace scarbook {

ClockDial::ClockDial() {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize ClockDial::sizeHint() const {
    return {scaled(92), scaled(92)};
}

QRectF ClockDial::circle() const {
    constexpr int ringRoom = 4;
    return QRectF(rect()).adjusted(ringRoom, ringRoom, -ringRoom, -ringRoom);
}

void ClockDial::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_pointedAt > value()) {
        Ink preview = screenInk();
        preview.fill.setAlphaF(0.3F);
        paintDial(painter, circle(), range().max, m_pointedAt, preview);
    }
    paintDial(painter, circle(), range().max, value(), screenInk());
    if (showsFocus(this))
        paintFocusRing(painter, rect(), width() / 2.0);
}

void ClockDial::mousePressEvent(QMouseEvent* event) {
    const int segment = segmentAt(circle(), range().max, event->position());
    if (segment == 0 || event->button() != Qt::LeftButton)
        return event->ignore();
    pointAt(0);
    edit(segment == value() ? segment - 1 : segment);
}

void ClockDial::mouseMoveEvent(QMouseEvent* event) {
    pointAt(segmentAt(circle(), range().max, event->position()));
}

void ClockDial::leaveEvent(QEvent* /*event*/) {
    pointAt(0);
}

void ClockDial::pointAt(int segment) {
    if (std::exchange(m_pointedAt, segment) != segment)
        update();
}

} // namespace scarbook
