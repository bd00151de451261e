#include "model/cast/editing.h"
#include "model/combat/attack_plan.h"
#include "model/play/resolvers.h"

#include <QSet>

namespace scarbook {
namespace {

void tellOfBlow(Draft& draft, const Character& target, const Hit& hit, const Blow& blow) {
    if (!blow.type) {
        draft.say(fill(Words::tr("Sunlight does nothing to %1."), target.name));
        return;
    }
    if (blow.absorbed > 0)
        draft.say(fill(Words::tr("Armor stops %1 of %2."), blow.absorbed, hit.amount));
    if (blow.bypassedArmor && blow.dealt > 0)
        draft.say(armorBypassNote(target, hit));
    const Track track = target.track();
    draft.say(fill(Words::tr("%1 takes %2 and has %3 of %4 left."), target.name,
                   amountOf(blow.taken(), *blow.type, track.rules), track.left(), track.maximum));
    if (blow.marking.replaced > 0)
        draft.say(Words::tr("%n (point replaces a lighter mark|points replace lighter marks).", nullptr,
                            blow.marking.replaced));
    if (blow.marking.excess > 0)
        draft.say(Words::tr("%n (point is|points are) excess, with no box to mark.", nullptr, blow.marking.excess));
    if (blow.spared)
        draft.say(fill(Words::tr("The storyteller spares %1."), target.name));
}

} // namespace

void checkHit(const Character& target, const Hit& hit) {
    checkRange("amount", hit.amount, limits::amount);
    if (!hit.source && !hit.type)
        refuse(Words::tr("Damage needs a source or a type."));
    requireAlive(target);
    if (hit.type)
        requireType(target, *hit.type);
}

Blow land(Draft& draft, const QUuid& target, const Hit& hit) {
    Character& character = draft.edit(target);
    const bool wasTreated = character.body().treated;
    const Blow blow = strike(character, hit);
    draft.change().blows.append(blow);
    tellOfBlow(draft, character, hit, blow);
    if (wasTreated && !character.body().treated)
        draft.say(Words::tr("The new wound ends the treatment."));
    return blow;
}

void play(Draft& draft, const Damage& action) {
    const Ids who = distinct(action.who);
    const QSet<QUuid> spared(action.spared.begin(), action.spared.end());
    for (const QUuid& id : who) {
        Hit hit = action.hit;
        hit.spare = hit.spare || spared.contains(id);
        checkHit(draft.get(id), hit);
        land(draft, id, hit);
    }
    const Blow& first = draft.change().blows.first();
    if (who.size() == 1 && first.type) {
        const Character& target = draft.get(first.target);
        draft.headline(
            fill(Words::tr("%1 takes %2"), target.name, amountOf(first.taken(), *first.type, target.rules())), who);
    } else {
        draft.headline(fill(Words::tr("%1 damage to %2"), action.hit.amount, draft.namesOf(who)), who);
    }
    if (action.hit.source)
        draft.change().account.steps.prepend(
            fill(Words::tr("%1: %2."), labelOf(*action.hit.source), action.hit.amount));
}

} // namespace scarbook
