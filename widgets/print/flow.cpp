#include "widgets/print/flow.h"

#include "widgets/controls/reading_order.h"

#include <list>
#include <ranges>

namespace scarbook {
namespace {

constexpr qreal columnGap = 18;
constexpr qreal bandGap = 9;
constexpr qreal leastBandGap = 2;
constexpr qreal headingHeight = 19;
constexpr qreal roundingSlack = 0.01;
/// A band lower than this moves to the next page whole, and a higher one starts only where it has half as much.
constexpr qreal smallBand = 7 * linePitch;

int columnsOf(const Section& section) {
    return section.snakes ? section.span : 1;
}

/// The end of the rows from `first` that go into one column.
std::size_t columnEnd(const Rows& rows, std::size_t first, qreal height) {
    std::size_t end = first;
    for (; end < rows.size() && rows[end].height <= height + roundingSlack; ++end)
        height -= rows[end].height;
    std::size_t kept = end;
    while (kept > first && kept < rows.size() && rows[kept - 1].keepWithNext)
        --kept;
    return kept > first ? kept : end;
}

/// The least height that holds the rows from `first`, in columns of about the same length. Past `enough`, any height
/// that is more will do.
qreal heightNeeded(const Section& section, std::size_t first, qreal enough) {
    qreal total = 0;
    qreal highest = 0;
    for (std::size_t index = first; index < section.rows.size(); ++index) {
        total += section.rows[index].height;
        highest = std::max(highest, section.rows[index].height);
        if (total / columnsOf(section) > enough)
            return total;
    }
    for (qreal height = std::max(highest, std::ceil(total / columnsOf(section)));; ++height) {
        std::size_t end = first;
        for (int column = 0; column < columnsOf(section); ++column)
            end = columnEnd(section.rows, end, height);
        if (end == section.rows.size())
            return height;
    }
}

/// How much of a band is still to be placed.
class BandCursor {
public:
    BandCursor(Press& press, const Band& band) : m_press(press), m_band(band), m_next(band.sections.size()) {
        measure();
    }

    qreal height() const { return m_headingHeight + m_bodyHeight + m_spareLines * linePitch; }
    qreal heightToBegin() const { return m_headingHeight + m_firstRowHeight; }
    bool isDone() const {
        for (std::size_t index = 0; index < m_next.size(); ++index)
            if (m_next[index] < m_band.sections[index].rows.size())
                return false;
        return true;
    }

    /// False once it has all that it would like.
    bool takeSpareLine() {
        const bool wanted = m_spareLines < m_band.spareLines;
        m_spareLines += int(wanted);
        return wanted;
    }

    /// Places as much as goes into `height`, and fills what is left of that with spare rows.
    void place(Drawing& page, qreal top, qreal height) {
        qreal left = m_press.area().left();
        for (std::size_t index = 0; index < m_next.size(); ++index) {
            const Section& section = m_band.sections[index];
            page.add(m_headings[index].drawing, {left, top + m_headingHeight - m_headings[index].height});
            for (int column = 0; column < columnsOf(section); ++column) {
                const qreal x = left + column * (widthOfColumns(m_press, 1) + columnGap);
                std::size_t end = columnEnd(section.rows, m_next[index], height - m_headingHeight);
                // Even a row that is higher than the page must go somewhere.
                if (column == 0)
                    end = std::clamp(m_next[index] + 1, end, section.rows.size());
                placeColumn(page, section, m_next[index], end, {x, top + m_headingHeight}, top + height);
                m_next[index] = end;
            }
            left += widthOfColumns(m_press, section.span) + columnGap;
        }
        m_continued = true;
        if (!isDone())
            measure();
    }

private:
    void measure() {
        m_headings.clear();
        m_headingHeight = 0;
        m_bodyHeight = linePitch;
        m_firstRowHeight = 0;
        for (std::size_t index = 0; index < m_next.size(); ++index) {
            const Section& section = m_band.sections[index];
            const QString title =
                m_continued ? fill(Words::tr("%1, continued"), isolated(section.title)) : section.title;
            m_headings.push_back(headingRow(m_press, title, section.aside, widthOfColumns(m_press, section.span)));
            m_headingHeight = std::max(m_headingHeight, m_headings.back().height);
            m_bodyHeight = std::max(m_bodyHeight, heightNeeded(section, m_next[index], m_press.area().height()));
            if (m_next[index] < section.rows.size())
                m_firstRowHeight = std::max(m_firstRowHeight, section.rows[m_next[index]].height);
        }
    }

    static void placeColumn(Drawing& page, const Section& section, std::size_t first, std::size_t end, QPointF at,
                            qreal bottom) {
        for (std::size_t index = first; index < end; ++index) {
            page.add(section.rows[index].drawing, at);
            at.ry() += section.rows[index].height;
        }
        // Counted from the bottom, so that the lines of neighbouring columns are level. The first may be a little low.
        constexpr qreal squeeze = 3;
        if (section.spare && end == section.rows.size())
            for (int line = int((bottom - at.y() + squeeze) / section.spare->height); line > 0; --line)
                page.add(section.spare->drawing, {at.x(), bottom - line * section.spare->height});
    }

