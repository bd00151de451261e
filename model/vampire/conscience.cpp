#include "model/vampire/conscience.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/rolls/move_plan.h"

namespace scarbook {
namespace {

/// At this Humanity or less, a lost Touchstone marks no Stain.
constexpr int numbHumanity = 2;

const HarmSheet& requireConscience(const Character& character) {
    const HarmSheet& sheet = requireHarm(character, Words::tr("Stains"));
    requireAlive(character);
    return sheet;
}

} // namespace

std::optional<int> checkRemorse(Draft& draft, const QUuid& who, const GivenDice& given) {
    const Character& character = draft.get(who);
    if (!character.harm() || isDead(character.status()))
        return std::nullopt;
    if (const auto cause = stateOf(character, State::NoRemorse, draft.setting())) {
        draft.record(Remarked{who, Remark::NoRemorse, *cause});
        return std::nullopt;
    }
    const Bonuses bonuses = bonusesOn(character, RollScope::Remorse, draft.setting());
    RemorseChecked check{.who = who,
                         .roll = draft.dice().check(draft.keyFor(RollKind::Remorse, who), bonuses.edge(), given),
                         .stains = character.harm()->stains};
    for (const Sum::Term& term : bonuses.terms)
        check.bonus += term.value;
    draft.record(check);
    spend(draft, bonuses.spent);
    if (check.failed())
        shift(draft, who, Counter::Humanity, -1);
    // Not by `shift`, since no effect changes how many are cleared.
    if (check.stains > 0)
        draft.record(Counted{who, Counter::Stains, std::exchange(draft.edit(who).harm()->stains, 0), 0});
    return check.roll.value;
}

void beginSlumber(Draft& draft, const QUuid& who, const std::function<SlumberTerms()>& terms) {
    const Character& character = draft.get(who);
    if (!hasDawnReckoning(character) || (character.isVampire() && !character.canAct()))
        return;
    const HarmSheet& sheet = *character.harm();
    const bool repents = sheet.stains > 0 && hasPlaybook(character);
    if (character.isVampire() && isFrenzied(character) && sheet.hunger > 0 &&
        slakedOffScreen(sheet, terms()) == sheet.hunger)
        endEffects(draft, who, &Effect::isFrenzy);
    if (repents)
        checkRemorse(draft, who);
}

void play(Draft& draft, const MarkStains& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Character& character = draft.get(action.who);
    requireConscience(character);
    checkRange("count", action.count, limits::stainsAtOnce);
    draft.headline({.deed = Deed::IsStained, .who = {action.who}, .number = action.count});
    shift(draft, action.who, Counter::Stains, action.count);
}

void play(Draft& draft, const RemorseCheck& action) {
    draft.dialogue() = Dialogue(action.replies);
    requireConscience(draft.get(action.who));
    draft.headline({Deed::ChecksRemorse, {action.who}});
    draft.change().result = checkRemorse(draft, action.who, action.dice);
}

void play(Draft& draft, const LoseTouchstone& action) {
    Character& character = draft.edit(action.who);
    const QList<Conviction> convictions = requireConscience(character).convictions;
    const QString key = nameKey(action.which);
    const auto lost = std::ranges::find_if(convictions, [&](const Conviction& one) {
        return !key.isEmpty() && (nameKey(one.touchstone) == key || nameKey(one.rule) == key);
    });
    if (lost == convictions.end())
        refuse(fill(Words::tr("%1 has no Touchstone or Conviction “%2”."), character.name, excerpt(action.which)));
    draft.headline({Deed::LosesTouchstone, {action.who}, {}, tieText(*lost)});
    character.harm()->convictions.removeAt(lost - convictions.begin());
    if (ratingOf(character, Rating::Humanity) > numbHumanity)
        shift(draft, action.who, Counter::Stains, 1);
}

} // namespace scarbook
