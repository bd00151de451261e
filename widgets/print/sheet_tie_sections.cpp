#include "model/cast/numbers.h"
#include "widgets/controls/reading_order.h"
#include "widgets/print/sheet_rows.h"
#include "widgets/print/sheet_sections.h"

namespace scarbook {

Section debtsSection(Press& press, const QList<Debt>& debts) {
    const qreal width = widthOfColumns(press, 1);
    Section section{.title = Words::tr("Debts"), .spare = ruledRow(width)};
    for (const Debt& debt : debts)
        append(section.rows,
               ratingRows(press, width,
                          fill(debt.owedByParty ? Words::tr("Owed by %1") : Words::tr("Owes %1"), isolated(debt.party)),
                          0, 0, debt.reason));
    section.rows.push_back(ruledRow(width));
    return section;
}

std::vector<Band> tieBands(Press& press, const Character& character) {
    const HarmSheet* sheet = character.harm();
    if (!sheet ||
        (!hasPlaybook(character) && sheet->convictions.size() + sheet->debts.size() + sheet->bonds.size() == 0))
        return {};
    const qreal width = widthOfColumns(press, 1);
    Section convictions{.title = Words::tr("Convictions"), .spare = ruledRow(width)};
    for (const Conviction& conviction : sheet->convictions)
        append(convictions.rows, ratingRows(press, width, conviction.rule, 0, 0,
                                            conviction.touchstone.isEmpty()
                                                ? QString()
                                                : fill(Words::tr("Touchstone: %1"), isolated(conviction.touchstone))));
    convictions.rows.insert(convictions.rows.end(), sheet->convictions.isEmpty() ? 3 : 1, ruledRow(width));
    Section bonds{.title = Words::tr("Blood Bonds"), .spare = ruledRow(width)};
    for (const Bond& bond : sheet->bonds)
        append(bonds.rows, ratingRows(press, width, inReadingOrder(tieText(bond)), 0, 0));
    return {{{std::move(convictions), debtsSection(press, sheet->debts), std::move(bonds)}, 2}};
}

} // namespace scarbook
