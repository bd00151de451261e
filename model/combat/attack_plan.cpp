#include "model/combat/attack_plan.h"

#include "model/cast/editing.h"
#include "model/play/resolvers.h"
#include "model/rolls/pools.h"

namespace scarbook {
namespace {

Weapon chosenWeapon(const Character& attacker, const WeaponChoice& choice) {
    if (const auto* own = std::get_if<QString>(&choice)) {
        for (const Weapon& weapon : attacker.weapons)
            if (nameKey(weapon.name) == nameKey(*own))
                return weapon;
    }
    QStringList offered;
    for (const WeaponOffer& offer : weaponsFor(attacker)) {
        if (offer.choice == choice)
            return offer.weapon;
        const auto* book = std::get_if<BookWeapon>(&offer.choice);
        offered.append(book ? keyOf(*book) : offer.weapon.name);
    }
    const auto* book = std::get_if<BookWeapon>(&choice);
    refuse(fill(Words::tr("%1 has no weapon “%2”. The choices are %3."), attacker.name,
                book ? keyOf(*book) : excerpt(std::get<QString>(choice)), listed(offered, 30)));
}

void checkStaking(const Attack& attack, const Weapon& weapon, const Character& target) {
    if (!target.isVampire())
        refuse(fill(Words::tr("%1 is no vampire, so a stake is only a weapon. Attack without staking."), target.name));
    if (target.harm()->staked)
        refuse(fill(Words::tr("%1 is already staked."), target.name));
    if (!weapon.canStake)
        refuse(fill(Words::tr("%1 cannot reach the heart. Choose a weapon that can stake."), weapon.name));
    if (!attack.helpless && !target.track().full())
        refuse(fill(Words::tr("%1 can be staked only when helpless or at 0 HP."), target.name));
}

Sum attackPool(const HealthSheet& sheet, Attribute attribute, Skill skill) {
    return Sum().add(labelOf(attribute), sheet.rating(attribute)).add(labelOf(skill), sheet.rating(skill));
}

Sum defensePool(const AttackPlan& plan, const Character& target, std::optional<int> named) {
    if (plan.surprised)
        return Sum().add(Words::tr("Surprised:"), 0);
    if (!target.canAct())
        return Sum().add(Words::tr("Cannot act:"), 0);
    const Sum own = target.defense(plan.hit.ignoreArmor);
    // A Defense that was raised to 0 must not swallow the dice for evading.
    Sum pool = named || own.total() == 0 ? Sum().add(Words::tr("Defense"), named.value_or(0)) : own;
    return pool.addIfAny(Words::tr("evading"), plan.evading ? evadingDice : 0);
}

} // namespace

Result<AttackPlan> planAttack(const Chronicle& chronicle, const Attack& attack) {
    return attempt([&] {
        const Character& attacker = requireCharacter(chronicle, attack.who);
        const Character& target = requireCharacter(chronicle, attack.target);
        if (attack.who == attack.target)
            refuse(
                fill(Words::tr("%1 cannot attack themselves. Choose another target, or take damage."), attacker.name));
        requireCanAct(attacker);
        if (std::holds_alternative<HealthAttack>(attack.options) != (attacker.rules() == Rules::Health))
            refuse(fill(Words::tr("%1 attacks by the %2 rules."), attacker.name, labelOf(attacker.rules())));

        AttackPlan plan{.weapon = chosenWeapon(attacker, attack.weapon)};
        plan.hit = {.source = plan.weapon.source,
                    .type = attack.type,
                    .ignoreArmor = attack.ignoreArmor || plan.weapon.ignoresArmor,
                    .spare = attack.spare,
                    .undefended = attacker.rules() == Rules::Harm};
        checkHit(target, plan.hit);
        plan.type = attack.type ? attack.type : target.typeFrom(plan.weapon.source);
        if (attack.stake)
            checkStaking(attack, plan.weapon, target);

        if (const auto* options = std::get_if<HealthAttack>(&attack.options)) {
            checkRange("defense", options->defense.value_or(0), limits::namedDefense);
            const Combatant state = chronicle.stage.encounter.stateOf(target.id);
            plan.attribute = options->attribute.value_or(usualAttribute(plan.weapon.skill));
            plan.evading = options->evading.value_or(state.evading);
            plan.surprised = options->surprised.value_or(state.surprised);
            plan.roll = completePool(attackPool(*attacker.health(), plan.attribute, plan.weapon.skill), attacker,
                                     attack.modifier, options->willpower);
            plan.defense = defensePool(plan, target, options->defense);
            return plan;
        }
        const auto& options = std::get<HarmAttack>(attack.options);
        checkRange("harm", options.harm.value_or(0), limits::namedHarm);
        if (options.harmBack)
            checkHit(attacker, *options.harmBack);
        plan.roll = withModifier(bloodBonus(*attacker.harm()), attack.modifier);
        plan.harm = harmOf(*attacker.harm(), plan.weapon, chronicle.stage.houseRules, options.harm)
                        .addIfAny(Words::tr("extra Harm"), options.extraHarm ? 1 : 0);
        return plan;
    });
}

Attack usualAttack(const Character& attacker, const QUuid& target) {
    Attack attack{.who = attacker.id, .target = target, .weapon = weaponsFor(attacker).first().choice};
    if (attacker.harm())
        attack.options = HarmAttack();
    return attack;
}

std::span<const WeaponRow> bookWeapons(Rules rules) {
    return rules == Rules::Health ? healthWeapons() : harmWeapons();
}

QList<WeaponOffer> weaponsFor(const Character& character) {
    QList<WeaponOffer> offers;
    for (const Weapon& weapon : character.weapons)
        offers.append({weapon.name, weapon});
    for (const WeaponRow& row : bookWeapons(character.rules()))
        offers.append({row.id, row.weapon()});
    return offers;
}

Sum workingOf(const Character& wielder, const Weapon& weapon, const HouseRules& rules) {
    if (wielder.harm())
        return harmOf(*wielder.harm(), weapon, rules);
    return attackPool(*wielder.health(), usualAttribute(weapon.skill), weapon.skill);
}

QString ratingText(const Character& wielder, const Weapon& weapon, const HouseRules& rules) {
    if (wielder.harm())
        return fill(Words::tr("%1-Harm"), workingOf(wielder, weapon, rules).total());
    return fill("+%1", weapon.number);
}

Tier tierOfMargin(int margin) {
    return margin >= 3 ? Tier::Full : margin >= 1 ? Tier::Partial : Tier::Miss;
}

bool stakeLands(const Attack& attack, Tier tier) {
    return attack.stake && (tier == Tier::Full || (tier == Tier::Partial && attack.lands));
}

QString storyOf(Tier tier) {
    switch (tier) {
    case Tier::Full: return Words::tr("Pick 2 effects; 1 extra Harm is one of them.");
    case Tier::Partial:
        return Words::tr(
            "Pick 1 effect, such as 1 extra Harm. The storyteller picks 1 complication, such as Harm back.");
    case Tier::Miss: break;
    }
    return Words::tr("No Harm is dealt. The storyteller picks 2 complications, such as Harm back.");
}

Blow strike(Character& target, const Hit& hit) {
    Blow blow = std::visit([&](auto& sheet) { return strike(sheet, hit); }, target.sheet);
    blow.target = target.id;
    return blow;
}

QString armorBypassNote(const Character& target, const Hit& hit) {
    const bool frail =
        !hit.type && target.harm() && hit.source && typeAgainst(HarmSheet(), *hit.source) == DamageType::Superficial;
    if (frail)
        return fill(Words::tr("For %1 (%2) this is Aggravated Harm, which armor does not stop."), target.name,
                    target.kindText());
    return Words::tr("Armor does not stop aggravated damage.");
}

} // namespace scarbook
