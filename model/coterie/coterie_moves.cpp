#include "model/coterie/coterie_moves.h"

#include "model/change/coterie_changes.h"
#include "model/coterie/coterie_sheet.h"
#include "model/coterie/group_steps.h"
#include "model/powers/performance.h"
#include "model/powers/using.h"
#include "model/rolls/rolling.h"

namespace scarbook {

namespace {

constexpr int largeCoterie = 6;
constexpr int mostRollers = 20;

/// Of so many who rolled, so many succeeded, and so many of those with 10 or more.
GroupTier groupTierOf(const Coterie& coterie, int rollers, int successes, int fullSuccesses) {
    if (fullSuccesses >= rollers - int(coterie.allButOne && rollers >= largeCoterie))
        return GroupTier::Everyone;
    if (successes == 0)
        return GroupTier::Nobody;
    return successes >= (rollers + int(!coterie.halfRoundsDown)) / 2 ? GroupTier::Half : GroupTier::Fewer;
}

const Entry& requireCoterieMove(const Draft& draft, const QString& name) {
    const Entry* entry = draft.stage().rulebook.findNamed({EntryKind::CoterieMove}, name);
    if (!entry)
        refuse(fill(Words::tr("The rulebook has no Coterie Move “%1”."), excerpt(name)));
    return *entry;
}

Dialogue dialogueOf(const Ticks& ticks, const QList<GroupPick>& picks) {
    Replies replies{ticks};
    for (const GroupPick& pick : picks)
        replies.picks.append(pick.id);
    return Dialogue(replies);
}

Ids requireRollers(const Draft& draft, const Entry& move, const QList<MemberRoll>& rolls) {
    if (rolls.isEmpty())
        refuse(Words::tr("Nobody is there to roll. The Coterie’s members are the player characters who play by the "
                         "Harm rules."));
    if (rolls.size() > mostRollers)
        refuse(fill(Words::tr("At most %1 can roll a Coterie Move."), mostRollers));
    Ids who;
    for (const MemberRoll& roll : rolls) {
        const Character& member = draft.get(roll.who);
        requireHarm(member, move.name);
        requireCanAct(member);
        if (who.contains(roll.who))
            refuse(fill(Words::tr("%1 can roll only once."), member.name));
        who.append(roll.who);
    }
    return who;
}

/// The one that is named or, if none is, the one that adds most over the whole group.
Stat statForAll(const Draft& draft, const Entry& move, const QList<MemberRoll>& rolls) {
    std::optional<Stat> named;
    for (const MemberRoll& roll : rolls) {
        if (roll.stat && named && roll.stat != named)
            refuse(fill(Words::tr("Everyone rolls the same stat for %1."), move.name));
        named = roll.stat ? roll.stat : named;
    }
    return named.value_or(std::ranges::max(move.as<CoterieMoveFacts>()->stats, {}, [&](Stat stat) {
        int sum = 0;
        for (const MemberRoll& roll : rolls)
            sum += ratingOf(draft.get(roll.who), stat);
        return sum;
    }));
}

/// Each member answers their own tick boxes, so each has a dialogue of their own for as long as they roll.
Verdict rollAsMember(Draft& draft, const Entry& move, const MemberRoll& roll, QList<MemberOffer>& offers) {
    const auto& facts = *move.as<CoterieMoveFacts>();
    const Character& member = draft.get(roll.who);
    Dialogue group = std::exchange(draft.dialogue(), Dialogue({roll.ticks}));
    Setting setting = draft.setting({}, {&move});
    requireNotBarred(member, setting);
    MoveCall call =
        callFor(member, move,
                {.stats = facts.stats, .sparesHunger = facts.sparesHunger, .byPredatorType = facts.byPredatorType});
    call.stat = roll.stat;
    call.modifier = roll.modifier;
    call.edges += namedEdge(roll.edge);
    MovePlan plan = planMove(member, call, setting);
    plan.offer.bonus.addIfAny(labelOf(CoterieStat::Cohesion), draft.stage().coterie->cohesionIn(draft.stage().clock));
    Verdict verdict = rollMove(draft, roll.who, plan, roll.dice, setting);
    runTriggers(draft);
    draft.dialogue().checkAllWasUsed(draft.stage().rulebook);
    offers.append({roll.who, plan.withChances(), draft.dialogue().questions.asked()});
    draft.dialogue() = std::move(group);
    return verdict;
}

/// Takes the place of the Move's last Hold, and drops any that earlier scenes left.
void keepHold(Draft& draft, const SharedHold& hold) {
    QList<SharedHold>& holds = editCoterie(draft).holds;
    holds.removeIf([&](const SharedHold& held) { return held.move == hold.move || held.scene != hold.scene; });
    if (hold.count > 0)
        holds.append(hold);
}

} // namespace

bool hasMadeThisEvening(const Coterie& coterie, const Clock& clock, const Entry& move) {
    return timesUsed(coterie.uses, clock, move.id) > 0;
}

QList<MemberRoll> usualRollers(const Cast& cast) {
    QList<MemberRoll> rolls;
    for (const QUuid& id : membersOf(cast))
        if (cast.find(id)->canAct())
            rolls.append({id});
    return rolls;
}

void play(Draft& draft, const MakeCoterieMove& action) {
    draft.dialogue() = dialogueOf(action.ticks, action.picks);
    const Entry& move = requireCoterieMove(draft, action.move);
    const auto& facts = *move.as<CoterieMoveFacts>();
    const Clock clock = draft.stage().clock;
    if (hasMadeThisEvening(requireCoterie(draft.stage()), clock, move) && !action.force)
        refuse(fill(Words::tr("The Coterie has made %1 this evening. The next evening of play allows it again."),
                    move.name));
    const Ids who = requireRollers(draft, move, action.rolls);
    draft.headline({Deed::CoterieMove, who, {}, move.name});
    countUse(editCoterie(draft).uses, clock, move.id, Period::Evening);

    SharedHold hold{move.id, clock.scene};
    for (const QUuid& id : who)
        hold.results.append({id});
    GroupSteps steps(draft, move, hold);
    steps.run(facts.first);
    runTriggers(draft);

    QList<MemberOffer> offers;
    int successes = 0;
    int fullSuccesses = 0;
    for (qsizetype place = 0; place < who.size(); ++place) {
        MemberRoll roll = action.rolls[place];
        if (facts.oneStatForAll)
            roll.stat = statForAll(draft, move, action.rolls);
        const Tier tier = rollAsMember(draft, move, roll, offers).tier;
        hold.results[place] = {roll.who, *draft.change().result, tier >= Tier::Partial};
        successes += int(tier >= Tier::Partial);
        fullSuccesses += int(tier >= Tier::Full);
    }
    const GroupTier tier = groupTierOf(*draft.stage().coterie, int(who.size()), successes, fullSuccesses);
    draft.record(GroupRolled{who.first(), tier, successes, int(who.size())});
    draft.change().result = successes;
    draft.change().tier.reset();

    const GroupOutcome& outcome = facts.outcome(tier);
    Options& options = draft.dialogue().options;
    options.members = offers;
    options.resultText = outcome.text;
    steps.run(outcome.steps);
    steps.choose(
        {{&facts.benefits, outcome.benefits}, {&facts.complications, outcome.complications, Chooser::Storyteller}},
        action.picks);
    keepHold(draft, hold);
    if (!move.byHand.isEmpty())
        draft.record(Remarked{who.first(), Remark::ByHand, move.byHand});
}

void play(Draft& draft, const SpendSharedHold& action) {
    draft.dialogue() = dialogueOf(action.ticks, action.picks);
    const Entry& move = requireCoterieMove(draft, action.move);
    const SharedHold* held = requireCoterie(draft.stage()).holdOf(move.id, draft.stage().clock);
    if (!held)
        refuse(fill(Words::tr("The Coterie has no Hold from %1 in this scene."), move.name));
    SharedHold hold = *held;
    const QStringList bought =
        GroupSteps(draft, move, hold).choose({{&move.as<CoterieMoveFacts>()->spending, hold.count}}, action.picks);
    if (bought.isEmpty())
        refuse(Words::tr("Pick what the Hold buys."));
    for (const GroupPick& pick : action.picks)
        if (!bought.contains(pick.id) && move.as<CoterieMoveFacts>()->optionIds().contains(pick.id))
            refuse(fill(Words::tr("“%1” is not among what this Hold can still buy."), excerpt(pick.id)));
    hold.count -= int(bought.size());
    hold.gone += bought;
    keepHold(draft, hold);
    draft.headline({.deed = Deed::CoterieSpendsHold, .subject = move.name, .number = int(bought.size())});
    draft.record(CoterieNews{.tiding = Tiding::Hold, .subject = move.name, .after = hold.count});
}

} // namespace scarbook
