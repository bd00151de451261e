#pragma once

#include "model/change/draft.h"

// One function for each action, and the steps that they share. Only for use inside play/.
namespace scarbook {

// resolve_cast.cpp
void play(Draft& draft, const Add& action);
void play(Draft& draft, const Edit& action);
void play(Draft& draft, const Remove& action);
void play(Draft& draft, const AddCopies& action);
void play(Draft& draft, const SaveTemplate& action);
void play(Draft& draft, const RemoveTemplate& action);
void play(Draft& draft, const SetPortrait& action);
void play(Draft& draft, const Import& action);
/// Refuses a ghoul who has been given someone who cannot be a patron. A patron held already may have changed since.
void checkPatron(const Draft& draft, const Character& ghoul);

// resolve_attack.cpp
void play(Draft& draft, const Attack& action);

// resolve_damage.cpp
void play(Draft& draft, const Damage& action);
void checkHit(const Character& target, const Hit& hit);
/// Marks the hit and tells of it.
Blow land(Draft& draft, const QUuid& target, const Hit& hit);

// resolve_rolls.cpp
void play(Draft& draft, const RollTraits& action);
void play(Draft& draft, const RollStat& action);
void play(Draft& draft, const HungerCheck& action);
void spendWillpower(Draft& draft, const QUuid& who);
/// Each rolls, records and tells.
Roll rollPool(Draft& draft, RollKind kind, const Sum& pool, const GivenDice& given);
Roll rollMove(Draft& draft, const Sum& bonus, std::optional<Edge> edge, const GivenDice& given);
void checkHunger(Draft& draft, const QUuid& who, const GivenDice& given);
void shiftHunger(Draft& draft, const QUuid& who, int by);

// resolve_healing.cpp
void play(Draft& draft, const Heal& action);
void play(Draft& draft, const Treat& action);
void play(Draft& draft, const Mend& action);
void play(Draft& draft, const Feed& action);
void play(Draft& draft, const Vitae& action);
void play(Draft& draft, const Touch& action);
void play(Draft& draft, const Revive& action);
void play(Draft& draft, const Unstake& action);
void requireCanTouch(const Character& healer, const Clock& clock);

// resolve_time.cpp
void play(Draft& draft, const NewScene& action);
void play(Draft& draft, const Advance& action);

// resolve_table.cpp
void play(Draft& draft, const SetHouseRules& action);
void play(Draft& draft, const Note& action);
void play(Draft& draft, const SetTurnOrder& action);
void play(Draft& draft, const NextTurn& action);
void play(Draft& draft, const Evade& action);
void play(Draft& draft, const SetSurprised& action);
/// Takes characters out of the turn order, and passes the turn on if it was theirs.
void leaveEncounter(Draft& draft, const Ids& leaving);

} // namespace scarbook
