#include "model/harm/blood.h"
#include "model/play/resolvers.h"
#include "model/rolls/pools.h"

namespace scarbook {

void spendWillpower(Draft& draft, const QUuid& who) {
    Character& character = draft.edit(who);
    const int left = --character.health()->willpower;
    draft.say(fill(Words::tr("%1 spends a point of Willpower and has %2 left."), character.name, left));
}

Roll rollPool(Draft& draft, RollKind kind, const Sum& pool, const GivenDice& given) {
    Roll roll = draft.rolled(draft.dice().pool(kind, pool.total(), given));
    const QString successes = Words::tr("%n success(es)", nullptr, roll.value);
    const QString outcome = roll.faces.isEmpty() ? successes : fill(Words::tr("%1 for %2"), facesText(roll), successes);
    const QString pattern = kind == RollKind::Defense  ? Words::tr("Defense (%1): %2.")
                            : kind == RollKind::Damage ? Words::tr("Damage (%1): %2.")
                                                       : Words::tr("Roll (%1): %2.");
    draft.say(fill(pattern, pool.working(), outcome));
    return roll;
}

Roll rollMove(Draft& draft, const Sum& bonus, std::optional<Edge> edge, const GivenDice& given) {
    Roll roll = draft.rolled(draft.dice().move(bonus.total(), edge, given));
    draft.change().result = roll.value;
    draft.change().tier = tierOf(roll.value);
    const QString working = edge ? fill(Words::tr("%1, with %2"), bonus.working(), labelOf(*edge)) : bonus.working();
    const QString tier = labelOf(tierOf(roll.value));
    draft.say(roll.faces.isEmpty() ? fill(Words::tr("Roll (%1): a total of %2, so %3."), working, roll.value, tier)
                                   : fill(Words::tr("Roll (%1): %2 for a total of %3, so %4."), working,
                                          facesText(roll), roll.value, tier));
    return roll;
}

void shiftHunger(Draft& draft, const QUuid& who, int by) {
    Character& character = draft.edit(who);
    const int before = character.harm()->hunger;
    changeHunger(*character.harm(), by);
    const int after = character.harm()->hunger;
    draft.say(after == before ? fill(Words::tr("%1’s Hunger stays at %2."), character.name, after)
                              : fill(Words::tr("%1’s Hunger goes from %2 to %3."), character.name, before, after));
}

void checkHunger(Draft& draft, const QUuid& who, const GivenDice& given) {
    const int die = draft.rolled(draft.dice().hungerDie(who, given)).value;
    const int hunger = draft.get(who).harm()->hunger;
    const bool failed = failsHungerCheck(hunger, die);
    draft.say(fill(failed ? Words::tr("Hunger Check at Hunger %1: %2 fails.")
                          : Words::tr("Hunger Check at Hunger %1: %2 passes."),
                   hunger, die));
    if (failed)
        shiftHunger(draft, who, 1);
}

void play(Draft& draft, const RollTraits& action) {
    const Sum pool = poolOf(draft.get(action.who), action).orRefuse();
    if (action.willpower)
        spendWillpower(draft, action.who);
    const int successes = rollPool(draft, RollKind::Attack, pool, action.dice).value;
    draft.change().result = successes;
    draft.headline(fill(Words::tr("%1 rolls %n success(es)", nullptr, successes), draft.get(action.who).name),
                   {action.who});
}

void play(Draft& draft, const RollStat& action) {
    const Character& character = draft.get(action.who);
    const int total = rollMove(draft, bonusOf(character, action).orRefuse(), action.edge, action.dice).value;
    draft.headline(fill(Words::tr("%1 rolls %2 on %3"), character.name, total, labelOf(action.stat)), {action.who});
}

void play(Draft& draft, const HungerCheck& action) {
    const Character& character = draft.get(action.who);
    if (requireHarm(character, Words::tr("Hunger")).kind == Kind::Mortal)
        refuse(fill(Words::tr("%1 is mortal, and has no Hunger to check."), character.name));
    requireCanAct(character);
    draft.headline(fill(Words::tr("%1 makes a Hunger Check"), character.name), {action.who});
    checkHunger(draft, action.who, action.dice);
    draft.change().result = draft.change().rolls.last().value;
}

} // namespace scarbook
