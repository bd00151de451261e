#include "model/change/running.h"
#include "model/combat/attack_plan.h"
#include "model/combat/fighting.h"
#include "model/powers/using.h"
#include "model/rolls/rolling.h"
#include "model/wounds/wounding.h"

namespace scarbook {

namespace {

/// Settles a declared stake on a hit. True if it lands, in which case no Harm is marked.
bool driveStake(Draft& draft, const Attack& attack, Tier tier, const Setting& setting) {
    if (!attack.stake)
        return false;
    const bool lands = stakeLands(attack, tier);
    draft.record(Remarked{attack.target, lands ? Remark::StakeLands : Remark::StakeMisses});
    if (lands) {
        draft.edit(attack.target).harm()->staked = true;
        draft.occur(Moment::Staked, attack.target, setting.reversed(&draft.get(attack.who)));
    }
    return lands;
}

void recordMiss(Draft& draft, const Attack& attack, const Verdict& verdict) {
    draft.record(
        Remarked{attack.who, verdict.changedBy.isEmpty() ? Remark::Misses : Remark::MissesBy, verdict.changedBy});
}

/// `rolled` is a Health attacker's damage.
void dealHarm(Draft& draft, const Attack& attack, Setting setting, std::optional<int> rolled) {
    const Swing swing = swingOf(draft.get(attack.who), draft.get(attack.target), attack, setting);
    setting.facts.hit->amount = limits::amount.clamp(rolled.value_or(swing.harm.total()));
    if (!rolled)
        draft.record(Reckoned{attack.who, swing.harm});
    strike(draft, attack.who, setting, attack.react,
           [&](const Character& target) { return swingOf(draft.get(attack.who), target, attack, setting).hit; });
    spend(draft, swing.spent);
}

int rollAttackPool(Draft& draft, const Attack& attack, const HealthAttack& options, const AttackPlan& plan) {
    if (options.willpower)
        shift(draft, attack.who, Counter::Willpower, -1);
    return rollPool(draft, attack.who, RollKind::Attack, plan.roll, options.attackDice).value;
}

void sufferHarmBack(Draft& draft, const Attack& attack, const HarmAttack& options, Tier tier) {
    if (!options.harmBack || tier >= Tier::Full)
        return;
    draft.record(Remarked{attack.who, Remark::HarmBack, {}, options.harmBack->amount});
    land(draft, attack.who, {}, *options.harmBack);
}

/// Extra Harm is one of the effects, and Harm back one of the complications, so each leaves one fewer to pick.
void offerEffects(Draft& draft, const Attack& attack, const HarmAttack& options, Tier tier, Circumstances facts) {
    if (attack.stake)
        return;
    facts[Figure::Number] = int(options.extraHarm);
    facts[Figure::Amount] = int(options.harmBack.has_value());
    playOutcome(draft, attack.who, attack.target.isNull() ? Ids() : Ids{attack.target}, *facts.entry, tier, facts);
}

void rollAlone(Draft& draft, const Attack& attack, const HealthAttack& options, const AttackPlan& plan,
               Setting& /*setting*/) {
    draft.change().result = rollAttackPool(draft, attack, options, plan);
    draft.record(Remarked{attack.who, Remark::WouldDeal, {}, plan.weapon.number});
    spend(draft, plan.spent);
}

void rollAlone(Draft& draft, const Attack& attack, const HarmAttack& options, const AttackPlan& plan,
               Setting& setting) {
    const Verdict verdict = rollMove(draft, attack.who, plan.move, options.dice, setting, Spending::Later);
    offerEffects(draft, attack, options, verdict.tier, setting.facts);
    QList<Spent> spent;
    if (verdict.tier == Tier::Miss)
        recordMiss(draft, attack, verdict);
    else
        draft.record(Reckoned{attack.who, harmOf(draft.get(attack.who), attack, setting, &spent)});
    spend(draft, spent + plan.move.spent);
    sufferHarmBack(draft, attack, options, verdict.tier);
}

void playAttack(Draft& draft, const Attack& attack, const HealthAttack& options, const AttackPlan& plan,
                Setting& setting) {
    const int successes = rollAttackPool(draft, attack, options, plan);
    const int margin =
        successes - rollPool(draft, attack.target, RollKind::Defense, plan.defense, options.defenseDice).value;
    const Verdict verdict = verdictOfMargin(margin, plan.threshold);
    draft.change().result = margin;
    draft.change().tier = verdict.tier;
    noteResult(setting.facts, totalOfMargin(margin), verdict);
    if (margin <= 0) {
        draft.record(Remarked{attack.who, Remark::MarginMisses, {}, margin});
    } else if (verdict.tier == Tier::Miss) {
        recordMiss(draft, attack, verdict);
    } else if (!driveStake(draft, attack, verdict.tier, setting)) {
        const Sum pool = Sum().add(Words::tr("margin"), margin).add(plan.weapon.name, plan.weapon.number);
        dealHarm(draft, attack, setting, rollPool(draft, attack.who, RollKind::Damage, pool, options.damageDice).value);
    }
    spend(draft, plan.spent);
}

void playAttack(Draft& draft, const Attack& attack, const HarmAttack& options, const AttackPlan& plan,
                Setting& setting) {
    Verdict verdict = verdictWithoutRoll(plan.threshold);
    if (options.noRoll) {
        draft.record(Remarked{attack.who, Remark::NoRoll});
        draft.change().tier = verdict.tier;
        noteResult(setting.facts, unrolledTotal, verdict);
    } else {
        verdict = rollMove(draft, attack.who, plan.move, options.dice, setting, Spending::Later);
    }
    offerEffects(draft, attack, options, verdict.tier, setting.facts);
    if (verdict.tier == Tier::Miss)
        recordMiss(draft, attack, verdict);
    else if (!driveStake(draft, attack, verdict.tier, setting))
        dealHarm(draft, attack, setting, {});
    spend(draft, options.noRoll ? plan.spent : plan.move.spent);
    sufferHarmBack(draft, attack, options, verdict.tier);
}

} // namespace

void play(Draft& draft, const Attack& action) {
    draft.dialogue() = Dialogue(action.replies);
    Questions& questions = draft.dialogue().questions;
    const AttackPlan plan = planAttack(draft.chronicle(), action, questions);
    if (action.react && action.react->who != action.target)
        refuse(fill(Words::tr("%1 is not hit, and so cannot react."), draft.get(action.react->who).name));
    const QString weapon = titleOf(draft.get(action.who), {action.weapon, plan.weapon});
    if (action.target.isNull()) {
        draft.headline({Deed::RollsAttack, {action.who}, {}, weapon});
        Setting setting{&draft.chronicle(), nullptr, &plan.weapon, &questions, plan.facts};
        std::visit([&](const auto& options) { rollAlone(draft, action, options, plan, setting); }, action.options);
        return draft.occur(Moment::Attacks, action.who, setting);
    }
    draft.headline({action.stake ? Deed::TriesToStake : Deed::Attacks, {action.who}, {action.target}, weapon},
                   {action.target, action.who});
    Setting setting = settingOf(draft.chronicle(), plan, draft.edit(action.target), questions);
    std::visit([&](const auto& options) { playAttack(draft, action, options, plan, setting); }, action.options);
    draft.occur(Moment::Attacks, action.who, setting);
}

} // namespace scarbook
