#include "model/play/choices.h"

#include "model/cast/usual_traits.h"
#include "model/combat/attack_plan.h"
#include "model/harm/blood.h"
#include "model/rolls/pools.h"

namespace scarbook {

QList<TraitOffer> traitsFor(const Character& character) {
    QList<TraitOffer> offers;
    if (!character.health())
        return offers;
    for (const UsualTrait& usual : usualTraits())
        offers.append({poolTraitOf(usual), usual.label(), dotsIn(character, usual)});
    offers.append(
        {Field::Willpower, findField(Rules::Health, Field::Willpower)->label(), character.health()->willpower});
    const QList<qsizetype> own = placesOfOtherTraits(character.traits);
    QHash<QString, int> uses;
    for (const TraitOffer& offer : std::as_const(offers))
        ++uses[nameKey(offer.name)];
    for (const qsizetype place : own)
        ++uses[nameKey(character.traits[place].name)];
    for (const qsizetype place : own) {
        const Trait& trait = character.traits[place];
        const QString name = uses[nameKey(trait.name)] == 1
                                 ? trait.name
                                 : fill(Words::tr("%1 (%2)"), trait.name, sectionLabel(trait.section));
        offers.append({OwnTrait{place}, name, trait.dots});
    }
    return offers;
}

bool hasMarks(const Character& character, DamageType type) {
    return typesOf(character.rules()).contains(type) && character.body().marks[markOf(type)] > 0;
}

std::optional<Refusal> whyNoWillpower(const Character& character) {
    if (!character.health())
        return Refusal{fill(Words::tr("%1 plays by the Harm rules, which have no Willpower."), character.name)};
    return refusalOf([&] { completePool({}, character, 0, true, {}); });
}

std::optional<Refusal> whyFeedingCannotHeal(const Character& vampire, Tier tier, DamageType type) {
    if (!hasMarks(vampire, type))
        return Refusal{fill(Words::tr("%1 has no %2 mark to heal."), vampire.name, labelOf(type))};
    if (healedByFeeding(tier, type) == 0)
        return Refusal{fill(Words::tr("This roll is too low to heal %1 Harm."), labelOf(type))};
    return std::nullopt;
}

bool storytellerDecidesStake(const Attack& attack, Tier tier) {
    return attack.stake && tier == Tier::Partial;
}

bool allowsHarmBack(const Attack& attack, Tier tier) {
    return std::holds_alternative<HarmAttack>(attack.options) && tier < Tier::Full;
}

std::optional<MarkStains> markingUpTo(const Character& character, int stains) {
    const int more = stains - character.harm()->stains;
    return more > 0 && hasPlaybook(character) ? std::optional(MarkStains{character.id, more}) : std::nullopt;
}

} // namespace scarbook
