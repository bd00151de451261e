#pragma once

#include "widgets/track/track_painter.h"

// A Clock's circle, for the screen and for paper. Segments count from 1, clockwise from the top.
namespace scarbook {

void paintDial(QPainter& painter, const QRectF& circle, int segments, int filled, const Ink& ink);
/// 0 outside the circle.
int segmentAt(const QRectF& circle, int segments, const QPointF& point);

} // namespace scarbook
