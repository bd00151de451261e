#include "widgets/track/track_painter.h"

#include "widgets/theme/theme.h"
#include "widgets/track/stamp.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace scarbook {
namespace {

constexpr qreal boxGap = 0.16;
constexpr qreal dotGap = 0.32;
constexpr qreal smallestShrink = 0.6;

TrackLayout layoutInGroups(qsizetype count, qreal side, qreal width, int group, qreal gapShare) {
    // Whole gaps keep boxes evenly spaced on a screen.
    const auto even = [side](qreal share) { return side >= 8 ? std::round(side * share) : side * share; };
    const qreal gap = even(gapShare);
    const qreal groupGap = even(0.18);
    const auto leftOf = [&](qsizetype column) {
        const qsizetype groupsBefore = column / group;
        return column * (side + gap) + groupsBefore * groupGap;
    };
    qsizetype columns = 1;
    while (columns < count && leftOf(columns) + side <= width + 0.001)
        ++columns;
    if (columns < count && columns > group)
        columns -= columns % group;

    TrackLayout layout{.size = {0, 0}};
    layout.boxes.reserve(count);
    for (qsizetype index = 0; index < count; ++index) {
        const qsizetype row = index / columns;
        const QRectF box(leftOf(index % columns), row * (side + gap), side, side);
        layout.boxes.append(box);
        layout.size = layout.size.expandedTo({box.right(), box.bottom()});
    }
    return layout;
}

/// Turns smoothing on, and leaves the painter as it was found.
class Smoothing {
public:
    explicit Smoothing(QPainter& painter) : m_painter(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~Smoothing() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Smoothing)

private:
    QPainter& m_painter;
};

/// Lines on a screen are whole pixels wide, which keeps small boxes crisp at every display scale.
struct Outline {
    QRectF edge;
    qreal width = 0;
};

Outline outlineOf(const QPainter& painter, const QRectF& box) {
    const qreal width = box.height() * (box.height() > 24 ? 0.04 : 0.07);
    const QTransform toDevice = painter.deviceTransform();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.isRotating())
        return {box, width};
    const QRectF pixels = toDevice.mapRect(box);
    const QRect snapped(pixels.topLeft().toPoint(), pixels.size().toSize());
    return {toDevice.inverted().mapRect(QRectF(snapped)), std::max(1, qRound(width * toDevice.m11())) / toDevice.m11()};
}

QRectF inset(const QRectF& rect, qreal by) {
    return rect.adjusted(by, by, -by, -by);
}

