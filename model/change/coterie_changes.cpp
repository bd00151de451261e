#include "model/change/coterie_changes.h"

namespace scarbook {

const Coterie& requireCoterie(const Stage& stage) {
    if (!stage.coterie)
        refuse(Words::tr("This chronicle has no Coterie. Found one first."));
    return *stage.coterie;
}

Coterie& editCoterie(Draft& draft) {
    requireCoterie(draft.stage());
    return *draft.editStage().coterie;
}

void shiftCoterieStat(Draft& draft, CoterieStat stat, int by) {
    if (!draft.stage().coterie)
        return;
    int& held = editCoterie(draft).stats[stat];
    const int before = std::exchange(held, coterieStatRange.clamp(held + by));
    draft.record(CoterieNews{{}, Tiding::Stat, labelOf(stat), before, held});
}

void addCoterieDebt(Draft& draft, const Debt& debt) {
    editCoterie(draft).debts.append(debt);
    draft.record(CoterieNews{{}, debt.owedByParty ? Tiding::DebtOwed : Tiding::DebtOwing, debt.party});
}

void moveClock(Draft& draft, const QString& name, int by) {
    Stage& stage = draft.editStage();
    const bool isMasquerade = namesMasquerade(name);
    if (!isMasquerade && indexOfClock(stage.clocks, name) < 0) {
        stage.clocks.append({name.simplified()});
        checkClocks(stage.clocks);
    }
    ProgressClock masquerade = masqueradeClock(stage.masquerade);
    ProgressClock& clock = isMasquerade ? masquerade : stage.clocks[indexOfClock(stage.clocks, name)];
    const int before = std::exchange(clock.filled, std::clamp(clock.filled + by, 0, clock.segments));
    stage.masquerade = masquerade.filled;
    draft.record(ClockMoved{{}, clock, before});
}

} // namespace scarbook
