#include "model/change/running.h"
#include "model/combat/fighting.h"
#include "model/combat/in_sight.h"
#include "model/combat/turn_order.h"
#include "model/powers/performance.h"

namespace scarbook {
namespace {

Encounter& requireEncounter(Draft& draft) {
    if (draft.stage().encounter.order.isEmpty())
        refuse(Words::tr("There is no encounter. Put characters in the turn order first."));
    return draft.editStage().encounter;
}

Combatant& requireCombatant(Draft& draft, const QUuid& id) {
    Encounter& encounter = requireEncounter(draft);
    if (encounter.indexOf(id) < 0)
        refuse(fill(Words::tr("%1 is not in the turn order. Add them first."), draft.get(id).name));
    return encounter.order[encounter.indexOf(id)];
}

QUuid requireActing(Draft& draft) {
    const QUuid acting = requireEncounter(draft).acting;
    if (acting.isNull())
        refuse(Words::tr("It is nobody’s turn yet. Start the first turn."));
    requireCanAct(draft.get(acting));
    return acting;
}

void countTurn(Draft& draft, const QUuid& who) {
    draft.editStage().encounter.acting = QUuid();
    countDown(draft, who, Until::Turns);
    runTriggers(draft);
}

void endTurn(Draft& draft) {
    Encounter& encounter = draft.editStage().encounter;
    const QUuid who = std::exchange(encounter.acting, {});
    if (who.isNull())
        return;
    const auto inSight = [&] { return effectsInSight(draft.chronicle().cast, draft.get(who)); };
    QStringList ended = inSight();
    if (encounter.stateOf(who).turn != TurnState::Delayed)
        countTurn(draft, who);
    for (const QString& left : inSight())
        ended.removeOne(left);
    if (isSeenByPlayers(draft.get(who)))
        encounter.seen = {who, encounter.round, ended};
}

/// A turn comes round whether or not it can be taken: both states end, and the fallen go on burning.
bool offerTurn(Draft& draft, qsizetype place) {
    Encounter& encounter = draft.editStage().encounter;
    const Combatant was = encounter.order[place];
    encounter.acting = was.who;
    if (was.turn != TurnState::Delayed && !isDead(draft.get(was.who).status())) {
        draft.occur(Moment::TurnBegins, was.who, draft.setting());
        runTriggers(draft);
    }
    if (const Status status = draft.get(was.who).status(); status != Status::Active) {
        encounter.order[place] = {.who = was.who, .turn = TurnState::Skipped, .revealOnTurn = was.revealOnTurn};
        draft.record(Remarked{was.who, Remark::Skipped, labelOf(status)});
        countTurn(draft, was.who);
        return false;
    }
    encounter.order[place] = {.who = was.who, .turn = TurnState::Had};
    if (was.revealOnTurn != Reveal::Hidden && !isSeenByPlayers(draft.get(was.who))) {
        draft.edit(was.who).reveal = was.revealOnTurn;
        draft.record(Remarked{was.who, Remark::Revealed});
    }
    return true;
}

/// Gives the turn to the first who can act, has not had it this round, and is not `leaving`. False if nobody can.
bool passTurn(Draft& draft, const Ids& leaving = {}) {
    Encounter& encounter = draft.editStage().encounter;
    const auto canTakeIt = [&](const QUuid& id) { return !leaving.contains(id) && draft.get(id).canAct(); };
    const auto finishRound = [&] {
        for (qsizetype place = 0; place < encounter.order.size(); ++place) {
            const Combatant next = encounter.order[place];
            const bool due = next.turn == TurnState::Skipped
                                 ? canTakeIt(next.who)
                                 : next.turn != TurnState::Had && !leaving.contains(next.who);
            if (due && offerTurn(draft, place))
                return true;
        }
        return false;
    };
    endTurn(draft);
    if (encounter.round > 0 && finishRound())
        return true;
    if (std::ranges::none_of(encounter.ids(), canTakeIt))
        return false;
    encounter.round = std::min(encounter.round, std::numeric_limits<int>::max() - 1) + 1;
    for (Combatant& combatant : encounter.order)
        combatant.turn = TurnState::ToCome;
    return finishRound();
}

void passTurnAndSaySo(Draft& draft) {
    if (passTurn(draft))
        draft.record(Remarked{draft.stage().encounter.acting, Remark::Turn, {}, draft.stage().encounter.round});
}

void arrange(Draft& draft, const Ids& order) {
    Encounter& encounter = draft.editStage().encounter;
    QList<Combatant> combatants;
    for (const QUuid& id : order)
        combatants.append(encounter.stateOf(draft.get(id).id));
    encounter.order = combatants;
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
    const bool begins = draft.stage().encounter.order.isEmpty();
    const Ids leaving = leaveOrder(draft.stage().encounter, order).order;
    // With nobody left of the old order, it is a new encounter.
    if (leaving.size() == draft.stage().encounter.order.size()) {
        leaveEncounter(draft, leaving);
        arrange(draft, order);
    } else {
        arrange(draft, order + leaving);
        leaveEncounter(draft, leaving);
    }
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

void play(Draft& draft, const Delay& action) {
    const QUuid waiter = requireActing(draft);
    requireCombatant(draft, action.after);
    if (action.after == waiter)
        refuse(fill(Words::tr("%1 cannot wait for themselves. Choose someone else."), draft.get(waiter).name));
    const Encounter& encounter = draft.stage().encounter;
    if (!canDelayAfter(draft.chronicle()).contains(action.after))
        refuse(fill(Words::tr("%1 has no turn to come in this round. Choose someone who has."),
                    draft.get(action.after).name));
    arrange(draft, placeInOrder(encounter, {waiter}, encounter.indexOf(action.after) + 1).order);
    requireCombatant(draft, waiter).turn = TurnState::Delayed;
    passTurnAndSaySo(draft);
    draft.headline({Deed::Delays, {waiter}, {action.after}});
}

void play(Draft& draft, const Evade& /*action*/) {
    const QUuid evader = requireActing(draft);
    draft.record(Remarked{evader, Remark::Evading, {}, evadingDice});
    passTurnAndSaySo(draft);
    requireCombatant(draft, evader).evading = draft.stage().encounter.acting != evader;
    draft.headline({Deed::Evades, {evader}});
}

void play(Draft& draft, const SetSurprised& action) {
    const Ids who = distinct(action.who);
    for (const QUuid& id : who)
        requireCombatant(draft, id).surprised = action.surprised;
    draft.headline({action.surprised ? Deed::IsSurprised : Deed::IsNoLongerSurprised, who});
}

void play(Draft& draft, const RevealOnTurn& action) {
    const Ids who = distinct(action.who);
    for (const QUuid& id : who) {
        if (isSeenByPlayers(draft.get(id)))
            refuse(fill(Words::tr("%1 is not hidden from the players."), draft.get(id).name));
        requireCombatant(draft, id).revealOnTurn = action.reveal;
    }
    draft.headline({action.reveal == Reveal::Hidden ? Deed::StaysHidden : Deed::WillBeRevealed, who});
}

} // namespace scarbook
