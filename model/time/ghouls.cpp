#include "model/time/ghouls.h"

#include "model/cast/editing.h"
#include "model/harm/blood.h"
#include "model/healing/healing.h"
#include "model/powers/performance.h"

#include <QSet>

namespace scarbook {
namespace {

struct Household {
    QUuid patron;
    Ids ghouls;
};

bool needsVitae(const Character& character) {
    return character.harm() && character.harm()->kind == Kind::Ghoul && character.body().marks.total() > 0 &&
           !isDead(character.status());
}

/// In the order of the cast, among those for whom the time passes.
std::vector<Household> householdsIn(const Draft& draft, const Advance& action) {
    const Cast& cast = draft.chronicle().cast;
    const QSet<QUuid> chosen = action.who ? QSet<QUuid>(action.who->begin(), action.who->end()) : QSet<QUuid>();
    const auto takesPart = [&](const QUuid& id) { return cast.find(id) && (!action.who || chosen.contains(id)); };
    std::vector<Household> households;
    QHash<QUuid, std::size_t> places;
    for (const Character& ghoul : cast) {
        if (!needsVitae(ghoul) || !takesPart(ghoul.id) || !takesPart(ghoul.harm()->patron) ||
            !canBePatron(*cast.find(ghoul.harm()->patron)))
            continue;
        const QUuid& patron = ghoul.harm()->patron;
        if (!places.contains(patron)) {
            places.insert(patron, households.size());
            households.push_back({patron});
        }
        households[places[patron]].ghouls.append(ghoul.id);
    }
    return households;
}

/// False if the ghoul gets nothing. No patron gives the drink that would leave them famished.
bool drink(Draft& draft, const QUuid& ghoul, const QUuid& patron) {
    if (!needsVitae(draft.get(ghoul)) || stateOf(draft.get(ghoul), State::NoHealing) || !draft.get(patron).canAct() ||
        draft.get(patron).harm()->hunger + 1 >= mostHunger)
        return false;
    draft.record(Remarked{.who = ghoul, .remark = Remark::DrinksVitae, .others = {patron}});
    play(draft, Vitae{ghoul});
    runTriggers(draft);
    return true;
}

} // namespace

QHash<QUuid, qint64> feedGhouls(Draft& draft, const Advance& action, qint64 from, qint64 to, const PassTime& pass) {
    QHash<QUuid, qint64> reached;
    for (const Household& household : householdsIn(draft, action)) {
        const auto hunger = [&] { return draft.get(household.patron).harm()->hunger; };
        bool helps = true;
        for (qint64 dusk = from - from % hoursPerDay + hoursPerDay; helps && dusk <= to; dusk += hoursPerDay) {
            const int hungerBefore = hunger();
            for (const QUuid& id : household.ghouls + Ids{household.patron}) {
                pass(requireCharacter(draft.chronicle(), id), reached.value(id, from), dusk);
                reached.insert(id, dusk);
            }
            // A patron who is too hungry tonight may not be tomorrow.
            helps = hunger() < hungerBefore;
            for (const QUuid& ghoul : household.ghouls)
                helps |= drink(draft, ghoul, household.patron);
        }
    }
    return reached;
}

} // namespace scarbook
