#include "model/combat/weapons.h"

#include "model/rolls/move_plan.h"

namespace scarbook {

namespace {

QList<WeaponOffer> weaponsHeld(const Character& character) {
    QList<WeaponOffer> offers;
    for (const Weapon& weapon : character.weapons)
        offers.append({weapon.name, weapon});
    for (const auto& [arm, origin, harm] : actingOn<Armament>(character, noSetting()))
        offers.append({arm->name,
                       {arm->name,
                        limits::weaponNumber.clamp(harm),
                        arm->source,
                        arm->ranged ? Skill::Firearms : Skill::Melee,
                        false,
                        false,
                        {},
                        {origin.id()}}});
    return offers;
}

std::optional<Weapon> rowOf(const Entry* entry, Rules rules) {
    if (!entry || !entry->as<WeaponFacts>()->rows.contains(rules))
        return std::nullopt;
    return entry->as<WeaponFacts>()->rows.at(rules);
}

} // namespace

QList<WeaponOffer> bookWeapons(const Rulebook& book, Rules rules) {
    QList<WeaponOffer> offers;
    for (const Entry* entry : book.all(EntryKind::Weapon))
        if (const auto weapon = rowOf(entry, rules))
            offers.append({BookWeapon{entry->id}, *weapon});
    return offers;
}

QList<WeaponOffer> weaponsFor(const Character& character) {
    return weaponsHeld(character) + bookWeapons(character.book, character.rules());
}

Weapon chosenWeapon(const Character& attacker, const WeaponChoice& choice) {
    const auto* book = std::get_if<BookWeapon>(&choice);
    const QString& name = book ? book->id : std::get<QString>(choice);
    if (const auto weapon = book ? rowOf(attacker.book.find(EntryKind::Weapon, name), attacker.rules()) : std::nullopt)
        return *weapon;
    QStringList offered;
    for (const WeaponOffer& offer : weaponsFor(attacker)) {
        const auto* row = std::get_if<BookWeapon>(&offer.choice);
        if (!book && !row && nameKey(offer.weapon.name) == nameKey(name))
            return offer.weapon;
        offered.append(row ? row->id : offer.weapon.name);
    }
    refuse(fill(Words::tr("%1 has no weapon “%2”. The choices are %3."), attacker.name, excerpt(name),
                listed(offered, 30)));
}

QString titleOf(const Character& attacker, const WeaponOffer& offer) {
    const auto* book = std::get_if<BookWeapon>(&offer.choice);
    const auto isNamesake = [&](const WeaponOffer& other) {
        const auto* row = book ? book : std::get_if<BookWeapon>(&other.choice);
        return nameKey(other.weapon.name) == nameKey(offer.weapon.name) ||
               idOf((book ? other : offer).weapon.name) == row->id;
    };
    if (std::ranges::none_of(book ? weaponsHeld(attacker) : bookWeapons(attacker.book, attacker.rules()), isNamesake))
        return offer.weapon.name;
    return fill(book ? Words::tr("the book’s %1") : Words::tr("own %1"), offer.weapon.name);
}

WeaponOffer bestWeapon(const Character& character, const HouseRules& rules) {
    QList<WeaponOffer> offers = weaponsHeld(character);
    if (const auto hands = rowOf(character.book.find(EntryKind::Weapon, BookWeapon().id), character.rules()))
        offers.append({BookWeapon(), *hands});
    if (offers.isEmpty())
        return weaponsFor(character).value(0);
    return std::ranges::max(offers, {}, [&](const WeaponOffer& offer) {
        const int total = workingOf(character, offer.weapon, rules).total();
        // A die of the attack pool adds 0.6 to the margin, and so to the damage pool.
        return character.harm() ? total : 3 * total + 5 * offer.weapon.number;
    });
}

Hit usualHarmBack(const Character& enemy, const HouseRules& rules) {
    const Weapon weapon = bestWeapon(enemy, rules).weapon;
    const int harm = enemy.harm() ? workingOf(enemy, weapon, rules).total() : weapon.number;
    return {.amount = limits::namedHarm.clamp(std::max(1, harm)), .source = weapon.source};
}

Circumstances attackWith(const Character& wielder, const Weapon& weapon) {
    Hit hit{.source = weapon.source,
            .ignoreArmor = weapon.ignoresArmor,
            .undefended = wielder.rules() == Rules::Harm,
            .qualities = {Quality::Attack, weapon.skill == Skill::Firearms ? Quality::Ranged : Quality::Melee},
            .tags = weapon.tags};
    if (weapon.skill == Skill::Brawl)
        hit.qualities.append(Quality::Unarmed);
    for (const QString& id : weapon.tags)
        if (const Entry* tag = wielder.book.findTag(id).entry)
            hit.qualities += tag->as<TagFacts>()->qualities;
    return {.entry = Rulebook::moveOf(MoveFacts::Engine::Attack), .hit = hit};
}

Sum harmOf(const Character& wielder, const Setting& setting, std::optional<int> named, QList<Spent>* spent) {
    const Weapon& weapon = *setting.weapon;
    const bool unarmed = weapon.skill == Skill::Brawl;
    Sum harm;
    if (unarmed && !named) {
        const Stat stat = standIn(wielder, Stat::Blood, setting);
        const int rating = ratingOf(wielder, stat);
        harm.add(rating < 1 ? Words::tr("Minimum") : labelOf(stat), std::max(1, rating));
        harm = sheetNumber(wielder, SheetNumber::UnarmedBase, harm, setting);
        if (harm.total() < 1)
            harm = Sum().add(Words::tr("Minimum"), 1);
        harm.addIfAny(Words::tr("unarmed bonus"), wielder.harm()->unarmedBonus).addIfAny(weapon.name, weapon.number);
    } else {
        harm.add(weapon.name, named.value_or(weapon.number));
    }
    if (unarmed && named)
        return harm;
    for (const auto& [deal, origin, amount] :
         actingOn<Deal>(wielder, setting, [](const Deal& deal) { return deal.op == DealOp::Add; })) {
        harm.addIfAny(origin.name(), amount);
        if (spent)
            noteSpent(*spent, wielder, origin, Meter::Hits);
    }
    return harm.atLeast(0);
}

Sum attackPool(const HealthSheet& sheet, Attribute attribute, Skill skill) {
    return Sum().add(labelOf(attribute), sheet.rating(attribute)).add(labelOf(skill), sheet.rating(skill));
}

Sum workingOf(const Character& wielder, const Weapon& weapon, const HouseRules& rules) {
    if (wielder.harm())
        return harmOf(wielder, {.weapon = &weapon, .facts = attackWith(wielder, weapon), .houseRules = &rules});
    return attackPool(*wielder.health(), usualAttribute(weapon.skill), weapon.skill);
}

QString ratingText(const Character& wielder, const Weapon& weapon, const HouseRules& rules) {
    if (wielder.harm())
        return fill(Words::tr("%1-Harm"), workingOf(wielder, weapon, rules).total());
    return fill("+%1", weapon.number);
}

Sum attackBonus(const Character& wielder, const Weapon& weapon) {
    Setting setting{.weapon = &weapon, .facts = attackWith(wielder, weapon)};
    return planMove(wielder, {.stats = {Stat::Blood}, .sparesHunger = true}, setting).offer.bonus;
}

} // namespace scarbook
