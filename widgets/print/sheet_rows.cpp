#include "widgets/print/sheet_rows.h"

#include "widgets/controls/reading_order.h"
#include "widgets/track/track_painter.h"

namespace scarbook {
namespace {

constexpr qreal rowBaseline = 12.25;
constexpr qreal noteBaseline = 4.75;
constexpr qreal markSide = 8;
constexpr qreal markTop = 5;
constexpr qreal nameSpace = 5;
constexpr Type proseType{Face::Serif, 10.5};

Row namedRow(Press& press, const QString& name, qreal width) {
    const TextLines lines = press.wrapped(name, bodyType, width);
    Row row{.height = linePitch + std::max<qsizetype>(0, lines.size() - 1) * bodyType.leading()};
    row.drawing.text({0, rowBaseline}, lines, bodyType.leading());
    return row;
}

Row underlined(Row row, qreal width) {
    row.drawing.rule(0, width, row.height, Stroke::Writing);
    return row;
}

Rows rowsOfLines(const TextLines& lines, qreal width, qreal height, qreal baseline) {
    Rows rows;
    for (const TextLine& line : lines)
        rows.emplace_back(Row{.height = height})
            .drawing.text({line.rightToLeft ? width - line.width : 0, baseline}, line);
    return rows;
}

/// A short note stays with its row; a long one may run on into another column.
Rows withNote(Press& press, qreal width, Row first, const QString& note, const Type& type = smallType,
              const Rows& further = {}) {
    constexpr std::size_t keptTogether = 4;
    Rows rows;
    rows.push_back(std::move(first));
    append(rows, rowsOfLines(press.wrapped(note, type, width), width, type.leading(), noteBaseline));
    for (std::size_t index = 0; index + 1 < std::min(rows.size(), keptTogether); ++index)
        rows[index].keepWithNext = true;
    // A last line does not begin a column alone.
    if (rows.size() > 1)
        rows[rows.size() - 2].keepWithNext = true;
    // These have their baseline lower in the row than a note has.
    if (!further.empty()) {
        rows.back().height -= 2;
        append(rows, further);
        rows.back().height += 3;
    }
    rows.back() = underlined(std::move(rows.back()), width);
    return rows;
}

} // namespace

Row ruledRow(qreal width) {
    return underlined({}, width);
}

Rows ratingRows(Press& press, qreal width, const QString& name, int value, int count, const QString& note) {
    const qreal dotsWidth = width * 0.7;
    const bool crowded =
        count > 5 &&
        press.line(name, bodyType).width + nameSpace + layoutDots(count, markSide, dotsWidth).size.width() > width;
    const qreal dot = crowded ? markSide - 1.5 : markSide;
    Drawing dots;
    const QSizeF size =
        dots.dots({width, markTop + (markSide - dot) / 2}, value, count, dot, dotsWidth * dot / markSide);
    Row row = namedRow(press, name, width - size.width() - nameSpace);
    row.height = std::max(row.height, linePitch - dot + size.height());
    row.drawing.add(dots, {});
    return withNote(press, width, std::move(row), note);
}

Rows entryRows(Press& press, qreal width, const QString& name, const QString& terms, const QString& text,
               const QList<PlayNote>& notes) {
    constexpr Type textType{Face::Sans, smallType.size};
    const TextLines names = press.wrapped(name, strongType, width);
    const TextLines details = press.wrapped(terms, smallType, width);
    const qreal below = rowBaseline + (names.size() - 1) * strongType.leading() + smallType.leading();
    Row first{.height = below + details.size() * smallType.leading() - noteBaseline};
    first.drawing.text({0, rowBaseline}, names, strongType.leading());
    first.drawing.text({0, below}, details, smallType.leading());
    return unsplit(withNote(press, width, std::move(first), text, textType, noteRows(press, width, notes)));
}

Rows noteRows(Press& press, qreal width, const QList<PlayNote>& notes, qreal size) {
    const qreal leading = size * 1.2;
    Rows rows;
    for (const PlayNote& note : notes) {
        const Type type{Face::Sans, size, note.kind == PlayNote::Kind::Result ? blackInk : greyInk};
        const TextLine lead = press.elided(note.lead, {Face::SansBold, size, type.color}, width * 0.7).value(0);
        const qreal indent = note.lead.isEmpty() ? 0 : lead.width + size / 2;
        const QString text = note.text.simplified();
        const TextLines beside = press.wrapped(text, type, width - indent);
        if (beside.isEmpty())
            continue;
        const std::size_t start = rows.size();
        Row& first = rows.emplace_back(Row{.height = leading, .keepWithNext = beside.size() > 1});
        first.drawing.text({0, size}, lead);
        first.drawing.text({indent, size}, beside.first());
        if (beside.size() > 1)
            append(rows,
                   rowsOfLines(press.wrapped(restFrom(text, beside[1].start), type, width), width, leading, size));
        if (rows.size() > start + 1)
            rows[rows.size() - 2].keepWithNext = true;
        rows.back().height += size / 8;
    }
    return rows;
}

Row tileRow(Press& press, qreal width, const QList<std::pair<QString, QString>>& captionedFigures) {
    constexpr qreal gap = 7;
    constexpr qreal top = 3;
    const qreal each = (width + gap) / captionedFigures.size();
    Row row{.height = 3 * linePitch};
    QRectF tile(0, top, each - gap, row.height - top);
    for (const auto& [caption, figure] : captionedFigures) {
        row.drawing.frame(tile);
        row.drawing.text({tile.center().x(), top + 28}, press.line(figure, {Face::Serif, 24}), Qt::AlignHCenter);
        row.drawing.text({tile.center().x(), tile.bottom() - 7}, press.line(caption, captionType), Qt::AlignHCenter);
        tile.translate(each, 0);
    }
    return row;
}

Row tallyRow(Press& press, qreal width, const QString& name, int marked, int count) {
    // Each box stands under a dot of a row of ten.
    const TrackLayout ten = layoutDots(10, markSide, width);
    const TrackLayout layout = layoutDots(count, markSide, ten.size.width());
    const QPointF corner(width - ten.size.width(), markTop);
    Row row = namedRow(press, name, corner.x() - nameSpace);
    for (int index = 0; index < count; ++index)
        row.drawing.box(layout.boxes[index].translated(corner),
                        index < marked ? std::optional(Mark::Slash) : std::nullopt);
    row.height = std::max(row.height, linePitch - markSide + layout.size.height());
    return underlined(std::move(row), width);
}

Row tickRow(Press& press, qreal width, const QList<std::pair<QString, bool>>& ticks) {
    const qreal each = width / ticks.size();
    Row row;
    qreal left = 0;
    for (const auto& [name, ticked] : ticks) {
        const qreal indent = markSide + nameSpace;
        row.drawing.box({left, markTop, markSide, markSide}, ticked ? std::optional(Mark::Cross) : std::nullopt);
        row.drawing.text({left + indent, markTop + markSide / 2},
                         press.fitted(name, bodyType, {each - indent, linePitch}));
        left += each;
    }
    return underlined(std::move(row), width);
}

Rows figureRows(Press& press, qreal width, const QString& name, const QString& figure, const QString& note) {
    constexpr qreal figureWidth = 24;
    Row row = namedRow(press, name, width - figureWidth);
    row.drawing.text({width, rowBaseline + 1}, press.line(figure, {Face::SerifBold, 15}), Qt::AlignRight);
    return withNote(press, width, std::move(row), note);
}

Row remarkRow(Press& press, qreal width, const QString& text) {
    const TextLines lines = press.wrapped(text, smallType, width);
    Row row{.height = lines.size() * smallType.leading() + 4};
    row.drawing.text({0, smallType.leading() + 2}, lines, smallType.leading());
    return row;
}

Row captionRow(Press& press, const QString& text) {
    Row row{.height = 9, .keepWithNext = true};
    row.drawing.text({0, 7.5}, press.line(text, captionType));
    return row;
}

Rows ruledProseRows(Press& press, qreal width, const QString& text) {
    Rows rows = rowsOfLines(press.wrapped(text.trimmed(), proseType, width), width, linePitch, rowBaseline + 1);
    for (Row& row : rows)
        row = underlined(std::move(row), width);
    return rows;
}

Rows proseRows(Press& press, qreal width, const QString& text) {
    return rowsOfLines(press.wrapped(text.trimmed(), proseType, width), width, 14, 11);
}

Rows trackRows(qreal width, const Track& track) {
    const Boxes boxes = boxesOf(track);
    const qreal side = boxes.size() <= 9 ? 28 : boxes.size() <= 12 ? 23 : boxes.size() <= 45 ? 18 : 12;
    const qreal space = side / 6;
    const TrackLayout layout = layoutTrack(boxes.size(), side, width);
    Rows rows;
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        const qreal left = layout.boxes[index].left();
        if (left == 0)
            rows.push_back({.height = side + space});
        rows.back().drawing.box({left, space, side, side}, boxes[index], index >= track.maximum);
    }
    rows.back().height += 4;
    return rows;
}

Row keyRow(Press& press, qreal width, std::optional<Mark> mark, const QString& text, bool overflow) {
    constexpr Type type{Face::Sans, 8.25};
    const qreal indent = markSide + nameSpace;
    const TextLines lines = press.wrapped(text, type, width - indent);
    Row row{.height = lines.size() * type.leading() + 3};
    row.drawing.box({0, 3, markSide, markSide}, mark, overflow);
    row.drawing.text({indent, 10}, lines, type.leading());
    return row;
}

} // namespace scarbook
