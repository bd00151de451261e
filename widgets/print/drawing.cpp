#include "widgets/print/drawing.h"

#include "widgets/track/dial_painter.h"

#include <QPainter>

namespace scarbook {
namespace {

constexpr qreal largeBox = 18;

QPen penFor(Stroke stroke) {
    const auto pen = [](QRgb color, qreal width) { return QPen(QColor(color), width, Qt::SolidLine, Qt::FlatCap); };
    switch (stroke) {
    case Stroke::Writing: return pen(0xffb4b4b4, 0.4);
    case Stroke::Thin: return pen(greyInk, 0.5);
    case Stroke::Accent: return pen(redInk, 0.5);
    case Stroke::Heavy: return pen(redInk, 1.5);
    case Stroke::Cut: break;
    }
    QPen dashed = pen(0xff888888, 0.5);
    dashed.setDashPattern({8, 6});
    return dashed;
}

/// Draws text that follows in the same font and ink at one go, since a PDF repeats its settings for each.
class GlyphBatch {
public:
    explicit GlyphBatch(QPainter& painter) : m_painter(painter) {}

    void add(const QPoint& at, const QGlyphRun& run, QRgb color) {
        if (run.rawFont() != m_font || color != m_color)
            draw();
        m_font = run.rawFont();
        m_color = color;
        m_glyphs += run.glyphIndexes();
        for (const QPointF& position : run.positions())
            m_positions.append(at + position);
    }

    void draw() {
        if (m_glyphs.isEmpty())
            return;
        QGlyphRun all;
        all.setRawFont(m_font);
        all.setGlyphIndexes(std::exchange(m_glyphs, {}));
        all.setPositions(std::exchange(m_positions, {}));
        m_painter.setPen(QColor(m_color));
        m_painter.drawGlyphRun({}, all);
    }

private:
    QPainter& m_painter;
    QRawFont m_font;
    QRgb m_color = blackInk;
    QList<quint32> m_glyphs;
    QList<QPointF> m_positions;
};

} // namespace

void Drawing::text(const QPointF& at, const TextLine& line, Qt::AlignmentFlag align) {
    const qreal shift = align == Qt::AlignRight ? line.width : align == Qt::AlignHCenter ? line.width / 2 : 0;
    if (!line.runs.isEmpty())
        m_texts.emplace_back(at - QPointF(shift, 0), line);
}

void Drawing::text(const QPointF& at, const TextLines& lines, qreal leading, Qt::AlignmentFlag align) {
    for (qsizetype index = 0; index < lines.size(); ++index)
        text(at + QPointF(0, index * leading), lines[index], align);
}

void Drawing::text(const QPointF& leftMiddle, const FittedText& fitted) {
    const qreal firstBaseline = fitted.type.size * 0.95 - fitted.height() / 2;
    text(leftMiddle + QPointF(0, firstBaseline), fitted.lines, fitted.type.leading());
}

void Drawing::rule(const QLineF& line, Stroke stroke) {
    m_rules.emplace_back(line, stroke);
}

void Drawing::frame(const QRectF& rect) {
    m_shapes.emplace_back(rect.topLeft(), [size = rect.size()](QPainter& painter) {
        painter.setPen(penFor(Stroke::Thin));
        painter.drawRoundedRect(QRectF({}, size), 2.5, 2.5);
    });
}

void Drawing::picture(const QRectF& rect, const QImage& image) {
    m_shapes.emplace_back(rect.topLeft(), [edge = QRectF({}, rect.size()), image](QPainter& painter) {
        painter.drawImage(edge, image);
        painter.setPen(penFor(Stroke::Thin));
        painter.drawRect(edge);
    });
}

void Drawing::box(const QRectF& rect, std::optional<Mark> mark, bool overflow) {
    m_shapes.emplace_back(rect.topLeft(), [size = rect.size(), mark, overflow](QPainter& painter) {
        // The painter gives large boxes finer lines, and on paper a box of this size is a large one.
        const qreal magnified = size.height() >= largeBox ? 2 : 1;
        painter.scale(1 / magnified, 1 / magnified);
        paintBox(painter, {{}, size * magnified}, mark, paperInk(), overflow);
    });
}

QSizeF Drawing::track(const QPointF& topLeft, const Track& track, qreal box, qreal width) {
    m_shapes.emplace_back(topLeft, [=](QPainter& painter) { paintTrack(painter, {}, track, box, width, paperInk()); });
    return layoutTrack(track, box, width).size;
}

qreal Drawing::trackWithin(const QRectF& room, const Track& track, qreal box) {
    constexpr qreal smallestBox = 4;
    for (int halves = int(box * 2); halves >= smallestBox * 2; --halves)
        if (layoutTrack(track, halves / 2.0, room.width()).size.height() <= room.height())
            return this->track(room.topLeft(), track, halves / 2.0, room.width()).height();
    m_shapes.emplace_back(room.topLeft(), [line = QRectF(0, 0, room.width(), box), track](QPainter& painter) {
        paintTrackInLine(painter, line, track, paperInk());
    });
    return box;
}

QSizeF Drawing::dots(const QPointF& topRight, int value, int count, qreal dot, qreal width) {
    const QSizeF size = layoutDots(count, dot, width).size;
    m_shapes.emplace_back(topRight - QPointF(size.width(), 0),
                          [=](QPainter& painter) { paintDots(painter, {}, value, count, dot, width, paperInk()); });
    return size;
}

void Drawing::dial(const QRectF& circle, int segments, int filled) {
    m_shapes.emplace_back(circle.topLeft(), [size = circle.size(), segments, filled](QPainter& painter) {
        paintDial(painter, {{}, size}, segments, filled, paperInk());
    });
}

void Drawing::add(const Drawing& other, const QPointF& at) {
    for (const auto& [place, line] : other.m_texts)
        m_texts.emplace_back(place + at, line);
    for (const auto& [line, stroke] : other.m_rules)
        m_rules.emplace_back(line.translated(at), stroke);
    for (const auto& [place, shape] : other.m_shapes)
        m_shapes.emplace_back(place + at, shape);
}

void Drawing::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.setBrush(Qt::NoBrush);
    const QTransform page = painter.transform();
    const QTransform grid = QTransform(page).scale(1.0 / glyphUnitsPerPoint, 1.0 / glyphUnitsPerPoint);
    const auto onGrid = [](const QPointF& point) { return (point * glyphUnitsPerPoint).toPoint(); };

    std::map<Stroke, QList<QLine>> rules;
    for (const auto& [line, stroke] : m_rules)
        rules[stroke].append({onGrid(line.p1()), onGrid(line.p2())});
    painter.setTransform(grid);
    for (const auto& [stroke, lines] : rules) {
        QPen pen = penFor(stroke);
        pen.setWidthF(pen.widthF() * glyphUnitsPerPoint);
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    painter.setPen(Qt::NoPen);

    for (const auto& [place, shape] : m_shapes) {
        painter.setTransform(QTransform(page).translate(place.x(), place.y()));
        shape(painter);
    }

    painter.setTransform(grid);
    GlyphBatch batch(painter);
    for (const auto& [place, line] : m_texts)
        for (const QGlyphRun& run : line.runs)
            batch.add(onGrid(place), run, line.color);
    batch.draw();
    painter.restore();
}

} // namespace scarbook