    Press& m_press;
    const Band& m_band;
    std::vector<std::size_t> m_next; ///< for each section, its first row that is not placed yet
    Rows m_headings;
    qreal m_headingHeight = 0;
    qreal m_bodyHeight = 0;
    qreal m_firstRowHeight = 0;
    int m_spareLines = 0;
    bool m_continued = false;
};

using Cursors = std::list<BandCursor>;

qreal heightOf(const Cursors& bands, qreal gap) {
    qreal height = -gap;
    for (const BandCursor& band : bands)
        height += band.height() + gap;
    return height;
}

/// Where that saves a second page, leaves out bands of empty lines and sets the rest closer. Returns the gap.
qreal crowdInto(Cursors& bands, qreal height) {
    if (heightOf(bands, bandGap) <= height)
        return bandGap;
    Cursors kept = bands;
    for (auto band = kept.end(); band != kept.begin() && heightOf(kept, bandGap) > height;)
        if ((--band)->isDone())
            band = kept.erase(band);
    if (kept.size() < 2 || heightOf(kept, leastBandGap) > height)
        return bandGap;
    bands = std::move(kept);
    return std::min(bandGap, (height - heightOf(bands, 0)) / qreal(bands.size() - 1));
}

/// Deals whole lines of `room` to the bands that want them, a line each in turn, and takes them out of `room`.
void dealSpareLines(Cursors& bands, qreal& room) {
    for (bool wanted = true; wanted;) {
        wanted = false;
        for (BandCursor& band : std::views::reverse(bands)) {
            if (room >= linePitch && band.takeSpareLine()) {
                room -= linePitch;
                wanted = true;
            }
        }
    }
}

} // namespace

void append(Rows& rows, Rows more) {
    rows.insert(rows.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

Rows unsplit(Rows rows) {
    Row whole{.height = 0};
    for (const Row& row : rows) {
        whole.drawing.add(row.drawing, {0, whole.height});
        whole.height += row.height;
        whole.keepWithNext = row.keepWithNext;
        if (whole.height > smallBand)
            return rows;
    }
    return {std::move(whole)};
}

qreal widthOfColumns(const Press& press, int count) {
    return (press.area().width() + columnGap) * count / sheetColumns - columnGap;
}

Row headingRow(Press& press, const QString& title, const QString& aside, qreal width) {
    constexpr qreal space = 6;
    const TextLine note = press.line(aside, {Face::Sans, 8});
    const qreal ruleEnd = width - (aside.isEmpty() ? 0 : note.width + space);
    const FittedText words = press.fitted(title, headingType, {ruleEnd, 3 * headingType.leading()});

    Row row{.height = headingHeight + words.height() - words.type.leading()};
    const qreal baseline = row.height - 5;
    row.drawing.text({0, headingHeight - 5}, words.lines, words.type.leading());
    row.drawing.text({width, baseline}, note, Qt::AlignRight);
    if (const qreal ruleStart = words.lines.value(words.lines.size() - 1).width + space; ruleStart < ruleEnd)
        row.drawing.rule(ruleStart, ruleEnd, baseline - 3, Stroke::Accent);
    return row;
}

Pages flowBands(Press& press, const std::vector<Band>& bands, const PageOpener& openPage) {
    const qreal bottom = press.area().bottom();
    Pages pages(1);
    qreal y = openPage(pages.back(), true);
    const auto turnPage = [&] { y = openPage(pages.emplace_back(), false); };

    Cursors cursors;
    for (const Band& band : bands)
        cursors.emplace_back(press, band);
    qreal gap = crowdInto(cursors, bottom - y);
    qreal room = bottom - y - heightOf(cursors, gap);
    dealSpareLines(cursors, room);
    gap += std::max(0.0, room) / qreal(cursors.size());

    for (BandCursor& cursor : cursors) {
        const auto fits = [&] { return y + cursor.height() <= bottom + roundingSlack; };
        if (!fits() && cursor.isDone())
            continue; // Empty lines are not worth a page.
        if (!fits() && (cursor.height() < smallBand || bottom - y < std::max(smallBand / 2, cursor.heightToBegin())))
            turnPage();
        while (!fits()) {
            cursor.place(pages.back(), y, bottom - y);
            y = bottom;
            if (cursor.isDone())
                break;
            turnPage();
        }
        if (y >= bottom)
            continue;
        qreal height = cursor.height();
        if (&cursor == &cursors.back())
            height += std::floor((bottom - y - height + roundingSlack) / linePitch) * linePitch;
        cursor.place(pages.back(), y, height);
        y += height + gap;
    }
    return pages;
}

} // namespace scarbook
