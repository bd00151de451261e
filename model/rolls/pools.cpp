#include "model/rolls/pools.h"

#include "model/cast/editing.h"
#include "model/cast/usual_traits.h"
#include "model/change/draft.h"
#include "model/rolls/move_plan.h"

namespace scarbook {
namespace {

constexpr int mostTraitsInPool = 10;

void addTrait(Sum& pool, const Character& character, const PoolTrait& trait) {
    if (const auto* field = std::get_if<Field>(&trait)) {
        if (!attributeFields().contains(*field) && !skillFields().contains(*field) && *field != Field::Willpower)
            refuse(Words::tr("Only Attributes, Skills, Willpower and own traits can join a pool."));
        pool.add(findField(Rules::Health, *field)->label(), valueOf<int>(character, *field));
        return;
    }
    if (const auto* usual = std::get_if<const UsualTrait*>(&trait)) {
        pool.add((*usual)->label(), dotsIn(character, **usual));
        return;
    }
    const qsizetype index = std::get<OwnTrait>(trait).index;
    if (index < 0 || index >= character.traits.size())
        refuse(fill(Words::tr("%1 no longer has that trait. Choose another."), character.name));
    pool.add(character.traits[index].name, character.traits[index].dots);
}

} // namespace

PoolTrait poolTraitOf(const UsualTrait& usual) {
    return usual.field ? PoolTrait(*usual.field) : PoolTrait(&usual);
}

Pool completePool(Sum traits, const Character& character, int modifier, bool willpower, const Setting& setting) {
    checkRange("modifier", modifier, limits::modifier);
    if (willpower && character.health()->willpower == 0)
        refuse(fill(Words::tr("%1 has no Willpower left to spend. Roll without it, or regain some on the sheet."),
                    character.name));
    const Bonuses bonuses = bonusesOn(character, RollScope::Moves, setting);
    for (const auto& [name, amount] : bonuses.terms)
        traits.add(name, amount);
    traits.addIfAny(Words::tr("modifier"), modifier).addIfAny(Words::tr("Willpower"), willpower ? willpowerDice : 0);
    traits.addIfAny(Words::tr("past the limit"), std::min(0, limits::largestPool - traits.total()));
    return {traits.atLeast(0), bonuses.spent};
}

Pool planPool(const Character& character, const RollTraits& roll, const Setting& setting) {
    if (!character.health())
        refuse(fill(Words::tr("%1 plays by the Harm rules, and rolls a stat, not a pool."), character.name));
    requireCanAct(character);
    if (roll.pool.isEmpty() || roll.pool.size() > mostTraitsInPool)
        refuse(fill(Words::tr("A pool needs 1 to %1 traits."), mostTraitsInPool));
    Sum traits;
    for (const PoolTrait& trait : roll.pool)
        addTrait(traits, character, trait);
    return completePool(traits, character, roll.modifier, roll.willpower, setting);
}

Sum statBonus(const Character& character, Stat stat) {
    Setting setting;
    return planMove(character, {{stat}}, setting).offer.bonus;
}

} // namespace scarbook
