#include "model/play/moves.h"

#include "model/cast/editing.h"
#include "model/healing/healing.h"
#include "model/play/resolve.h"

namespace scarbook {

bool appliesTo(Move move, const Character& character) {
    const HarmSheet* harm = character.harm();
    switch (move) {
    case Move::Treat: return appliesTo(Field::Treated, character);
    case Move::Mend:
    case Move::Feed: return character.isVampire();
    case Move::HungerCheck: return appliesTo(Field::Hunger, character);
    case Move::Vitae: return appliesTo(Field::Patron, character);
    case Move::Revive: return character.status() == Status::Torpor;
    case Move::Unstake: return harm && harm->staked;
    default: return true;
    }
}

std::optional<Refusal> whyNot(const Chronicle& chronicle, const Character& character, Move move) {
    const QUuid& id = character.id;
    switch (move) {
    case Move::Attack:
    case Move::Roll: return refusalOf([&] { requireCanAct(character); });
    case Move::TakeDamage: return refusalOf([&] { requireAlive(character); });
    case Move::Heal:
        return refusalOf([&] {
            requireCanHeal(character);
            if (character.body().marks.total() == 0)
                refuse(fill(Words::tr("%1 is unhurt, so there is nothing to heal."), character.name));
        });
    case Move::Treat: return whyNot(chronicle, Treat{{id}});
    case Move::Mend: return whyNot(chronicle, Mend{id, nextMendTime(character, chronicle.stage)});
    case Move::Feed: return whyNot(chronicle, Feed{id});
    case Move::HungerCheck: return whyNot(chronicle, HungerCheck{id});
    case Move::Vitae: return whyNot(chronicle, Vitae{id, limits::blood.min});
    case Move::Revive: return whyNot(chronicle, Revive{id});
    case Move::Unstake: return whyNot(chronicle, Unstake{id});
    }
    return std::nullopt;
}

MendTime nextMendTime(const Character& character, const Stage& stage) {
    if (stage.houseRules.mendAnyMoment)
        return MendTime::Now;
    return hasMended(character, MendTime::Start, stage.clock) ? MendTime::End : MendTime::Start;
}

bool canMendAtSceneEnd(const Character& character, const Clock& clock) {
    return character.isVampire() && character.body().marks.slash > 0 && character.canAct() &&
           !hasMended(character, MendTime::End, clock) && !stateOf(character, State::NoHealing);
}

bool feedsByDefault(TimeUnit unit) {
    return unit != TimeUnit::Hours && unit != TimeUnit::Slumbers;
}

} // namespace scarbook
