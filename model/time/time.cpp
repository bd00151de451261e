#include "model/cast/editing.h"
#include "model/harm/blood.h"
#include "model/play/resolvers.h"

namespace scarbook {
namespace {

void endScene(Draft& draft, const QList<Mend>& mends) {
    for (const Mend& mend : mends) {
        draft.say(fill(Words::tr("%1 Mends."), draft.get(mend.who).name));
        play(draft, mend);
    }
    Stage& stage = draft.editStage();
    if (stage.clock.scene == std::numeric_limits<int>::max())
        refuse(Words::tr("This chronicle has run out of scene numbers. Start another."));
    ++stage.clock.scene;
    if (!std::exchange(stage.encounter, {}).order.isEmpty())
        draft.say(Words::tr("The encounter ends."));
}

void tellOfTime(Draft& draft, const Character& before, const Character& after) {
    const Marks& was = before.body().marks;
    const Marks& now = after.body().marks;
    const bool hungerMoved = before.harm() && before.harm()->hunger != after.harm()->hunger;
    if (was == now && !hungerMoved)
        return;
    if (!draft.hasRoomToSay()) {
        draft.leaveUnsaid();
        return;
    }
    if (was != now)
        draft.say(fill(Words::tr("%1 heals %2."), after.name,
                       describe({was.slash - now.slash, was.cross - now.cross, was.fill - now.fill}, after.rules())));
    if (hungerMoved)
        draft.say(fill(Words::tr("%1’s Hunger goes from %2 to %3."), after.name, before.harm()->hunger,
                       after.harm()->hunger));
}

void passTimeFor(Draft& draft, const Character& before, const Advance& action, const Clock& from) {
    const qint64 hours = from.hoursIn(action.unit, action.count);
    const qint64 wakings = from.wakingsIn(hours);
    const HouseRules& rules = draft.stage().houseRules;
    const bool moves = before.isVampire() ? before.canAct() && wakings > 0
                                          : before.body().marks.total() > 0 && !isDead(before.status());
    if (!moves)
        return;
    // A Mend may have edited this character already, in which case `before` is about to change under us.
    const std::optional<Character> mended = action.mends.isEmpty() ? std::nullopt : std::optional(before);
    Character& after = draft.edit(before.id);
    if (after.isVampire()) {
        slumber(*after.harm(), wakings, action.feeding, rules);
    } else {
        for (const Mark mark : lightestFirst)
            if (const auto rate = after.healingRate(mark, rules, action.resting))
                runClock(after.body(), mark, *rate, hours);
    }
    tellOfTime(draft, mended ? *mended : before, after);
}

} // namespace

void play(Draft& draft, const NewScene& action) {
    endScene(draft, action.mends);
    draft.headline(fill(Words::tr("Scene %1 begins"), draft.stage().clock.scene));
}

void play(Draft& draft, const Advance& action) {
    checkRange(keyOf(action.unit), action.count, {1, mostAtOnce(action.unit)});
    const Clock from = draft.stage().clock;
    endScene(draft, action.mends);
    const QString span = spanText(action.unit, action.count);
    if (action.who) {
        const Ids who = distinct(*action.who);
        for (const QUuid& id : who)
            passTimeFor(draft, draft.get(id), action, from);
        draft.headline(fill(Words::tr("%1 (passes|pass) for %2", nullptr, action.count), span, draft.namesOf(who)));
    } else {
        for (const Character& character : draft.chronicle().cast)
            passTimeFor(draft, action.mends.isEmpty() ? character : draft.get(character.id), action, from);
        draft.headline(fill(Words::tr("%1 (passes|pass)", nullptr, action.count), span));
    }
    draft.editStage().clock.hour += from.hoursIn(action.unit, action.count);
    draft.change().account.steps.prepend(fill(Words::tr("It is now %1."), draft.stage().clock.text()));
}

} // namespace scarbook
