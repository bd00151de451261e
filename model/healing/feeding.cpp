#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/harm/blood.h"
#include "model/healing/healing.h"
#include "model/powers/using.h"
#include "model/rolls/rolling.h"
#include "model/wounds/wounding.h"

namespace scarbook {
namespace {

/// From this Blood Potency, an animal or a bag slakes 1 less.
constexpr int fastidiousPotency = 2;

/// The limits on what a vessel gives bind only those with a Playbook.
Sum slakeOf(const Character& vampire, const Feed& feed, Tier tier, const Setting& setting) {
    Sum slake = Sum().add(Words::tr("the roll"), slakedByFeeding(tier));
    if (const auto cause = stateOf(vampire, State::NoSlaking, setting))
        return slake.add(*cause, -slake.total());
    const bool meagre = feed.vessel == Vessel::Animal || feed.vessel == Vessel::Bag;
    if (meagre && hasPlaybook(vampire) && !stateOf(vampire, State::NoFeedingLimit, setting)) {
        slake.addIfAny(Words::tr("poor blood"), 1 - slake.total());
        if (ratingOf(vampire, Rating::Potency) >= fastidiousPotency)
            slake.add(Words::tr("Blood Potency"), -1);
    }
    return sheetNumber(vampire, SheetNumber::Slake, slake, setting);
}

/// Tells why, wherever it is not what the roll alone would slake.
int slakeByTheRules(Draft& draft, const Feed& feed, Tier tier, const Setting& setting) {
    const Character& vampire = draft.get(feed.who);
    const Sum slake = slakeOf(vampire, feed, tier, setting);
    if (slake.terms().size() > 1 || slake.total() != slakedByFeeding(tier))
        draft.record(Remarked{feed.who, Remark::Words, fill(Words::tr("Hunger slaked: %1."), slake.equation())});
    if (feed.drained)
        return slake.total();
    const int floor = hungerFloorOf(vampire, setting);
    const int slaked = std::clamp(vampire.harm()->hunger - floor, 0, slake.total());
    if (floor > 0 && slaked < slake.total())
        draft.record(
            Remarked{feed.who, Remark::Words,
                     fill(Words::tr("Only draining a vessel takes %1 below Hunger %2."), vampire.name, floor)});
    return slaked;
}

} // namespace

int hungerFloorOf(const Character& vampire, const Setting& setting) {
    const int potency = vampire.harm()->playbook.isEmpty() ? 0 : ratingOf(vampire, Rating::Potency);
    return sheetNumber(vampire, SheetNumber::HungerFloor, potency >= 4 ? potency - 2 : 0, setting);
}

void play(Draft& draft, const Feed& action) {
    draft.dialogue() = Dialogue(action.replies);
    Character& character = draft.edit(action.who);
    if (!character.isVampire())
        refuse(fill(Words::tr("%1 cannot Feed: only vampires do."), character.name));
    requireCanAct(character);
    checkRange("slake", action.slake.value_or(0), limits::slake);
    if (action.heal)
        requireType(character, *action.heal);
    const Entry& move = *Rulebook::moveOf(MoveFacts::Engine::Feed);
    Setting setting = draft.setting({}, {.entry = &move, .vessel = keyOf(action.vessel)});
    requireNotBarred(character, setting);

    draft.headline({Deed::Feeds, {action.who}});
    MoveCall call = callFor(character, move, *move.use->roll);
    call.modifier = action.modifier;
    call.edges += namedEdge(action.edge);
    const Tier tier = rollMove(draft, action.who, planMove(character, call, setting), action.dice, setting).tier;
    character.harm()->fed = true;
    const int slaked = action.slake ? *action.slake : slakeByTheRules(draft, action, tier, setting);
    shift(draft, action.who, Counter::Hunger, -slaked);
    if (tier == Tier::Miss) {
        draft.record(Remarked{action.who, Remark::FeedsTooFar});
        shift(draft, action.who, Counter::Stains, 1);
    }
    if (const int amount = action.heal ? healedByFeeding(tier, *action.heal) : 0; amount > 0) {
        healWounds(draft, action.who, *action.heal, amount);
        // Healing is one of the roll's picks, or for Aggravated Harm both.
        setting.facts[Figure::Number] = action.heal == DamageType::Aggravated ? 2 : 1;
    } else if (action.heal) {
        draft.record(Remarked{action.who, Remark::TooLowToHeal, labelOf(*action.heal)});
    }
    playOutcome(draft, action.who, {}, move, tier, setting.facts);
    setting.facts[Figure::Amount] = slaked;
    draft.occur(Moment::Feeds, action.who, setting);
}

} // namespace scarbook
