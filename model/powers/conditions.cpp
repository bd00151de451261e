#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/powers/performance.h"
#include "model/powers/using.h"

namespace scarbook {

void play(Draft& draft, const EndEffect& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Ids who = distinct(action.who);
    const QString id = idOf(action.what);
    const auto matches = [&](const Effect& effect) {
        return (effect.id == id || idOf(effect.name) == id || effect.name == action.what) &&
               action.serial.value_or(effect.serial) == effect.serial;
    };
    QString name;
    for (const QUuid& bearer : who) {
        const QList<Effect> running = draft.get(bearer).running;
        const auto found = std::ranges::find_if(running, matches);
        if (found == running.end())
            refuse(fill(Words::tr("%1 has no “%2” running."), draft.get(bearer).name, excerpt(action.what)));
        name = found->name;
        endEffects(draft, bearer, matches);
    }
    draft.headline({Deed::EndsEffect, who, {}, name});
    // The headline says it already.
    std::erase_if(draft.change().events, [&](const Event& event) {
        const auto* ended = std::get_if<EffectEnded>(&event);
        return ended && ended->name == name && who.contains(ended->who);
    });
}

void play(Draft& draft, const Afflict& action) {
    const Ids who = distinct(action.who);
    const ConditionTerms& terms = action.terms;
    const QString name = action.name.trimmed();
    checkValue(*findField(Rules::Harm, Field::Name), name);
    checkRange("modifier", terms.modifier, limits::modifier);
    checkRange("armor", terms.armor, limits::armor);
    checkRange("turns", terms.turns, limits::turns);
    if (terms.eachTurn)
        checkRange("amount", terms.eachTurn->amount, limits::amount);
    const Begin begin = terms.asEffect(name);
    for (const QUuid& id : who) {
        Character& bearer = draft.edit(id);
        requireAlive(bearer);
        Effect effect = *makeEffect(begin, Situation(bearer, noSetting()));
        effect.id = idOf(name);
        // A condition of the same name is put right or renewed. Forwards add up.
        if (!effect.stacks)
            bearer.running.removeIf(
                [&](const Effect& held) { return held.user.isNull() && nameKey(held.name) == nameKey(name); });
        beginEffect(draft, id, std::move(effect));
    }
    draft.headline({Deed::IsAfflicted, who, {}, name});
}

} // namespace scarbook
