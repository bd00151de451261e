#include "model/change/running.h"
#include "model/combat/fighting.h"
#include "model/powers/performance.h"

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
    encounter.round = std::max(encounter.round, 1);
    for (qsizetype tried = 0;; ++tried) {
        if (const QUuid finished = std::exchange(encounter.acting, {}); !finished.isNull()) {
            countDown(draft, finished, Until::Turns);
            runTriggers(draft);
        }
        if (tried == encounter.order.size())
            return false;
        if (++index == encounter.order.size()) {
            index = 0;
            encounter.round = std::min(encounter.round, std::numeric_limits<int>::max() - 1) + 1;
        }
        // A turn comes round whether or not it can be taken: both states end, and the fallen go on burning.
        Combatant& next = encounter.order[index];
        next = {next.who};
        if (leaving.contains(next.who))
            continue;
        encounter.acting = next.who;
        if (!isDead(draft.get(next.who).status())) {
            draft.occur(Moment::TurnBegins, next.who, draft.setting());
            runTriggers(draft);
        }
        const Status status = draft.get(next.who).status();
        if (status == Status::Active)
            return true;
        draft.record(Remarked{next.who, Remark::Skipped, labelOf(status)});
    }
}

} // namespace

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
        draft.headline({Deed::EncounterEnds});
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
    for (const QUuid& id : order)
        combatants.append(encounter.stateOf(draft.get(id).id));
    encounter.order = combatants;
    draft.headline({begins ? Deed::EncounterBegins : Deed::OrderChanges});
    draft.record(Remarked{.remark = Remark::InTurn, .others = order});
}

void play(Draft& draft, const NextTurn& /*action*/) {
    const Encounter& encounter = requireEncounter(draft);
    if (std::ranges::none_of(encounter.ids(), [&](const QUuid& id) { return draft.get(id).canAct(); }))
        refuse(Words::tr("Nobody in the turn order can act. Heal someone, or end the encounter."));
    const Ids acting = passTurn(draft) ? Ids{encounter.acting} : Ids();
    draft.headline({.deed = Deed::Turn, .who = acting, .number = encounter.round});
}

void play(Draft& draft, const Evade& /*action*/) {
    Encounter& encounter = requireEncounter(draft);
    const QUuid evader = encounter.acting;
    if (evader.isNull())
        refuse(Words::tr("It is nobody’s turn yet. Start the first turn."));
    requireCanAct(draft.get(evader));
    draft.record(Remarked{evader, Remark::Evading, {}, evadingDice});
    if (passTurn(draft))
        draft.record(Remarked{encounter.acting, Remark::Turn, {}, encounter.round});
    encounter.order[encounter.indexOf(evader)].evading = encounter.acting != evader;
    draft.headline({Deed::Evades, {evader}});
}

void play(Draft& draft, const SetSurprised& action) {
    const Ids who = distinct(action.who);
    Encounter& encounter = requireEncounter(draft);
    for (const QUuid& id : who) {
        if (encounter.indexOf(id) < 0)
            refuse(fill(Words::tr("%1 is not in the turn order. Add them first."), draft.get(id).name));
        encounter.order[encounter.indexOf(id)].surprised = action.surprised;
    }
    draft.headline({action.surprised ? Deed::IsSurprised : Deed::IsNoLongerSurprised, who});
}

} // namespace scarbook
