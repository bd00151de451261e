#include "widgets/print/booklet.h"

#include "widgets/print/card_pages.h"
#include "widgets/print/reference_pages.h"
#include "widgets/print/sheet_pages.h"

namespace scarbook {

Booklet::Booklet(const PrintJob& job, const PortraitSource& portraits)
    : m_press(
          job, portraits ? portraits : [&job](const QString& hash) { return job.portraits.value(hash); }) {
    if (job.options.layout == PrintLayout::Roster)
        m_roster = planRoster(m_press);
}

int Booklet::partCount() const {
    switch (m_press.job().options.layout) {
    case PrintLayout::Sheets: return int(m_press.job().characters.size());
    case PrintLayout::Cards: return cardPageCount(m_press.job());
    case PrintLayout::Roster: return int(m_roster.size());
    case PrintLayout::Moves:
    case PrintLayout::Coterie: return 1;
    case PrintLayout::Blank: break;
    }
    return int(allOf<Rules>().size());
}

Pages Booklet::pagesOf(int part) {
    switch (m_press.job().options.layout) {
    case PrintLayout::Sheets: return sheetPages(m_press, m_press.job().characters[part]);
    case PrintLayout::Cards: return {cardPage(m_press, part)};
    case PrintLayout::Roster: return {rosterPage(m_press, m_roster, part)};
    case PrintLayout::Moves: return movesPages(m_press);
    case PrintLayout::Coterie: return coteriePages(m_press);
    case PrintLayout::Blank: break;
    }
    return blankSheetPages(m_press, allOf<Rules>().at(part));
}

} // namespace scarbook
