#include "model/cast/editing.h"
#include "model/play/resolvers.h"

namespace scarbook {
namespace {

Encounter& requireEncounter(Draft& draft) {
    if (draft.stage().encounter.order.isEmpty())
        refuse(Words::tr("There is no encounter. Put characters in the turn order first."));
    return draft.editStage().encounter;
}

/// Gives the turn to the next who can act and is not `leaving`. False if nobody can take it.
bool passTurn(Draft& draft, const Ids& leaving = {}) {
    Encounter& encounter = draft.editStage().encounter;
    qsizetype index = encounter.indexOf(encounter.acting);
    encounter.acting = {};
    encounter.round = std::max(encounter.round, 1);
    for (qsizetype tried = 0; tried < encounter.order.size(); ++tried) {
        if (++index == encounter.order.size()) {
            index = 0;
            encounter.round = std::min(encounter.round, std::numeric_limits<int>::max() - 1) + 1;
        }
        // Both states end when the turn comes round, whether or not it can be taken.
        Combatant& next = encounter.order[index];
        next = {next.who};
        if (leaving.contains(next.who))
            continue;
        const Character& character = draft.get(next.who);
        if (character.canAct()) {
            encounter.acting = next.who;
            return true;
        }
        draft.say(fill(Words::tr("%1 is skipped (%2)."), character.name, labelOf(character.status())));
    }
    return false;
}

QString turnText(const Draft& draft) {
    const Encounter& encounter = draft.stage().encounter;
    return fill(Words::tr("Round %1: %2’s turn"), encounter.round, draft.get(encounter.acting).name);
}

} // namespace

void play(Draft& draft, const SetHouseRules& action) {
    const HouseRules& before = draft.chronicle().stage.houseRules;
    for (const HouseRuleInfo& rule : houseRuleTable()) {
        if (const auto* hours = std::get_if<int HouseRules::*>(&rule.member))
            checkRange(rule.key, action.rules.**hours, limits::healingHours);
        if (rule.valueText(before) != rule.valueText(action.rules))
            draft.say(
                fill(Words::tr("%1: %2 → %3."), rule.label(), rule.valueText(before), rule.valueText(action.rules)));
    }
    draft.editStage().houseRules = action.rules;
    draft.headline(Words::tr("The house rules change"));
}

void play(Draft& draft, const Note& action) {
    if (action.text.trimmed().isEmpty())
        refuse(Words::tr("The note is empty. Write something first."));
    checkValue(*findField(Rules::Health, Field::Notes), action.text);
    if (action.about.isEmpty())
        draft.headline(Words::tr("Note"));
    else
        draft.headline(fill(Words::tr("Note on %1"), draft.namesOf(distinct(action.about))), distinct(action.about));
    draft.say(action.text.trimmed());
}

void leaveEncounter(Draft& draft, const Ids& leaving) {
    if (draft.stage().encounter.order.isEmpty())
        return;
    Encounter& encounter = draft.editStage().encounter;
    if (leaving.contains(encounter.acting))
        passTurn(draft, leaving);
    encounter.order.removeIf([&](const Combatant& combatant) { return leaving.contains(combatant.who); });
    if (encounter.order.isEmpty())
        encounter = {};
}

void play(Draft& draft, const SetTurnOrder& action) {
    if (action.order.isEmpty()) {
        requireEncounter(draft) = {};
        draft.headline(Words::tr("The encounter ends"));
        return;
    }
    const Ids order = distinct(action.order);
    if (order.size() > limits::listLength)
        refuse(fill(Words::tr("A turn order holds at most %1 characters."), limits::listLength));
    Ids leaving = draft.stage().encounter.ids();
    const bool begins = leaving.isEmpty();
    leaving.removeIf([&](const QUuid& id) { return order.contains(id); });
    leaveEncounter(draft, leaving);

    Encounter& encounter = draft.editStage().encounter;
    QList<Combatant> combatants;
    QStringList names;
    for (const QUuid& id : order) {
        names.append(draft.get(id).name);
        combatants.append(encounter.stateOf(id));
    }
    encounter.order = combatants;
    draft.headline(begins ? Words::tr("An encounter begins") : Words::tr("The turn order changes"));
    draft.say(fill(Words::tr("In turn: %1."), listed(names, 20)));
}

void play(Draft& draft, const NextTurn& /*action*/) {
    requireEncounter(draft);
    if (!passTurn(draft))
        refuse(Words::tr("Nobody in the turn order can act. Heal someone, or end the encounter."));
    draft.headline(turnText(draft), {draft.stage().encounter.acting});
}

void play(Draft& draft, const Evade& /*action*/) {
    Encounter& encounter = requireEncounter(draft);
    if (encounter.acting.isNull())
        refuse(Words::tr("It is nobody’s turn yet. Start the first turn."));
    const Character& evader = draft.get(encounter.acting);
    requireCanAct(evader);
    draft.say(fill(Words::tr("+%1 Defense until their next turn."), evadingDice));
    passTurn(draft);
    encounter.order[encounter.indexOf(evader.id)].evading = encounter.acting != evader.id;
    draft.say(fill(Words::tr("%1.", "ends a sentence"), turnText(draft)));
    draft.headline(fill(Words::tr("%1 evades"), evader.name), {evader.id});
}

void play(Draft& draft, const SetSurprised& action) {
    const Ids who = distinct(action.who);
    Encounter& encounter = requireEncounter(draft);
    for (const QUuid& id : who) {
        if (encounter.indexOf(id) < 0)
            refuse(fill(Words::tr("%1 is not in the turn order. Add them first."), draft.get(id).name));
        encounter.order[encounter.indexOf(id)].surprised = action.surprised;
    }
    const int count = int(who.size());
    draft.headline(fill(action.surprised ? Words::tr("%1 (is|are) surprised", nullptr, count)
                                         : Words::tr("%1 (is|are) no longer surprised", nullptr, count),
                        draft.namesOf(who)),
                   who);
}

} // namespace scarbook
