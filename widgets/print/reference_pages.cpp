#include "widgets/print/reference_pages.h"

#include "model/coterie/coterie_sheet.h"
#include "model/powers/using.h"
#include "widgets/controls/reading_order.h"
#include "widgets/print/sheet_rows.h"
#include "widgets/print/sheet_sections.h"

namespace scarbook {
namespace {

Rows referenceRows(Press& press, const Entry& move, const QString& terms, const QList<PlayNote>& notes, qreal size) {
    constexpr Type nameType{Face::SerifBold, 10.5, redInk};
    const qreal width = widthOfColumns(press, 1);
    Rows rows{Row{.height = 14.5, .keepWithNext = true}};
    rows.back().drawing.text({0, 12}, press.elided(move.name, nameType, width), 0);
    append(rows, noteRows(press, width, {{{}, terms, PlayNote::Kind::Picks}}, size));
    append(rows, noteRows(press, width, QList<PlayNote>{{{}, withNumbers(move.text, nullptr)}} + notes, size));
    for (std::size_t index = 0; index < std::min<std::size_t>(3, rows.size()); ++index)
        rows[index].keepWithNext = true;
    return rows;
}

Pages movesInType(Press& press, qreal size, bool storytellerToo) {
    Rows rows = noteRows(press, widthOfColumns(press, 1), generalNotes(), size);
    PlayNotes writer;
    for (const Entry* move : press.job().rulebook.all(EntryKind::Move)) {
        QList<PlayNote> notes = writer.of(*move);
        if (!storytellerToo)
            notes.removeIf([](const PlayNote& note) { return note.kind == PlayNote::Kind::StorytellerPicks; });
        append(rows, referenceRows(press, *move, dotted(termsOf(*move)), notes, size));
    }
    const Section moves{.title = Words::tr("Moves"), .rows = std::move(rows)};
    return flowBands(press, {acrossThePage(moves, 0)},
                     [&press](Drawing& /*page*/, bool /*first*/) { return press.area().top() - 6; });
}

Section coterieStatsSection(Press& press, const std::optional<Coterie>& coterie) {
    QList<std::pair<QString, QString>> tiles;
    for (const CoterieStat stat : allOf<CoterieStat>())
        tiles.append({labelOf(stat), coterie ? signedNumeral(coterie->stats[stat]) : QString()});
    Section section{.title = Words::tr("Stats"), .span = sheetColumns};
    if (coterie && coterie->staked > 0)
        section.aside = fill(Words::tr("%1 Clout is at stake"), coterie->staked);
    const qreal width = widthOfColumns(press, sheetColumns);
    section.rows.push_back(tileRow(press, width, tiles));
    section.rows.back().height += 4;
    QList<PlayNote> notes;
    for (const Entry* stat : press.job().rulebook.all(EntryKind::CoterieStat))
        notes.append({stat->name, withNumbers(stat->text, nullptr)});
    append(section.rows, noteRows(press, width, notes));
    return section;
}

/// The last row is made up with empty Clocks, to be named by hand.
Section clocksSection(Press& press, QList<ProgressClock> clocks) {
    constexpr int across = 6;
    constexpr qreal side = 56;
    constexpr qreal nameHeight = 20;
    for (int spare = 0; clocks.size() % across != 0; ++spare)
        clocks.append(ProgressClock{.segments = 4 + 2 * (spare % 3)});
    const qreal each = widthOfColumns(press, sheetColumns) / across;
    Section section{.title = Words::tr("Clocks"), .span = sheetColumns};
    for (qsizetype index = 0; index < clocks.size(); ++index) {
        const ProgressClock& clock = clocks[index];
        if (index % across == 0)
            section.rows.push_back({.height = side + nameHeight + 9});
        Drawing& row = section.rows.back().drawing;
        const qreal middle = (index % across + 0.5) * each;
        row.dial({middle - side / 2, 3, side, side}, clock.segments, clock.filled);
        const QString name = clock.secret ? fill(Words::tr("%1 (secret)"), isolated(clock.name)) : clock.name;
        row.text({middle, side + 15}, press.elided(name, {Face::Sans, 8}, each - 6, 2), nameHeight / 2,
                 Qt::AlignHCenter);
        if (name.isEmpty())
            row.rule(middle - each / 2 + 6, middle + each / 2 - 6, side + nameHeight, Stroke::Writing);
    }
    return section;
}

std::vector<Band> havenBands(Press& press, const Coterie& coterie) {
    const qreal column = widthOfColumns(press, 1);
    const auto listOf = [&](const QString& title, const QStringList& names) {
        Section section{.title = title, .spare = ruledRow(column)};
        for (const QString& name : names)
            append(section.rows, ratingRows(press, column, name, 0, 0));
        section.rows.push_back(ruledRow(column));
        return section;
    };
    const auto prose = [&](const QString& title, const QString& text, int span) {
        const qreal width = widthOfColumns(press, span);
        return Section{
            .title = title, .span = span, .rows = ruledProseRows(press, width, text), .spare = ruledRow(width)};
    };
    return {{{prose(Words::tr("Haven"), coterie.haven, 1), listOf(Words::tr("Good Features"), coterie.goodFeatures),
              listOf(Words::tr("Bad Features"), coterie.badFeatures)},
             4},
            {{debtsSection(press, coterie.debts), prose(Words::tr("Notes"), coterie.notes, 2)}, 12}};
}

qreal addCoterieHead(Press& press, Drawing& page, const std::optional<Coterie>& coterie) {
    const QRectF& area = press.area();
    const Entry* type = coterie ? typeOf(*coterie, press.job().rulebook) : nullptr;
    QStringList members;
    for (const QString& name : press.job().members)
        members.append(isolated(name));
    page.text({area.left(), area.top() + 16},
              press.fitted(coterie.value_or(Coterie()).title(), {Face::Serif, 32}, {area.width(), 41}));
    const TextLines lines = press.elided(dotted({type ? type->name : QString(), listed(members)}),
                                         {Face::Serif, 12, greyInk}, area.width(), 2);
    page.text({area.left(), area.top() + 49}, lines, 15);
    const qreal bottom = area.top() + 43 + 15 * lines.size();
    press.addDoubleRule(page, bottom);
    return bottom + belowDoubleRule;
}

} // namespace

Pages movesPages(Press& press) {
    Pages pages;
    // The largest type that keeps to a page; if none does, the storyteller's lists give way.
    for (const bool storytellerToo : {true, false})
        for (const qreal size : {7.5, 7.0, 6.75, 6.5, 6.25})
            if (pages.size() != 1)
                pages = movesInType(press, size, storytellerToo);
    if (pages.size() != 1)
        pages = movesInType(press, smallType.size, true);
    return press.withFooters(std::move(pages));
}

Pages coteriePages(Press& press) {
    const CoteriePapers& papers = press.job().papers;
    const Coterie coterie = papers.coterie.value_or(Coterie());
    const auto runningHead = [&](Drawing& page, bool /*first*/) { return press.addRunningHead(page, coterie.title()); };

    std::vector<Band> bands{{{coterieStatsSection(press, papers.coterie)}},
                            {{clocksSection(press, QList{masqueradeClock(papers.masquerade)} + papers.clocks)}}};
    std::ranges::move(havenBands(press, coterie), std::back_inserter(bands));
    Pages pages = flowBands(press, bands, [&](Drawing& page, bool first) {
        return first ? addCoterieHead(press, page, papers.coterie) : runningHead(page, first);
    });

    Section moves{.title = Words::tr("Coterie Moves"), .aside = Words::tr("Each once an evening; 7 or more succeeds")};
    for (const Entry* move : press.job().rulebook.all(EntryKind::CoterieMove)) {
        Rows rows = referenceRows(press, *move, rollTermsOf(*move->as<CoterieMoveFacts>()), PlayNotes().of(*move), 7);
        // There is room for each to stay in one column.
        for (Row& row : rows)
            row.keepWithNext = &row != &rows.back();
        rows.back().height += linePitch / 2;
        append(moves.rows, std::move(rows));
    }
    std::ranges::move(flowBands(press, {acrossThePage(std::move(moves), 0)}, runningHead), std::back_inserter(pages));
    return press.withFooters(std::move(pages));
}

} // namespace scarbook
