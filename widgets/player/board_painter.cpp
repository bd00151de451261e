#include "widgets/player/board_painter.h"

#include "widgets/actions/dice_faces.h"
#include "widgets/theme/theme.h"
#include "widgets/track/dial_painter.h"

#include <QPainter>

namespace scarbook {
namespace {

// In heights of one line's card.
constexpr qreal titleHeight = 0.55;
constexpr qreal narrowestCard = 4.6;
constexpr qreal widestCard = 9;
constexpr qreal columnGap = 0.25;

struct BoardGrid {
    qsizetype rows = 1;
    qsizetype columns = 1;
    qreal unit = 0; ///< the height of a card
};

qsizetype columnsFor(const BoardSection& section, qsizetype rows) {
    return (section.lines.size() + rows - 1) / rows;
}

/// Each section begins a column, and runs on into further ones if that lets everything be larger.
BoardGrid bestGrid(const PlayerBoard& board, const QSizeF& room) {
    constexpr int fewestRows = 4;
    BoardGrid best;
    for (qsizetype rows = fewestRows; rows <= BoardSection::mostLines; ++rows) {
        qsizetype columns = 0;
        for (const BoardSection& section : board.sections)
            columns += columnsFor(section, rows);
        const qreal unit =
            std::min(room.height() / (rows + titleHeight), room.width() / columns / (narrowestCard + columnGap));
        // A column fewer is worth slightly smaller type.
        if (unit > best.unit * (columns < best.columns ? 0.85 : 1))
            best = {rows, columns, unit};
    }
    return best;
}

/// Returns the width that the text took.
qreal drawBoardText(QPainter& painter, const QRectF& line, Qt::Alignment side, const QString& text, TextStyle style,
                    qreal size, const QColor& color) {
    QFont font = fontOf(style);
    font.setPixelSize(std::max(1, qRound(size)));
    painter.setFont(font);
    painter.setPen(color);
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, line.width());
    painter.drawText(line, int(side | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
    return metrics.horizontalAdvance(shown);
}

void paintBoardLine(QPainter& painter, const QRectF& cell, const BoardLine& line) {
    const Colors& c = colors();
    const qreal unit = cell.height();
    const QRectF card = cell.adjusted(0, 0, 0, -0.09 * unit).toRect();
    paintPanel(painter, card, line.acting ? c.selection : c.panel, line.acting ? c.heading : c.border, 0.09 * unit);
    if (line.acting) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(c.heading);
        const QPolygonF arrow{QPointF(0, -0.17 * unit), QPointF(0.17 * unit, 0), QPointF(0, 0.17 * unit)};
        painter.drawPolygon(arrow.translated(card.left(), card.center().y()));
    }

    // The name, under it all that is known of the wounds, and under that whatever is running.
    const QRectF inner = card.adjusted(0.27 * unit, 0.06 * unit, -0.2 * unit, -0.06 * unit);
    const qreal room = line.effects.isEmpty() ? unit : 0.8 * unit;
    QRectF top(inner.topLeft(), QSizeF(inner.width(), line.condition.isEmpty() ? inner.height() : 0.45 * room));
    if (line.reserve)
        top.setRight(
            top.right() - 0.15 * unit -
            drawBoardText(painter, top, Qt::AlignRight, line.reserve->text(), TextStyle::Body, 0.2 * unit, c.text));
    drawBoardText(painter, top, Qt::AlignLeft, line.name, TextStyle::Title, 0.36 * room, c.text);
    QRectF bottom(inner.left(), top.bottom() + 0.02 * unit, inner.width(), 0.24 * room);
    drawBoardText(painter, {bottom.bottomLeft() + QPointF(0, 0.03 * unit), inner.bottomRight()}, Qt::AlignLeft,
                  line.effects.join(QStringLiteral("  ·  ")), TextStyle::Body, 0.18 * unit, c.heading);
    const qreal taken = drawBoardText(painter, bottom, line.track ? Qt::AlignRight : Qt::AlignLeft, line.condition,
                                      TextStyle::Body, 0.22 * unit, c.muted);
    bottom.setRight(bottom.right() - taken - 0.15 * unit);
    if (line.track)
        paintTrackInLine(painter, bottom, *line.track, screenInk());
}

void paintLastRoll(QPainter& painter, QRectF line, const BoardRoll& last) {
    const Colors& c = colors();
    const qreal unit = line.height();
    const QRectF half(line.topLeft(), QSizeF(line.width() / 2.5, unit));
    line.setLeft(line.left() + 0.4 * unit +
                 drawBoardText(painter, half, Qt::AlignLeft, last.title(), TextStyle::Title, 0.55 * unit, c.text));
    line.setRight(line.right() - 0.4 * unit -
                  drawBoardText(painter, line, Qt::AlignRight, last.result, TextStyle::Title, 0.7 * unit, c.heading));
    const Faces& faces = last.roll.faces;
    const qreal step = std::min(unit, line.width() / std::max<qsizetype>(1, faces.size()));
    painter.setRenderHint(QPainter::Antialiasing);
    for (int die = 0; die < faces.size(); ++die)
        DiceFaces::paintDie(
            painter,
            {line.right() - (faces.size() - die) * step, line.center().y() - 0.43 * step, 0.86 * step, 0.86 * step},
            last.roll.kind, faces[die], last.roll.dropped == die);
}

/// As many as can be read from across a room, side by side.
void paintClocks(QPainter& painter, const QRectF& line, const QList<ProgressClock>& clocks) {
    constexpr qsizetype mostPlaces = 4;
    const qreal unit = line.height();
    const qsizetype places = std::min(clocks.size(), mostPlaces);
    const qsizetype shown = clocks.size() > places ? places - 1 : places;
    const qreal width = std::min(line.width() / places, 6 * unit);
    QRectF place(line.center().x() - places * width / 2, line.top(), width, unit);
    for (const ProgressClock& clock : clocks.first(shown)) {
        paintDial(painter, {place.topLeft(), QSizeF(unit, unit)}, clock.segments, clock.filled, screenInk());
        drawBoardText(painter, place.adjusted(1.15 * unit, 0, -0.2 * unit, 0), Qt::AlignLeft, clock.name,
                      TextStyle::Title, 0.42 * unit, colors().text);
        place.translate(width, 0);
    }
    if (shown < clocks.size())
        drawBoardText(painter, place, Qt::AlignLeft, Words::tr("and %n more", nullptr, int(clocks.size() - shown)),
                      TextStyle::Body, 0.3 * unit, colors().muted);
}

} // namespace

void paintBoard(QPainter& painter, const QRectF& area, const PlayerBoard& board) {
    const Colors& c = colors();
    const qreal scale = std::min(area.width() / 16, area.height() / 9);
    const qreal margin = 0.45 * scale;
    // The roll's line is kept free, so that nothing jumps when the first one comes.
    const QRectF footer(area.left() + margin, area.bottom() - margin - 0.8 * scale, area.width() - 2 * margin,
                        0.8 * scale);
    const QRectF dials = footer.translated(0, -0.9 * scale);
    if (!board.clocks.isEmpty())
        paintClocks(painter, dials, board.clocks);
    if (board.sections.isEmpty()) {
        drawBoardText(painter, area, Qt::AlignHCenter, board.clock, TextStyle::Title, 1.1 * scale, c.text);
        return;
    }
    const QRectF header(area.left() + margin, area.top() + margin / 2, area.width() - 2 * margin, scale);
    drawBoardText(painter, header, Qt::AlignLeft, board.clock, TextStyle::Title, 0.6 * scale, c.text);
    drawBoardText(painter, header, Qt::AlignRight, board.round, TextStyle::Title, 0.6 * scale, c.heading);
    if (board.lastRoll)
        paintLastRoll(painter, footer, *board.lastRoll);

    const QRectF room(header.bottomLeft(), (board.clocks.isEmpty() ? footer : dials).topRight());
    const auto [rows, columns, unit] = bestGrid(board, room.size());
    const qreal gap = columnGap * unit;
    const qreal width = std::min((room.width() + gap) / columns - gap, widestCard * unit);
    qreal left = room.center().x() - (columns * (width + gap) - gap) / 2;
    for (const BoardSection& section : board.sections) {
        const qsizetype own = columnsFor(section, rows);
        const QRectF title(left, room.top(), own * (width + gap) - gap, titleHeight * unit);
        drawBoardText(painter, title, Qt::AlignLeft, section.title, TextStyle::Heading, 0.3 * unit, c.heading);
        if (section.more > 0)
            drawBoardText(painter, title, Qt::AlignRight, Words::tr("and %n more", nullptr, section.more),
                          TextStyle::Body, 0.22 * unit, c.muted);
        const qsizetype evenRows = (section.lines.size() + own - 1) / own;
        for (qsizetype index = 0; index < section.lines.size(); ++index) {
            const qsizetype column = index / evenRows;
            paintBoardLine(painter,
                           {left + column * (width + gap), title.bottom() + index % evenRows * unit, width, unit},
                           section.lines[index]);
        }
        left += own * (width + gap);
    }
}

} // namespace scarbook
