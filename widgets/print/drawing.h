#pragma once

#include "model/core/track.h"
#include "widgets/print/typesetter.h"

#include <QImage>

#include <functional>

class QPainter;

namespace scarbook {

enum class Stroke {
    Writing, ///< faint, to write on
    Thin,
    Accent, ///< red and thin
    Heavy,  ///< red
    Cut,    ///< dashed
};

/// A page or a piece of one, laid out and ready to be painted on any device.
class Drawing {
public:
    /// `at` is on the first baseline, at the end or the middle that `align` names.
    void text(const QPointF& at, const TextLine& line, Qt::AlignmentFlag align = Qt::AlignLeft);
    void text(const QPointF& at, const TextLines& lines, qreal leading, Qt::AlignmentFlag align = Qt::AlignLeft);
    /// Centres the lines on the height `leftMiddle.y()`.
    void text(const QPointF& leftMiddle, const FittedText& fitted);

    void rule(const QLineF& line, Stroke stroke);
    void rule(qreal left, qreal right, qreal y, Stroke stroke) { rule({left, y, right, y}, stroke); }
    void frame(const QRectF& rect);
    void picture(const QRectF& rect, const QImage& image);

    void box(const QRectF& rect, std::optional<Mark> mark, bool overflow = false);
    /// Returns the size that it takes.
    QSizeF track(const QPointF& topLeft, const Track& track, qreal box, qreal width);
    /// In boxes of at most `box`, and smaller ones if `room` has no space for those. Returns the height that it takes.
    qreal trackWithin(const QRectF& room, const Track& track, qreal box);
    /// Wrapped to `width`, and ending at `topRight`. Returns the size that they take.
    QSizeF dots(const QPointF& topRight, int value, int count, qreal dot, qreal width);

    /// A Clock.
    void dial(const QRectF& circle, int segments, int filled);

    void add(const Drawing& other, const QPointF& at);
    /// The painter's units are points.
    void paint(QPainter& painter) const;

private:
    using Shape = std::function<void(QPainter&)>;

    std::vector<std::pair<QPointF, TextLine>> m_texts;
    std::vector<std::pair<QLineF, Stroke>> m_rules;
    /// Each is painted about its own origin, so that a PDF holds the same few numbers again and again, and packs well.
    std::vector<std::pair<QPointF, Shape>> m_shapes;
};

using Pages = std::vector<Drawing>;

} // namespace scarbook
