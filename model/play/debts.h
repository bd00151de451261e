#pragma once

#include "model/change/draft.h"

// A character's Debts. One between two Playbook characters is on both their sheets, and leaves both together.
namespace scarbook {

struct StandingDebt {
    Debt debt;
    bool ofBond = false; ///< it comes with a Blood Bond, and is not among their `debts`

    /// The action that means this very one.
    HandleDebt action(const QUuid& who, DebtAct act) const {
        return {who, act, debt.party, debt.owedByParty, debt.reason};
    }
};
/// Their own, and then those of the Bonds that hold them and that they hold.
QList<StandingDebt> debtsOf(const Cast& cast, const Character& character);

void play(Draft& draft, const HandleDebt& action);

} // namespace scarbook
