#include "model/rolls/pools.h"

#include "model/cast/editing.h"
#include "model/change/draft.h"

namespace scarbook {
namespace {

constexpr int mostTraitsInPool = 10;

void addTrait(Sum& pool, const Character& character, const PoolTrait& trait) {
    if (const auto* field = std::get_if<Field>(&trait)) {
        if (!attributeFields().contains(*field) && !skillFields().contains(*field))
            refuse(Words::tr("Only Attributes, Skills and own traits can join a pool."));
        pool.add(findField(Rules::Health, *field)->label(), valueOf<int>(character, *field));
        return;
    }
    const qsizetype index = std::get<OwnTrait>(trait).index;
    if (index < 0 || index >= character.traits.size())
        refuse(fill(Words::tr("%1 no longer has that trait. Choose another."), character.name));
    pool.add(character.traits[index].name, character.traits[index].dots);
}

} // namespace

Sum withModifier(Sum sum, int modifier) {
    checkRange("modifier", modifier, limits::modifier);
    return sum.addIfAny(Words::tr("modifier"), modifier);
}

Sum completePool(const Sum& traits, const Character& character, int modifier, bool willpower) {
    if (willpower && character.health()->willpower == 0)
        refuse(fill(Words::tr("%1 has no Willpower left to spend. Roll without it, or regain some on the sheet."),
                    character.name));
    return withModifier(traits, modifier).addIfAny(Words::tr("Willpower"), willpower ? willpowerDice : 0).atLeast(0);
}

Result<Sum> poolOf(const Character& character, const RollTraits& roll) {
    return attempt([&] {
        if (!character.health())
            refuse(fill(Words::tr("%1 plays by the Harm rules, and rolls a stat, not a pool."), character.name));
        requireCanAct(character);
        if (roll.pool.isEmpty() || roll.pool.size() > mostTraitsInPool)
            refuse(fill(Words::tr("A pool needs 1 to %1 traits."), mostTraitsInPool));
        Sum traits;
        for (const PoolTrait& trait : roll.pool)
            addTrait(traits, character, trait);
        return completePool(traits, character, roll.modifier, roll.willpower);
    });
}

Result<Sum> bonusOf(const Character& character, const RollStat& roll) {
    return attempt([&] {
        if (!character.harm())
            refuse(fill(Words::tr("%1 plays by the Health rules, and rolls a pool, not a stat."), character.name));
        requireCanAct(character);
        return withModifier(statBonus(*character.harm(), roll.stat), roll.modifier);
    });
}

Result<Sum> bonusOf(const Character& character, const Feed& feed) {
    return attempt([&] {
        if (!character.isVampire())
            refuse(fill(Words::tr("%1 cannot Feed: only vampires do."), character.name));
        requireCanAct(character);
        return withModifier(bloodBonus(*character.harm()), feed.modifier);
    });
}

} // namespace scarbook
