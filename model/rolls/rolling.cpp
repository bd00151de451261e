#include "model/rolls/rolling.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/harm/blood.h"
#include "model/rolls/last_roll.h"
#include "model/rolls/pools.h"

namespace scarbook {
namespace {

QString rollLabel(const QString& label) {
    checkLine(QT_TRANSLATE_NOOP("Words", "A roll’s label"), label, {0, limits::nameLength});
    return label.trimmed();
}

} // namespace

void noteResult(Circumstances& facts, int total, const Verdict& verdict) {
    facts[Figure::Total] = total;
    facts[Figure::Success] = int(verdict.tier >= Tier::Partial);
    facts[Figure::Full] = int(verdict.tier >= Tier::Full);
    facts[Figure::Fanged] = int(verdict.fanged);
}

Verdict rollMove(Draft& draft, const QUuid& who, const MovePlan& plan, const GivenDice& given, Setting& setting,
                 Spending spending) {
    const Entry* entry = setting.facts.entry;
    draft.dialogue().options.roll = plan.withChances();
    const Roll roll = draft.dice().move(draft.keyFor(RollKind::Move, who, entry), plan.bonus(), plan.offer.edge, given);
    Verdict verdict = plan.judge(roll.value - plan.bonus());
    draft.record(Rolled{who, roll, plan.offer.bonus, plan.offer.edge, verdict.tier, verdict.changedBy});
    // A reaction's roll comes later, and is not the action's result.
    if (!draft.isReacting()) {
        draft.change().result = roll.value;
        draft.change().tier = verdict.tier;
        keepRoll(draft, who, entry, plan, roll.value, verdict);
    }
    noteResult(setting.facts, roll.value, verdict);
    setting.facts[Figure::Natural] = roll.value - plan.bonus();
    draft.occur(Moment::Rolls, who, setting);
    if (spending == Spending::Now)
        spend(draft, plan.spent);
    if (entry)
        endEffects(draft, who, [entry](const Effect& effect) { return effect.prompt == entry->id; });
    return verdict;
}

Roll rollPool(Draft& draft, const QUuid& who, RollKind kind, const Sum& pool, const GivenDice& given) {
    Roll roll = draft.dice().pool(draft.keyFor(kind, {}), pool.total(), given);
    roll.roller = who;
    draft.record(Rolled{who, roll, pool});
    return roll;
}

int checkHunger(Draft& draft, const QUuid& who, const Circumstances& facts, std::optional<Edge> edge, bool isCost) {
    Bonuses bonuses = bonusesOn(draft.get(who), RollScope::HungerChecks, draft.setting({}, facts));
    bonuses.edges += namedEdge(edge);
    const Roll roll = draft.dice().check(draft.keyFor(RollKind::Hunger, who, facts.entry), bonuses.edge(),
                                         draft.dialogue().checks.take(diceInCheck(bonuses.edge()), isCost));
    int die = roll.value;
    for (const Sum::Term& term : std::as_const(bonuses.terms))
        die += term.value;
    const int hunger = draft.get(who).harm()->hunger;
    const bool failed = failsHungerCheck(hunger, std::clamp(die, 1, 6));
    draft.record(HungerChecked{who, roll, hunger, failed});
    spend(draft, bonuses.spent);
    if (failed)
        shift(draft, who, Counter::Hunger, 1);
    Setting setting = draft.setting({}, facts);
    setting.facts[Figure::Success] = int(!failed);
    setting.facts[Figure::CheckDie] = roll.value;
    draft.occur(Moment::Checks, who, setting);
    return roll.value;
}

int rollAmount(Draft& draft, const QUuid& who, int count, const Entry* purpose) {
    count = limits::amountDice.clamp(count);
    if (count == 0)
        return 0;
    const Roll roll = draft.dice().amount(draft.keyFor(RollKind::Amount, who, purpose), count,
                                          draft.dialogue().amounts.take(count, false));
    draft.record(Rolled{who, roll});
    return roll.value;
}

void play(Draft& draft, const RollTraits& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Pool pool = planPool(draft.get(action.who), action, draft.setting());
    if (action.willpower)
        shift(draft, action.who, Counter::Willpower, -1);
    const int successes = rollPool(draft, action.who, RollKind::Attack, pool.dice, action.dice).value;
    spend(draft, pool.spent);
    draft.change().result = successes;
    draft.headline(
        {.deed = Deed::RollsPool, .who = {action.who}, .subject = rollLabel(action.label), .number = successes});
}

void play(Draft& draft, const RollStat& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Character& character = draft.get(action.who);
    if (!character.harm())
        refuse(fill(Words::tr("%1 plays by the Health rules, and rolls a pool, not a stat."), character.name));
    requireCanAct(character);
    Setting setting = draft.setting();
    const MovePlan plan = planMove(character, {{action.stat}, {}, action.modifier, namedEdge(action.edge)}, setting);
    rollMove(draft, action.who, plan, action.dice, setting);
    const QString label = rollLabel(action.label);
    const QString stat = labelOf(action.stat);
    const QString subject = label.isEmpty() ? stat : fill(Words::tr("%1 (%2)"), stat, label);
    draft.headline({Deed::RollsStat, {action.who}, {}, subject, *draft.change().result});
}

void play(Draft& draft, const HungerCheck& action) {
    draft.dialogue() = Dialogue(action.replies, action.dice);
    const Character& character = draft.get(action.who);
    if (requireHarm(character, Words::tr("Hunger")).kind == Kind::Mortal)
        refuse(fill(Words::tr("%1 is mortal, and has no Hunger to check."), character.name));
    requireCanAct(character);
    draft.headline({Deed::ChecksHunger, {action.who}});
    draft.change().result = checkHunger(draft, action.who, {});
}

} // namespace scarbook
