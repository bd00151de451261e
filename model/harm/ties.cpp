#include "model/harm/ties.h"

#include "model/core/words.h"

namespace scarbook {
namespace {

QString withAside(const QString& text, const QString& aside) {
    return aside.isEmpty() ? text : fill("%1 (%2)", text, aside);
}

} // namespace

QString tieText(const Conviction& conviction) {
    return withAside(conviction.rule, conviction.touchstone);
}

QString tieText(const Debt& debt) {
    return withAside(fill(debt.owedByParty ? Words::tr("owed by %1") : Words::tr("owes %1"), debt.party), debt.reason);
}

QString tieText(const Bond& bond) {
    return fill(bond.bound ? Words::tr("Blood Bound to %1, %n drink(s)", nullptr, bond.drinks)
                           : Words::tr("%n drink(s) from %1", nullptr, bond.drinks),
                bond.regnant);
}

} // namespace scarbook
