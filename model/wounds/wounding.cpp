#include "model/wounds/wounding.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/rolls/rolling.h"

namespace scarbook {

namespace {

/// Says so, if they cannot.
bool canHeal(Draft& draft, const Character& character) {
    const Status status = character.status();
    const auto cause =
        isDead(status) || status == Status::Staked ? labelOf(status) : stateOf(character, State::NoHealing);
    if (cause)
        draft.record(Remarked{character.id, Remark::CannotHeal, *cause});
    return !cause;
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

Blow land(Draft& draft, const QUuid& target, const QUuid& assailant, const HitPlan& plan, int rolled, Setting setting) {
    const Hit& hit = *setting.facts.hit;
    Character& character = draft.edit(target);
    const bool wasTreated = character.body().treated;
    QList<Spent> spent;
    Blow blow = plan.reckon(hit.amount, rolled, &spent);
    markBlow(character.sheet, character.track().maximum, blow, hit.spare, plan.slays());
    draft.record(Struck{target, blow, character.track(), hit.source, plan.isFrail()});
    if (wasTreated && !character.body().treated && !blow.kills)
        draft.record(Remarked{target, Remark::TreatmentEnds});

    setting.other = &character;
    setting.facts[Figure::Amount] = blow.taken();
    setting.facts[Figure::AmountAggravated] = blow.marks.fill;
    setting.facts[Figure::Prevented] = blow.prevented;
    setting.facts[Figure::Rolled] = rolled;
    if (blow.type)
        draft.occur(Moment::Hurt, target, setting.reversed(assailant.isNull() ? nullptr : &draft.get(assailant)));
    if (blow.type && !assailant.isNull() && assailant != target) {
        draft.occur(Moment::Hits, assailant, setting);
        if (blow.kills)
            draft.occur(Moment::Kills, assailant, setting);
    }
    spend(draft, spent);
    spendMeter(draft, target, Meter::TempHp, blow.soaked);
    endEffects(draft, target, [](const Effect& effect) { return effect.thisHit; });
    return blow;
}

Blow land(Draft& draft, const QUuid& target, const QUuid& assailant, const Hit& hit, const Circumstances& facts) {
    Setting setting = draft.setting(target, facts);
    setting.facts.hit = hit;
    const HitPlan plan(draft.get(target), {assailant.isNull() ? nullptr : &draft.get(assailant)}, setting);
    return land(draft, target, assailant, plan, rollAmount(draft, assailant, plan.extraDice(), facts.entry), setting);
}

int healWounds(Draft& draft, const QUuid& who, DamageType type, int amount) {
    Character& character = draft.edit(who);
    if (!canHeal(draft, character))
        return 0;
    Marks healed;
    healed[markOf(type)] = heal(character.body(), markOf(type), amount);
    draft.record(Healed{who, healed, character.track(), type});
    if (healed.total() > 0) {
        Setting setting = draft.setting();
        setting.facts[Figure::Amount] = healed.total();
        setting.facts[Figure::AmountAggravated] = healed.fill;
        draft.occur(Moment::Heals, who, setting);
    }
    return healed.total();
}

void retypeWounds(Draft& draft, const QUuid& who, int amount) {
    Character& character = draft.edit(who);
    Marks& marks = character.body().marks;
    const int moved = std::clamp(amount, -std::min(marks.slash, limits::marks.max - marks.fill),
                                 std::min(marks.fill, limits::marks.max - marks.slash));
    if (moved == 0 || (moved > 0 ? !canHeal(draft, character) : isDead(character.status())))
        return;
    marks.fill -= moved;
    marks.slash += moved;
    character.body().treated &= moved > 0;
    forgetHealedWounds(character.body());
    draft.record(Retyped{who, moved});
}

} // namespace scarbook
