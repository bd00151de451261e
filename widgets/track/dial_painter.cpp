#include "widgets/track/dial_painter.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace scarbook {

void paintDial(QPainter& painter, const QRectF& circle, int segments, int filled, const Ink& ink) {
    const qreal sweep = 360.0 / segments;
    // Each wedge stands off from the middle, so that filled ones can still be counted.
    const qreal apart = circle.width() / 48 / std::sin(qDegreesToRadians(sweep / 2));
    const qreal inset = apart + circle.width() / 100;
    const QRectF round = circle.adjusted(inset, inset, -inset, -inset);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int segment = 0; segment < segments; ++segment) {
        const qreal start = 90 - segment * sweep;
        QPainterPath wedge(round.center());
        wedge.arcTo(round, start, -sweep);
        wedge.closeSubpath();
        painter.setPen(QPen(segment < filled ? ink.fill : ink.outline, circle.width() / 70, Qt::SolidLine, Qt::FlatCap,
                            Qt::RoundJoin));
        painter.setBrush(segment < filled ? QBrush(ink.fill) : QBrush());
        painter.drawPath(wedge.translated(QLineF::fromPolar(apart, start - sweep / 2).p2()));
    }
    painter.restore();
}

int segmentAt(const QRectF& circle, int segments, const QPointF& point) {
    const QLineF hand(circle.center(), point);
    if (hand.length() > circle.width() / 2)
        return 0;
    return std::min(segments, 1 + int(hand.angleTo(QLineF::fromPolar(1, 90)) * segments / 360));
}

} // namespace scarbook