void strokeMark(QPainter& painter, const QRectF& box, Mark mark, const Ink& ink) {
    const QRectF inner = inset(box, box.height() * 0.24);
    painter.setPen(QPen(ink.mark, box.height() * (box.height() > 24 ? 0.085 : 0.11), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(inner.bottomLeft(), inner.topRight());
    if (mark == Mark::Cross)
        painter.drawLine(inner.topLeft(), inner.bottomRight());
}

void drawBox(QPainter& painter, const QRectF& box, std::optional<Mark> mark, const Ink& ink, bool overflow) {
    const auto [edge, line] = outlineOf(painter, box);
    const qreal radius = edge.height() * 0.11;
    const bool solid = mark == Mark::Fill && !overflow;
    QPen pen(overflow ? ink.overflow : solid ? ink.fill : ink.outline, line);
    if (overflow)
        pen.setDashPattern({2, 2.5});
    painter.setPen(pen);
    painter.setBrush(solid ? QBrush(ink.fill) : QBrush());
    painter.drawRoundedRect(inset(edge, line / 2), radius, radius);
    if (mark == Mark::Fill && overflow)
        painter.fillRect(inset(edge, edge.height() * 0.2), ink.fill);
    else if (mark && !solid)
        strokeMark(painter, edge, *mark, ink);
}

void paintBar(QPainter& painter, const QRectF& line, const Track& track, const Ink& ink) {
    const qreal perBox = line.width() / (track.maximum + track.overflow());
    const Smoothing smoothing(painter);
    drawBox(painter, line, std::nullopt, ink, track.overflow() > 0);
    QRectF part(line.topLeft(), QSizeF(0, line.height()));
    for (const Mark mark : worstFirst) {
        if (track.marks[mark] == 0)
            continue;
        part = {part.topRight(), QSizeF(perBox * track.marks[mark], line.height())};
        painter.save();
        painter.setClipRect(part, Qt::IntersectClip);
        if (mark == Mark::Fill)
            drawBox(painter, line, mark, ink, false);
        const qreal step = line.height() * 0.7;
        for (int index = 0; mark != Mark::Fill && index * step < part.width(); ++index)
            strokeMark(painter, {part.left() + (index - 0.2) * step, part.top(), line.height(), line.height()}, mark,
                       ink);
        painter.restore();
    }
}

StampLook lookOf(StampLook::Shape shape, int marking, const Ink& ink) {
    return {shape, marking, {ink.outline.rgba(), ink.mark.rgba(), ink.fill.rgba(), ink.overflow.rgba()}};
}

void stampBox(QPainter& painter, const QRectF& box, std::optional<Mark> mark, const Ink& ink, bool overflow) {
    using enum StampLook::Shape;
    paintStamped(painter, outlineOf(painter, box).edge,
                 lookOf(overflow ? OverflowBox : Box, mark ? int(*mark) : -1, ink),
                 [&](QPainter& on, const QRectF& rect) { drawBox(on, rect, mark, ink, overflow); });
}

QPen dotPen(qreal dot, bool filled, const Ink& ink) {
    return {filled ? ink.mark : ink.outline, dot * 0.085};
}

QPainterPath onWholeNumbers(QPainterPath path) {
    for (int index = 0; index < path.elementCount(); ++index)
        path.setElementPositionAt(index, std::round(path.elementAt(index).x), std::round(path.elementAt(index).y));
    return path;
}

} // namespace

Ink screenInk() {
    const Colors& c = colors();
    return {.outline = c.outline, .mark = c.text, .fill = c.wound, .overflow = c.warning};
}

Ink paperInk() {
    return {.outline = Qt::black, .mark = Qt::black, .fill = Qt::black, .overflow = Qt::black};
}

TrackLayout layoutTrack(qsizetype count, qreal box, qreal width) {
    return layoutInGroups(count, box, width, 3, boxGap);
}

TrackLayout layoutTrack(const Track& track, qreal box, qreal width) {
    return layoutTrack(track.maximum + track.overflow(), box, width);
}

void paintBox(QPainter& painter, const QRectF& box, std::optional<Mark> mark, const Ink& ink, bool overflow) {
    const Smoothing smoothing(painter);
    stampBox(painter, box, mark, ink, overflow);
}

QSizeF paintTrack(QPainter& painter, const QPointF& topLeft, const Track& track, qreal box, qreal width,
                  const Ink& ink) {
    const Boxes boxes = boxesOf(track);
    const TrackLayout layout = layoutTrack(boxes.size(), box, width);
    const Smoothing smoothing(painter);
    for (qsizetype index = 0; index < boxes.size(); ++index)
        stampBox(painter, layout.boxes[index].translated(topLeft), boxes[index], ink, index >= track.maximum);
    return layout.size;
}

QList<QRectF> boxesInLine(const QRectF& line, const Track& track) {
    constexpr int shrinkSteps = 5;
    for (int step = 0; step <= shrinkSteps; ++step) {
        const qreal exact = line.height() * (1 - (1 - smallestShrink) * step / shrinkSteps);
        const qreal box = exact >= 8 ? std::floor(exact) : exact;
        if ((track.maximum + track.overflow()) * box > line.width())
            continue;
        TrackLayout layout = layoutTrack(track, box, line.width());
        if (layout.size.height() > box)
            continue;
        for (QRectF& rect : layout.boxes)
            rect.translate(line.left(), line.center().y() - box / 2);
        return layout.boxes;
    }
    return {};
}

qreal paintTrackInLine(QPainter& painter, const QRectF& line, const Track& track, const Ink& ink) {
    if (const QList<QRectF> boxes = boxesInLine(line, track); !boxes.isEmpty())
        return paintTrack(painter, boxes.first().topLeft(), track, boxes.first().height(), line.width(), ink).width();
    if (line.width() > 0 && track.maximum + track.overflow() > 0)
        paintBar(painter, line, track, ink);
    return line.width();
}

TrackLayout layoutDots(int count, qreal dot, qreal width) {
    return layoutInGroups(count, dot, width, 5, dotGap);
}

void paintDot(QPainter& painter, const QRectF& dot, bool filled, const Ink& ink) {
    const Smoothing smoothing(painter);
    paintStamped(painter, dot, lookOf(StampLook::Shape::Dot, filled, ink), [&](QPainter& on, const QRectF& rect) {
        on.setPen(dotPen(rect.height(), filled, ink));
        on.setBrush(filled ? QBrush(ink.mark) : QBrush());
        on.drawEllipse(inset(rect, on.pen().widthF() / 2));
    });
}

QSizeF paintDots(QPainter& painter, const QPointF& topLeft, int value, int count, qreal dot, qreal width,
                 const Ink& ink) {
    const TrackLayout layout = layoutDots(count, dot, width);
    // A PDF spells out any fraction to nine digits, and dots are most of a sheet's curves.
    constexpr qreal fine = 50;
    const QTransform toFine = QTransform::fromScale(fine, fine).translate(topLeft.x(), topLeft.y());
    const Smoothing smoothing(painter);
    painter.scale(1 / fine, 1 / fine);
    for (const bool filled : {true, false}) {
        const QPen pen = dotPen(dot * fine, filled, ink);
        QPainterPath dots;
        for (int index = 0; index < count; ++index)
            if ((index < value) == filled)
                dots.addEllipse(inset(toFine.mapRect(layout.boxes[index]), pen.widthF() / 2));
        if (dots.isEmpty())
            continue;
        painter.setPen(pen);
        painter.setBrush(filled ? QBrush(ink.mark) : QBrush());
        painter.drawPath(onWholeNumbers(dots));
    }
    return layout.size;
}

} // namespace scarbook
