#pragma once

#include "model/core/track.h"

#include <QColor>
#include <QRectF>

class QPainter;

// The one painter of tracks and dots, for the screen and for paper. Lengths are in the painter's own units.
namespace scarbook {

struct Ink {
    QColor outline;  ///< round a box or an empty dot
    QColor mark;     ///< slashes, crosses and filled dots
    QColor fill;     ///< filled boxes
    QColor overflow; ///< the dashed outline of a box past the maximum
};
Ink screenInk();
Ink paperInk();

struct TrackLayout {
    QList<QRectF> boxes; ///< from (0, 0)
    QSizeF size;
};

/// Square boxes of side `box` in groups of three, wrapped to `width`.
TrackLayout layoutTrack(qsizetype count, qreal box, qreal width);
TrackLayout layoutTrack(const Track& track, qreal box, qreal width);

/// One box, as in a legend.
void paintBox(QPainter& painter, const QRectF& box, std::optional<Mark> mark, const Ink& ink, bool overflow = false);
/// A whole track, wrapped to `width`. Returns the size it took.
QSizeF paintTrack(QPainter& painter, const QPointF& topLeft, const Track& track, qreal box, qreal width,
                  const Ink& ink);
/// A track on one line, with boxes as high as `line`. A longer track gets smaller boxes, and a very long one is a bar
/// divided in proportion. Returns the width it took.
qreal paintTrackInLine(QPainter& painter, const QRectF& line, const Track& track, const Ink& ink);
/// Where `paintTrackInLine` puts the boxes; empty where it draws a bar.
QList<QRectF> boxesInLine(const QRectF& line, const Track& track);

/// Dots of diameter `dot` in groups of five, wrapped to `width`.
TrackLayout layoutDots(int count, qreal dot, qreal width);
void paintDot(QPainter& painter, const QRectF& dot, bool filled, const Ink& ink);
/// `value` filled dots of `count`. Returns the size they took.
QSizeF paintDots(QPainter& painter, const QPointF& topLeft, int value, int count, qreal dot, qreal width,
                 const Ink& ink);

} // namespace scarbook
