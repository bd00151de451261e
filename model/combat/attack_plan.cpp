#include "model/combat/attack_plan.h"

#include "model/cast/editing.h"
#include "model/powers/using.h"
#include "model/rolls/pools.h"
#include "model/rolls/rolling.h"
#include "model/wounds/wounding.h"

namespace scarbook {
namespace {

void checkStaking(const Attack& attack, const Weapon& weapon, const Character& target, const Setting& theirs) {
    if (!target.isVampire())
        refuse(fill(Words::tr("%1 is no vampire, so a stake is only a weapon. Attack without staking."), target.name));
    if (target.harm()->staked)
        refuse(fill(Words::tr("%1 is already staked."), target.name));
    if (!weapon.canStake)
        refuse(fill(Words::tr("%1 cannot reach the heart. Choose a weapon that can stake."), weapon.name));
    if (const auto cause = stateOf(target, State::Unstakeable, theirs))
        refuse(fill(Words::tr("%1 cannot be staked, because of %2."), target.name, *cause));
    if (!attack.helpless && !target.track().full() && !isPutDown(target) && !stateOf(target, State::Helpless, theirs))
        refuse(fill(Words::tr("%1 can be staked only when helpless or at 0 HP."), target.name));
}

Sum defensePool(const AttackPlan& plan, const Character& target, std::optional<int> named, const Setting& theirs) {
    if (plan.surprised)
        return Sum().add(Words::tr("Surprised:"), 0);
    if (!target.canAct())
        return Sum().add(Words::tr("Cannot act:"), 0);
    const Sum own =
        target.harm() ? target.defense()
                      : defenseOf(*target.health(), plan.facts.hit->ignoreArmor ? 0 : armorOf(target, theirs).total());
    // A Defense that was raised to 0 must not swallow the dice for evading.
    Sum pool = named || own.total() == 0 ? Sum().add(Words::tr("Defense"), named.value_or(0)) : own;
    return pool.addIfAny(Words::tr("evading"), plan.evading ? evadingDice : 0);
}

void planPools(AttackPlan& plan, const Character& attacker, const Attack& attack, const HealthAttack& options,
               const Setting& setting) {
    checkRange("defense", options.defense.value_or(0), limits::namedDefense);
    plan.attribute = options.attribute.value_or(usualAttribute(plan.weapon.skill));
    plan.evading = options.evading.value_or(plan.evading);
    plan.surprised = options.surprised.value_or(plan.surprised);
    const Pool pool = completePool(attackPool(*attacker.health(), plan.attribute, plan.weapon.skill), attacker,
                                   attack.modifier, options.willpower, setting);
    plan.roll = pool.dice;
    plan.spent = pool.spent;
    plan.threshold = thresholdOf(attacker, setting, plan.spent);
    if (setting.other)
        plan.defense = defensePool(plan, *setting.other, options.defense, setting.reversed(&attacker));
}

/// The Harm rules have no Defense for these states to change, so the storyteller may let them change the roll.
QList<std::pair<QString, Edge>> edgesOfStates(const AttackPlan& plan, Questions& questions) {
    QList<std::pair<QString, Edge>> edges;
    const auto offer = [&](QLatin1StringView id, const QString& name, const QString& why, Edge edge) {
        if (questions.ask({id, name, why, labelOf(edge)}))
            edges.append({name, edge});
    };
    if (plan.evading)
        offer(evadingTick, Words::tr("Evading"), Words::tr("the target spent their turn getting out of the way"),
              Edge::Disadvantage);
    if (plan.surprised)
        offer(surprisedTick, Words::tr("Surprised"), Words::tr("the target has not seen it coming"), Edge::Advantage);
    return edges;
}

void checkNeedsNoTarget(const Attack& attack) {
    const auto* health = std::get_if<HealthAttack>(&attack.options);
    if (attack.stake || attack.react ||
        (health ? health->defenseDice != GivenDice() || health->damageDice != GivenDice()
                : std::get<HarmAttack>(attack.options).noRoll))
        refuse(Words::tr("An attack without a target is only its roll. Choose a target for anything more."));
}

void planRoll(AttackPlan& plan, const Character& attacker, const Attack& attack, const HarmAttack& options,
              Setting& setting) {
    checkRange("harm", options.harm.value_or(0), limits::namedHarm);
    if (options.harmBack)
        checkHit(attacker, *options.harmBack);
    const Entry& move = *plan.facts.entry;
    MoveCall call = callFor(attacker, move, *move.use->roll);
    call.modifier = attack.modifier;
    call.edges += namedEdge(options.edge);
    // Without a roll, no tick box that bears on one is offered.
    Questions* questions = setting.questions;
    if (options.noRoll)
        setting.questions = nullptr;
    else
        call.edges += edgesOfStates(plan, *questions);
    plan.move = planMove(attacker, call, setting);
    setting.questions = questions;
    plan.roll = plan.move.offer.bonus;
    plan.threshold = thresholdOf(attacker, setting, plan.spent);
}

} // namespace

Setting settingOf(const Chronicle& chronicle, const AttackPlan& plan, const Character& target, Questions& questions) {
    return {&chronicle, &target, &plan.weapon, &questions, plan.facts};
}

Sum harmOf(const Character& attacker, const Attack& attack, const Setting& setting, QList<Spent>* spent) {
    const auto* options = std::get_if<HarmAttack>(&attack.options);
    if (!options)
        return {};
    return harmOf(attacker, setting, options->harm, spent)
        .addIfAny(Words::tr("extra Harm"), options->extraHarm ? 1 : 0);
}

Swing swingOf(const Character& attacker, const Character& target, const Attack& attack, const Setting& setting) {
    QList<Spent> spent;
    const Sum harm = harmOf(attacker, attack, setting, &spent);
    return {harm, HitPlan(target, {&attacker, attacker.harm() != nullptr}, setting), spent};
}

AttackPlan planAttack(const Chronicle& chronicle, const Attack& attack, Questions& questions) {
    const Character& attacker = requireCharacter(chronicle, attack.who);
    const Character* target = attack.target.isNull() ? nullptr : &requireCharacter(chronicle, attack.target);
    if (attack.who == attack.target)
        refuse(fill(Words::tr("%1 cannot attack themselves. Choose another target, or take damage."), attacker.name));
    requireCanAct(attacker);
    if (std::holds_alternative<HealthAttack>(attack.options) != (attacker.rules() == Rules::Health))
        refuse(fill(Words::tr("%1 attacks by the %2 rules."), attacker.name, labelOf(attacker.rules())));

    const Combatant state = chronicle.stage.encounter.stateOf(attack.target);
    AttackPlan plan{
        .weapon = chosenWeapon(attacker, attack.weapon), .evading = state.evading, .surprised = state.surprised};
    plan.facts = attackWith(attacker, plan.weapon);
    Hit& hit = *plan.facts.hit;
    hit.type = attack.type;
    hit.ignoreArmor |= attack.ignoreArmor;
    hit.spare = attack.spare;
    hit.qualities += attack.qualities;
    if (attack.qualities.contains(Quality::Thrown))
        hit.qualities.removeAll(Quality::Melee);
    if (attack.stake)
        hit.qualities.append(Quality::Staking);
    if (target)
        checkHit(*target, hit);
    else
        checkNeedsNoTarget(attack);
    Setting setting{&chronicle, target, &plan.weapon, &questions, plan.facts};
    requireNotBarred(attacker, setting);
    if (attack.stake)
        checkStaking(attack, plan.weapon, *target, setting.reversed(&attacker));

    if (const auto* options = std::get_if<HealthAttack>(&attack.options))
        planPools(plan, attacker, attack, *options, setting);
    else
        planRoll(plan, attacker, attack, std::get<HarmAttack>(attack.options), setting);
    plan.facts = setting.facts;
    noteResult(setting.facts, unrolledTotal, {Tier::Full});
    plan.harm = harmOf(attacker, attack, setting);
    if (target)
        plan.type = swingOf(attacker, *target, attack, setting).hit.type();
    plan.ticks = questions.asked();
    return plan;
}

Result<AttackPlan> planAttack(const Chronicle& chronicle, const Attack& attack) {
    Questions questions(attack.replies.ticks);
    return attempt([&] { return planAttack(chronicle, attack, questions); });
}

int totalOfMargin(int margin) {
    return margin >= 3 ? unrolledTotal : margin >= 1 ? 7 : 0;
}

Verdict verdictOfMargin(int margin, const Threshold& threshold) {
    const int total = totalOfMargin(margin);
    return margin > 0 && total < threshold.total ? Verdict{Tier::Miss, threshold.by} : Verdict{tierOf(total)};
}

Verdict verdictWithoutRoll(const Threshold& threshold) {
    return unrolledTotal < threshold.total ? Verdict{Tier::Miss, threshold.by} : Verdict{Tier::Full};
}

bool stakeLands(const Attack& attack, Tier tier) {
    return attack.stake && (tier >= Tier::Full || (tier == Tier::Partial && attack.lands));
}

} // namespace scarbook
