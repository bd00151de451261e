#include "model/combat/fighting.h"
#include "model/powers/using.h"
#include "model/rolls/rolling.h"
#include "model/wounds/wounding.h"

namespace scarbook {

Blow strike(Draft& draft, const QUuid& assailant, const Setting& setting, const std::optional<Use>& reaction,
            const std::function<HitPlan(const Character&)>& replan) {
    const QUuid target = setting.other->id;
    Character struck = draft.get(target);
    HitPlan plan = replan(struck);
    const int rolled = rollAmount(draft, assailant, plan.extraDice(), setting.facts.entry);

    const Blow coming = plan.reckon(setting.facts.hit->amount, rolled);
    Setting theirs = setting.reversed(assailant.isNull() ? nullptr : &draft.get(assailant));
    theirs.questions = nullptr;
    theirs.facts[Figure::Amount] = coming.dealt + coming.soaked;
    theirs.facts[Figure::AmountAggravated] =
        coming.marks.fill + (coming.type == DamageType::Aggravated ? coming.soaked : 0);
    theirs.facts[Figure::Prevented] = coming.prevented;
    // There is nothing to react to in a hit that comes to nothing, but one who does so all the same pays for it.
    if ((theirs.facts[Figure::Amount] > 0 || reaction) && react(draft, target, reaction, theirs)) {
        // What else the reaction began starts with the next hit.
        for (const Effect& effect : draft.get(target).running)
            if (effect.thisHit)
                struck.running.append(effect);
        struck.sheet = draft.get(target).sheet;
        plan = replan(struck);
    }
    return land(draft, target, assailant, plan, rolled, setting);
}

void play(Draft& draft, const Damage& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Ids who = distinct(action.who);
    const QString label = action.label.simplified();
    if (label.size() > limits::nameLength)
        refuse(fill(Words::tr("A label can be at most %1 characters."), limits::nameLength));
    for (const QUuid& id : action.amounts.keys())
        if (!who.contains(id))
            refuse(fill(Words::tr("%1 has an amount, but is not among those who are hit."), draft.get(id).name));
    if (action.react && !who.contains(action.react->who))
        refuse(fill(Words::tr("%1 is not hit, and so cannot react."), draft.get(action.react->who).name));
    if (action.hit.source && action.amounts.isEmpty())
        draft.record(Remarked{{}, Remark::Cause, labelOf(*action.hit.source), action.hit.amount});
    const QSet<QUuid> spared(action.spared.begin(), action.spared.end());
    Blow blow;
    for (const QUuid& id : who) {
        Setting setting = draft.setting(id, {.hit = action.hit});
        setting.facts.hit->spare |= spared.contains(id);
        setting.facts.hit->amount = action.amounts.value(id, action.hit.amount);
        checkHit(draft.get(id), *setting.facts.hit);
        if (action.hit.source && !action.amounts.isEmpty())
            draft.record(Remarked{{}, Remark::Cause, labelOf(*action.hit.source), setting.facts.hit->amount});
        blow = strike(draft, {}, setting, action.react,
                      [&](const Character& target) { return HitPlan(target, {}, setting); });
    }
    const Ids thrower = action.thrower.isNull() ? Ids() : Ids{draft.get(action.thrower).id};
    const QString cause = action.hit.source ? labelOf(*action.hit.source) : Words::tr("Damage");
    if (!label.isEmpty() || !thrower.isEmpty() || !action.amounts.isEmpty())
        draft.headline({Deed::Blast, who, thrower, label.isEmpty() ? cause : label}, distinct(who + thrower));
    else if (who.size() == 1 && blow.type)
        draft.headline({Deed::TakesDamage, who, {}, blow.amountText(draft.get(blow.target).rules())});
    else
        draft.headline({.deed = Deed::Damaged, .who = who, .number = action.hit.amount});
}

} // namespace scarbook
