#include "model/document/played_rolls.h"

#include "model/rolls/last_roll.h"

namespace scarbook {
namespace {

/// Calls `visit` with an action whose roll has tiers of results.
template <typename AnyAction, typename Visit>
void withTieredAction(AnyAction& action, Visit&& visit) {
    if (auto* use = std::get_if<Use>(&action))
        visit(*use);
    else if (auto* attack = std::get_if<Attack>(&action))
        visit(*attack);
    else if (auto* feed = std::get_if<Feed>(&action))
        visit(*feed);
}

Change takenBackWhole(const Chronicle& chronicle, const Step& step) {
    for (const Delta& delta : step.deltas) {
        const Character& character = requireCharacter(chronicle, delta.id);
        for (const auto& [id, value] : delta.after) {
            const FieldInfo* field = findField(character.rules(), id);
            if (!field || (field->role != FieldRole::Scene && field->get(character) != value))
                refuse(fill(Words::tr("%1’s sheet has changed since “%2”, so put the new result right by hand."),
                            character.name, step.headline));
        }
    }
    return takeBack(chronicle, step, {}).orRefuse();
}

} // namespace

void PlayedRolls::remember(const Change& change, const Action& action, const Dice& dice, const Step& step) {
    withTieredAction(action, [&](const auto& played) {
        m_rolls.remove(played.who);
        if (const CharacterChange* roller = change.find(played.who))
            for (const Usage& use : roller->either().uses)
                if (use.roll)
                    m_rolls.insert(played.who, {played.who, *use.roll, action, dice, step});
    });
}

std::optional<PlayedRoll> PlayedRolls::helpedRollOf(const Chronicle& chronicle, const QUuid& who) const {
    const Character* roller = chronicle.cast.find(who);
    const auto helped = roller ? lastRollOf(*roller, chronicle.stage.clock) : std::nullopt;
    const auto remembered = m_rolls.constFind(who);
    if (!helped || helped->tierNow() == helped->tier || remembered == m_rolls.cend())
        return std::nullopt;
    PlayedRoll played = *remembered;
    played.roll.help = helped->help;
    if (played.roll != *helped)
        return std::nullopt;
    const auto raise = [&](GivenDice& dice) {
        if (auto* tally = std::get_if<Tally>(&dice))
            tally->value += helped->help;
    };
    withTieredAction(played.action, [&](auto& action) {
        action.modifier += helped->help;
        if constexpr (requires { action.dice; })
            raise(action.dice);
        else
            raise(std::get<HarmAttack>(action.options).dice);
    });
    return played;
}

Revision::Revision(const Chronicle& chronicle, const Step& step)
    : m_takenBack(takenBackWhole(chronicle, step)), m_without(chronicle) {
    applyChange(m_without, m_takenBack);
}

Change Revision::with(Change change) const {
    for (const CharacterChange& undone : m_takenBack.characters) {
        const auto again = std::ranges::find_if(
            change.characters, [&](const CharacterChange& one) { return one.either().id == undone.either().id; });
        if (again == change.characters.end())
            change.characters.push_back(undone);
        else
            again->before = undone.before;
    }
    if (m_takenBack.stage)
        change.stage = {m_takenBack.stage->before, change.stage ? change.stage->after : m_takenBack.stage->after};
    change.revision = m_takenBack.revision;
    change.account.headline = fill(Words::tr("%1, with its new total"), change.account.headline);
    return change;
}

} // namespace scarbook
