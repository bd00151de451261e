#include "model/combat/turn_order.h"

#include <QSet>

namespace scarbook {
namespace {

Ids allBut(Ids ids, const Ids& leftOut) {
    const QSet<QUuid> lookup(leftOut.begin(), leftOut.end());
    ids.removeIf([&](const QUuid& id) { return lookup.contains(id); });
    return ids;
}

} // namespace

SetTurnOrder joinOrder(const Encounter& encounter, const Ids& who) {
    return {encounter.ids() + allBut(who, encounter.ids())};
}

SetTurnOrder leaveOrder(const Encounter& encounter, const Ids& who) {
    return {allBut(encounter.ids(), who)};
}

SetTurnOrder placeInOrder(const Encounter& encounter, const Ids& who, qsizetype place) {
    const Ids order = encounter.ids();
    return {allBut(order.mid(0, place), who) + who + allBut(order.mid(place), who)};
}

SetTurnOrder shiftInOrder(const Encounter& encounter, const Ids& who, Shift shift) {
    const QSet<QUuid> moving(who.begin(), who.end());
    Ids order = encounter.ids();
    if (shift == Shift::Later)
        std::ranges::reverse(order);
    for (qsizetype place = 1; place < order.size(); ++place)
        if (moving.contains(order[place]) && !moving.contains(order[place - 1]))
            order.swapItemsAt(place, place - 1);
    if (shift == Shift::Later)
        std::ranges::reverse(order);
    return {order};
}

Ids canDelayAfter(const Chronicle& chronicle) {
    const Encounter& encounter = chronicle.stage.encounter;
    Ids found;
    for (const Combatant& one : encounter.order) {
        // Behind someone who will not act, the turn still passes on if anyone before them will.
        const bool willAct = one.turn != TurnState::Had && chronicle.cast.find(one.who)->canAct();
        if (one.who != encounter.acting && (willAct || !found.isEmpty()))
            found.append(one.who);
    }
    return found;
}

Ids combatantsAmong(const Encounter& encounter, const Ids& who) {
    return allBut(encounter.ids(), leaveOrder(encounter, who).order);
}

} // namespace scarbook
