#include "model/combat/attack_plan.h"
#include "model/play/resolvers.h"

namespace scarbook {
namespace {

/// Settles a declared stake on a hit. True if it lands, in which case no Harm is marked.
bool driveStake(Draft& draft, const Attack& attack, Tier tier) {
    if (stakeLands(attack, tier)) {
        draft.edit(attack.target).harm()->staked = true;
        draft.say(Words::tr("The stake finds the heart."));
        return true;
    }
    if (attack.stake)
        draft.say(Words::tr("The stake misses the heart."));
    return false;
}

void playAttack(Draft& draft, const Attack& attack, const HealthAttack& options, AttackPlan plan) {
    if (options.willpower)
        spendWillpower(draft, attack.who);
    const int successes = rollPool(draft, RollKind::Attack, plan.roll, options.attackDice).value;
    const int margin = successes - rollPool(draft, RollKind::Defense, plan.defense, options.defenseDice).value;
    draft.change().result = margin;
    draft.change().tier = tierOfMargin(margin);
    if (margin <= 0) {
        draft.say(fill(Words::tr("A margin of %1 misses."), margin));
        return;
    }
    if (driveStake(draft, attack, tierOfMargin(margin)))
        return;
    const Sum pool = Sum().add(Words::tr("margin"), margin).add(plan.weapon.name, plan.weapon.number);
    plan.hit.amount = rollPool(draft, RollKind::Damage, pool, options.damageDice).value;
    land(draft, attack.target, plan.hit);
}

void playAttack(Draft& draft, const Attack& attack, const HarmAttack& options, AttackPlan plan) {
    Tier tier = Tier::Full;
    if (options.noRoll)
        draft.say(Words::tr("No roll is needed."));
    else
        tier = tierOf(rollMove(draft, plan.roll, options.edge, options.dice).value);
    draft.change().tier = tier;

    if (tier == Tier::Miss) {
        draft.say(Words::tr("The attack misses."));
    } else if (!driveStake(draft, attack, tier)) {
        plan.hit.amount = plan.harm.total();
        draft.say(fill(Words::tr("Harm: %1."), plan.harm.equation()));
        land(draft, attack.target, plan.hit);
    }
    if (options.harmBack && tier != Tier::Full) {
        draft.say(fill(Words::tr("%1 Harm comes back at the attacker."), options.harmBack->amount));
        land(draft, attack.who, *options.harmBack);
    }
}

} // namespace

void play(Draft& draft, const Attack& action) {
    const AttackPlan plan = planAttack(draft.chronicle(), action).orRefuse();
    draft.headline(fill(action.stake ? Words::tr("%1 tries to stake %2 (%3)") : Words::tr("%1 attacks %2 (%3)"),
                        draft.get(action.who).name, draft.get(action.target).name, plan.weapon.name),
                   {action.target, action.who});
    std::visit([&](const auto& options) { playAttack(draft, action, options, plan); }, action.options);
}

} // namespace scarbook
