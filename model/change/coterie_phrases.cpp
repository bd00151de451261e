#include "model/change/telling.h"

namespace scarbook {

QString coterieText(const CoterieNews& news) {
    const auto& [who, tiding, subject, before, after] = news;
    switch (tiding) {
    case Tiding::Stat:
        return before == after ? fill(Words::tr("The Coterie’s %1 stays at %2."), subject, signedNumeral(after))
                               : fill(Words::tr("The Coterie’s %1 goes from %2 to %3."), subject, signedNumeral(before),
                                      signedNumeral(after));
    case Tiding::Named: return fill(Words::tr("It is now called %1."), subject);
    case Tiding::Typed: return subject.isEmpty() ? Words::tr("It has no type.") : fill(Words::tr("Type: %1."), subject);
    case Tiding::Edited: return fill(Words::tr("%1 edited."), subject);
    case Tiding::FeatureGained: return fill(Words::tr("The Haven gains a Feature: %1."), subject);
    case Tiding::FeatureLost: return fill(Words::tr("The Haven loses a Feature: %1."), subject);
    case Tiding::DebtOwing: return fill(Words::tr("The Coterie owes %1 a Debt."), subject);
    case Tiding::DebtOwed: return fill(Words::tr("%1 owes the Coterie a Debt."), subject);
    case Tiding::DebtErased: return fill(Words::tr("A Debt between the Coterie and %1 is erased."), subject);
    case Tiding::Hold: return fill(Words::tr("The Coterie has %1 Hold from %2."), after, subject);
    case Tiding::CohesionCounts: return fill(Words::tr("Cohesion counts as %1 for this scene."), signedNumeral(after));
    }
    return {};
}

QString coterieText(const ClockMoved& moved) {
    const auto& [name, segments, filled, secret] = moved.clock;
    if (filled == moved.before)
        return fill(Words::tr("The Clock “%1” stands at %2 of %3."), name, filled, segments);
    return fill(moved.clock.isFull() ? Words::tr("The Clock “%1” goes from %2 to %3 of %4, and is full.")
                                     : Words::tr("The Clock “%1” goes from %2 to %3 of %4."),
                name, moved.before, filled, segments);
}

QString coterieText(const GroupRolled& rolled) {
    return fill(Words::tr("%1 (%2 of %3)."), labelOf(rolled.tier), rolled.successes, rolled.rollers);
}

} // namespace scarbook
