#include "model/powers/using.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/powers/performance.h"
#include "model/rolls/last_roll.h"
#include "model/rolls/rolling.h"

namespace scarbook {

namespace {

void requireNeeds(const QList<Need>& needs, const Character& user, const Entry& entry, const Setting& setting) {
    for (const Need& need : needs)
        if (need.condition.valueIn(Situation(user, setting, {&entry})) == 0)
            refuse(fill(Words::tr("%1: %2", "a Power, and what it needs"), entry.name, textFor(user, need.text)));
}

[[noreturn]] void refuseUsedUp(const Character& user, const Entry& entry, const Limit& limit) {
    refuse(fill(limit.period == Period::Scene ? Words::tr("%1 has used %2 in this scene. A new scene allows it again.")
                                              : Words::tr("%1 has used %2 tonight. A new night allows it again."),
                user.name, entry.name));
}

void requireUnderLimit(const Character& user, const Entry& entry, const Limit& limit, const Setting& setting,
                       const QUuid& target) {
    if (stateOf(user, State::NoLimit, setting))
        return;
    if (timesUsed(user.uses, setting.chronicle->stage.clock, entry.id, target) >=
        limit.times.valueIn(Situation(user, setting, {&entry})))
        refuseUsedUp(user, entry, limit);
}

/// All that can be known without targets.
void requireUsable(const Character& user, const Entry& entry, const Procedure& how, const Setting& setting,
                   bool force) {
    const HarmSheet& sheet = requireHarm(user, entry.name);
    if (entry.kind != EntryKind::Move && !holdingsOf(user).contains(&entry))
        refuse(fill(Words::tr("%1 does not have %2. Add it to the sheet first."), user.name, entry.name));
    if (user.status() != Status::Staked || !stateOf(user, State::ActsWhileStaked, setting))
        requireCanAct(user);
    if (const QString reason = whyOutOfReach(user, entry); !reason.isEmpty() && !force)
        refuse(fill(Words::tr("%1: %2", "a Power, and what it needs"), entry.name, reason));
    if (sheet.kind == Kind::Mortal && (how.checks.constant() != 0 || how.hunger.constant() != 0))
        refuse(fill(Words::tr("%1 is mortal, and has no Hunger to pay for %2."), user.name, entry.name));
    requireNotBarred(user, setting);
    requireNeeds(how.needs, user, entry, setting);
    if (how.limit && !how.limit->eachTarget && !force)
        requireUnderLimit(user, entry, *how.limit, setting, {});
}

/// Whoever bears one of its effects may do this, whether or not the entry is theirs.
void requireMeanwhile(const Character& bearer, const Entry& entry, const Setting& setting) {
    if (!entry.meanwhile)
        refuse(fill(Words::tr("%1 allows nothing more while it runs."), entry.name));
    if (std::ranges::count(bearer.running, entry.id, &Effect::id) == 0)
        refuse(fill(Words::tr("%1 has no “%2” running."), bearer.name, entry.name));
    const Procedure& how = entry.meanwhile->how;
    requireAlive(bearer);
    if (how.roll || how.checks.constant() != 0 || how.hunger.constant() != 0) {
        requireHarm(bearer, entry.name);
        requireCanAct(bearer);
    }
    requireNeeds(how.needs, bearer, entry, setting);
}

void requireTarget(const Character& user, const Entry& entry, const Procedure& how, const Setting& setting,
                   bool force) {
    const Character& target = *setting.other;
    if (!how.target)
        refuse(fill(Words::tr("%1 takes no target."), entry.name));
    if (target.id == user.id && !how.target->self)
        refuse(fill(Words::tr("%1 can use %2 only on someone else."), user.name, entry.name));
    requireAlive(target);
    requireNeeds(how.target->needs, user, entry, setting);
    if (how.limit && how.limit->eachTarget && !force)
        requireUnderLimit(user, entry, *how.limit, setting, target.id);
}

const Procedure& procedureOf(const Entry& entry) {
    if (const auto* move = entry.as<MoveFacts>(); move && move->engine)
        refuse(fill(Words::tr("%1 is played with the action “%2”."), entry.name, keyOf(*move->engine)));
    if (entry.use)
        return *entry.use;
    refuse(fill(entry.reaction ? Words::tr("%1 is a reaction, and is offered when a hit is about to land.")
                               : Words::tr("%1 is always on, and has nothing to use."),
                entry.name));
}

const Entry& requireEntry(const Draft& draft, const EntryKey& key) {
    const Entry* entry = draft.stage().rulebook.find(key);
    if (!entry)
        refuse(fill(Words::tr("The rulebook has no “%1”."), excerpt(key.id)));
    return *entry;
}

void playResult(Draft& draft, Performance& performance, const QUuid& who, const Procedure& how, Tier tier) {
    if (tier != Tier::Miss)
        performance.run(how.success);
    const auto outcome = how.outcomes.find(tier == Tier::Peak && !how.outcomes.contains(tier) ? Tier::Full : tier);
    if (outcome != how.outcomes.end()) {
        draft.dialogue().options.resultText = textFor(draft.get(who), outcome->second.text);
        performance.run(outcome->second.instructions);
    }
    performance.run(how.last);
}

void pay(Draft& draft, Performance& performance, const QUuid& who, const Procedure& how) {
    int checks = performance.valueOf(how.checks);
    if (checks > 0)
        checks = sheetNumber(draft.get(who), SheetNumber::Checks, checks, performance.setting());
    int hunger = performance.valueOf(how.hunger);
    if (hunger > 0)
        hunger = sheetNumber(draft.get(who), SheetNumber::HungerCost, hunger, performance.setting());
    if (hunger > 0)
        shift(draft, who, Counter::Hunger, hunger);
    for (int left = limits::checks.clamp(checks); left > 0; --left)
        performance.facts()[Figure::CheckDie] = checkHunger(draft, who, performance.facts(), how.checkEdge);
}

Tier rollFor(Draft& draft, Performance& performance, const Use& use, const Entry& entry, const MoveRoll& roll) {
    if (roll.waived && performance.allows(*roll.waived)) {
        draft.record(Remarked{use.who, Remark::NoRoll});
        noteResult(performance.facts(), 10, {Tier::Full});
        return Tier::Full;
    }
    MoveCall call = callFor(draft.get(use.who), entry, roll);
    const Character* target = roll.afterTarget ? performance.setting().other : nullptr;
    if (const auto theirs = target ? rollToAnswer(draft, entry, *target) : std::nullopt) {
        performance.facts()[Figure::AfterRoll] = 1;
        call.stats = {use.stat.value_or(theirs->stat)};
    }
    call.stat = use.stat;
    call.modifier = use.modifier;
    call.edges += namedEdge(use.edge);
    Setting setting = performance.setting();
    // A hit that is being reacted to is not what this roll is aimed with.
    setting.facts.hit.reset();
    const Tier tier = rollMove(draft, use.who, planMove(draft.get(use.who), call, setting), use.dice, setting).tier;
    setting.facts.hit = performance.facts().hit;
    performance.facts() = setting.facts;
    return tier;
}

/// A Power starts afresh. What a Move has left, such as a Forward, is still to be used.
void dropEarlierUse(Draft& draft, const QUuid& who, const Entry& entry) {
    const auto isEarlier = [&](const Effect& effect) {
        return entry.kind != EntryKind::Move && effect.id == entry.id && effect.user == who && !effect.stacks &&
               effect.meter != Meter::Rolls && effect.prompt.isEmpty();
    };
    const QList<Effect> running = draft.get(who).running;
    draft.edit(who).running.removeIf(isEarlier);
    for (const Effect& effect : running)
        if (isEarlier(effect))
            endLinked(draft, effect);
}

/// From the number that it asks for to the last of its results. The targets have been checked.
void perform(Draft& draft, const Use& use, const Ids& targets, const Entry& entry, const Procedure& how,
             const Circumstances& facts) {
    const Clock& clock = draft.stage().clock;
    Performance performance(draft, use.who, targets, {&entry}, facts);
    performance.facts()[Figure::Uses] = timesUsed(draft.get(use.who).uses, clock, entry.id);
    if (how.number) {
        const int least = performance.valueOf(how.number->least);
        const Range range{least, std::max(least, performance.valueOf(how.number->most))};
        draft.dialogue().options.number = {how.number->question, range};
        checkRange("number", performance.facts()[Figure::Number] = use.number.value_or(least), range);
    } else if (use.number) {
        refuse(fill(Words::tr("%1 asks for no number."), entry.name));
    }
    if (!use.meanwhile && draft.get(use.who).harm()->staked)
        draft.allowWhileStaked(use.who);
    if (how.limit && !stateOf(draft.get(use.who), State::NoLimit, performance.setting()))
        for (const QUuid& target : how.limit->eachTarget ? targets : Ids{QUuid()})
            countUse(draft.edit(use.who).uses, clock, entry.id, how.limit->period, target);

    const int hunger = ratingOf(draft.get(use.who), Rating::Hunger);
    pay(draft, performance, use.who, how);
    if (!use.meanwhile) {
        Setting paid = performance.setting();
        paid.facts[Figure::Amount] = ratingOf(draft.get(use.who), Rating::Hunger) - hunger;
        draft.occur(Moment::Uses, use.who, paid);
        dropEarlierUse(draft, use.who, entry);
    }
    performance.run(how.first);
    if (how.roll)
        playResult(draft, performance, use.who, how, rollFor(draft, performance, use, entry, *how.roll));
    if (!entry.byHand.isEmpty())
        draft.record(Remarked{use.who, Remark::ByHand, textFor(draft.get(use.who), entry.byHand)});
}

} // namespace

QList<EntryKind> usableKinds() {
    using enum EntryKind;
    return {Power, Perk, Compulsion, Move, Bane, Merit, Flaw, FolkloricBane, PredatorType, Discipline};
}

void requireNotBarred(const Character& character, const Setting& setting) {
    if (const auto cause = stateOf(character, State::Barred, setting))
        refuse(fill(Words::tr("%1 is kept from this by %2."), character.name, *cause));
}

std::optional<Refusal> whyNotUse(const Chronicle& chronicle, const Character& character, const Entry& entry) {
    const auto refusalWith = [&](Questions& questions) {
        const Setting setting{.chronicle = &chronicle, .questions = &questions, .facts = {&entry}};
        return refusalOf([&] { requireUsable(character, entry, procedureOf(entry), setting, false); });
    };
    Questions usual;
    const auto refusal = refusalWith(usual);
    // A tick box may lift it, and only the dialog can offer that box.
    for (const TickOffer& tick : refusal ? usual.asked() : QList<TickOffer>())
        if (Questions other(tick.on ? Ticks{.off = {tick.id}} : Ticks{.on = {tick.id}}); !refusalWith(other))
            return std::nullopt;
    return refusal;
}

std::optional<Refusal> whyNotMeanwhile(const Character& character, const Entry& entry) {
    return refusalOf([&] { requireMeanwhile(character, entry, {.facts = {&entry}}); });
}

MoveCall callFor(const Character& roller, const Entry& entry, const MoveRoll& roll) {
    const auto hasOwnPeak = [&](const std::optional<Procedure>& how) {
        return how && how->outcomes.contains(Tier::Peak);
    };
    MoveCall call{.stats = roll.stats,
                  .sparesHunger = roll.sparesHunger,
                  .hasPeak = entry.kind == EntryKind::Move
                                 ? roller.harm()->advancedMoves.contains(entry.id)
                                 : hasOwnPeak(entry.use) || hasOwnPeak(entry.reaction) ||
                                       (entry.meanwhile && entry.meanwhile->how.outcomes.contains(Tier::Peak))};
    const Entry* predator =
        roll.byPredatorType ? roller.book.find(EntryKind::PredatorType, roller.harm()->predatorType) : nullptr;
    if (predator && predator->as<PredatorFacts>()->huntStat)
        call.stats = {*predator->as<PredatorFacts>()->huntStat};
    if (roll.edge)
        call.edges.append({entry.name, *roll.edge});
    return call;
}

void playOutcome(Draft& draft, const QUuid& who, const Ids& targets, const Entry& entry, Tier tier,
                 const Circumstances& facts) {
    Performance performance(draft, who, targets, {&entry}, facts);
    playResult(draft, performance, who, *entry.use, tier);
}

bool react(Draft& draft, const QUuid& target, const std::optional<Use>& reaction, const Setting& setting) {
    const auto settingFor = [&](const Entry& entry) {
        Setting own = setting;
        own.facts.entry = &entry;
        return own;
    };
    const Character& user = draft.get(target);
    for (const Entry* entry : holdingsOf(user))
        if (entry->reaction &&
            !refusalOf([&] { requireUsable(user, *entry, *entry->reaction, settingFor(*entry), false); }))
            draft.dialogue().options.reactions.append({target, entry->key()});
    if (!reaction || reaction->who != target)
        return false;

    const Entry& entry = requireEntry(draft, reaction->what);
    if (!entry.reaction)
        refuse(fill(Words::tr("%1 is no reaction."), entry.name));
    requireUsable(user, entry, *entry.reaction, settingFor(entry), reaction->force);
    draft.record(Remarked{target, Remark::Reacts, entry.name});
    draft.beginReaction(reaction->replies);
    perform(draft, *reaction, setting.other ? Ids{setting.other->id} : Ids(), entry, *entry.reaction,
            settingFor(entry).facts);
    draft.dialogue().checkAllWasUsed(draft.stage().rulebook);
    draft.endReaction();
    return true;
}

void play(Draft& draft, const Use& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Entry& entry = requireEntry(draft, action.what);
    const Character& user = draft.get(action.who);
    if (action.meanwhile)
        requireMeanwhile(user, entry, draft.setting({}, {&entry}));
    const Procedure& how = action.meanwhile ? entry.meanwhile->how : procedureOf(entry);
    if (how.target)
        draft.dialogue().options.target = {how.target->several, how.target->optional};
    const Ids targets = action.targets.isEmpty() ? Ids() : distinct(action.targets);
    Circumstances facts{&entry};
    facts[Figure::Targets] = int(targets.size());
    if (!action.meanwhile)
        requireUsable(user, entry, how, draft.setting({}, facts), action.force);
    for (const QUuid& target : targets)
        requireTarget(user, entry, how, draft.setting(target, facts), action.force);
    if (how.target && targets.isEmpty() && !how.target->optional)
        refuse(fill(Words::tr("%1 needs a target. Choose one."), entry.name));
    if (targets.size() > 1 && !how.target->several)
        refuse(fill(Words::tr("%1 takes one target."), entry.name));
    draft.headline({entry.kind == EntryKind::Move ? Deed::MakesMove : Deed::Uses, {action.who}, targets, entry.name},
                   Ids{action.who} + (targets.contains(action.who) ? Ids() : targets));
    if (action.meanwhile)
        draft.record(Remarked{action.who, Remark::Picked, entry.meanwhile->name});
    perform(draft, action, targets, entry, how, facts);
}

void play(Draft& draft, const SpendHold& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Character& holder = draft.get(action.who);
    const QString id = idOf(action.hold);
    const int held = id.isEmpty() ? 0 : metered(holder.running, Meter::Hold, id);
    const Entry* entry = holder.book.findNamed(usableKinds(), id);
    const QString name = entry ? entry->name : excerpt(action.hold);
    checkRange("count", action.count, {1, limits::amount.max});
    if (held < action.count)
        refuse(fill(Words::tr("%1 has %2 Hold from %3, and cannot spend %4."), holder.name, held, name, action.count));
    requireAlive(holder);
    const Ids targets = action.targets.isEmpty() ? Ids() : distinct(action.targets);
    for (const QUuid& target : targets)
        requireAlive(draft.get(target));
    draft.headline({Deed::SpendsHold, {action.who}, targets, name, action.count});
    spendMeter(draft, action.who, Meter::Hold, action.count, id);
    if (!entry || entry->spending.empty())
        return;
    if (entry->spendsOnOthers)
        draft.dialogue().options.target = {true, true};
    Performance(draft, action.who, targets, {entry}, {entry}).choose(entry->spending, action.count, Chooser::Player);
}

} // namespace scarbook
