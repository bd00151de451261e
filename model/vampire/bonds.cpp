#include "model/vampire/bonds.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {
namespace {

constexpr int usualDrinksToBond = 3;
constexpr int stainsForBinding = 3;

/// Marks a drinker whose Bond is one more than its holder can keep.
constexpr QLatin1StringView fadingBond("fading-bond");

bool isFading(const Effect& effect) {
    return effect.id == fadingBond;
}

bool isTo(const Bond& bond, const QString& regnant) {
    return nameKey(bond.regnant) == nameKey(regnant);
}

/// Null for someone who is not on the roster.
const Character* onRoster(const Draft& draft, const QString& name) {
    const Character* named = draft.chronicle().cast.findByName(name);
    return named ? &draft.get(named->id) : nullptr;
}

Ids idsOf(const Character* giver) {
    return giver ? Ids{giver->id} : Ids();
}

std::optional<QString> obstacleToBond(Draft& draft, const Character& drinker, const QString& regnant) {
    const Character* giver = onRoster(draft, regnant);
    if (giver && !canBePatron(*giver))
        return Words::tr("Vitae that is too weak");
    for (const Bond& bond : drinker.harm()->bonds)
        if (bond.bound && !isTo(bond, regnant) && !isBroken(draft.chronicle().cast, bond))
            return fill(Words::tr("their Bond to %1"), bond.regnant);
    if (auto cause = stateOf(drinker, State::Unbondable, draft.setting(idsOf(giver).value(0))))
        return cause;
    return giver ? stateOf(*giver, State::NoBinding, draft.setting(drinker.id)) : std::nullopt;
}

int drinksToBond(Draft& draft, const Character& drinker, const Character* giver) {
    const int drinks =
        giver ? sheetNumber(*giver, SheetNumber::DrinksToBind, usualDrinksToBond, draft.setting(drinker.id))
              : usualDrinksToBond;
    return limits::drinks.clamp(
        sheetNumber(drinker, SheetNumber::DrinksToBeBound, drinks, draft.setting(idsOf(giver).value(0))));
}

void takeHold(Draft& draft, Character& drinker, const QString& regnant) {
    const Character* giver = onRoster(draft, regnant);
    draft.record(Remarked{drinker.id, Remark::Bound, regnant, 0, idsOf(giver)});
    if (drinker.harm()->kind == Kind::Mortal) {
        applyEdit(drinker, {{Field::Kind, Kind::Ghoul}, {Field::Patron, idsOf(giver).value(0)}});
        draft.record(Remarked{drinker.id, Remark::BecomesGhoul});
    }
    if (giver && hasPlaybook(*giver))
        shift(draft, giver->id, Counter::Stains, stainsForBinding);
}

void loseDrinks(Draft& draft, Character& drinker, const std::function<int(Bond&)>& lostFrom) {
    QList<Bond> kept;
    for (Bond bond : std::as_const(drinker.harm()->bonds)) {
        bond.drinks -= lostFrom(bond);
        if (bond.drinks > 0)
            kept.append(bond);
        else
            draft.record(
                Remarked{drinker.id, Remark::BondWearsOff, bond.regnant, 0, idsOf(onRoster(draft, bond.regnant))});
    }
    drinker.harm()->bonds = kept;
    if (kept.isEmpty())
        endEffects(draft, drinker.id, isFading);
}

/// A vampire keeps as many Bonds over Kindred as their Blood Potency. Beyond that, the longest dry begins to fade.
void keepBondLimit(Draft& draft, const Character& holder, const QUuid& freshest) {
    const auto isHeld = [&](const Bond& bond) { return bond.bound && isTo(bond, holder.name); };
    std::vector<std::pair<int, QUuid>> others;
    for (const Character& listed : draft.chronicle().cast) {
        const Character& thrall = draft.get(listed.id);
        if (thrall.id == freshest || !thrall.isVampire() || std::ranges::any_of(thrall.running, isFading))
            continue;
        const QList<Bond>& bonds = thrall.harm()->bonds;
        if (const auto bond = std::ranges::find_if(bonds, isHeld); bond != bonds.end() && !isDead(thrall.status()))
            others.emplace_back(bond->dryNights, thrall.id);
    }
    if (std::ssize(others) < std::max(1, ratingOf(holder, Rating::Potency)))
        return;
    const QUuid stalest = std::ranges::max(others, {}, &std::pair<int, QUuid>::first).second;
    renewBond(draft.edit(stalest), holder.name);
    draft.record(Remarked{stalest,
                          Remark::Words,
                          fill(Words::tr("%1 holds more Bonds over Kindred than their Blood Potency, so one loses a "
                                         "drink each week."),
                               holder.name),
                          0,
                          {holder.id}});
    beginEffect(draft, stalest,
                {.id = fadingBond,
                 .name = Words::tr("Fading Bond"),
                 .changes = MechanicsReader().changes(QJsonArray()),
                 .until = Until::Ended});
}

} // namespace

void takeDrinks(Draft& draft, const QUuid& who, const QString& regnant, int count) {
    Character& drinker = draft.edit(who);
    if (nameKey(drinker.name) == nameKey(regnant) || isDead(drinker.status()))
        return;
    // A Health sheet has no place for it.
    if (!drinker.harm())
        return draft.record(Remarked{who, Remark::BondGrows, {}, count});
    if (count < 0)
        return loseDrinks(draft, drinker, [&](const Bond& bond) { return isTo(bond, regnant) ? -count : 0; });
    const Character* giver = onRoster(draft, regnant);
    if (const auto obstacle = obstacleToBond(draft, drinker, regnant))
        return draft.record(Remarked{who, Remark::NoBond, *obstacle, 0, idsOf(giver)});

    // Another vampire's Vitae starts the count afresh.
    QList<Bond>& bonds = drinker.harm()->bonds;
    bonds.removeIf([&](const Bond& bond) { return !isTo(bond, regnant); });
    Bond& bond = bonds.isEmpty() ? bonds.emplace_back(Bond{regnant, 0}) : bonds.first();
    const int needed = drinksToBond(draft, drinker, giver);
    const bool savesLife = drinker.status() == Status::Dying && !drinker.isVampire();
    bond.drinks = std::max(bond.drinks, savesLife ? needed : std::min(bond.drinks + count, needed));
    bond.dryNights = 0;
    draft.record(Remarked{who, Remark::Drinks, regnant, bond.drinks, idsOf(giver)});
    const bool holds = bond.bound || bond.drinks >= needed;
    if (holds && !std::exchange(bond.bound, true))
        takeHold(draft, drinker, regnant);
    endEffects(draft, who, isFading);
    if (holds && giver && drinker.isVampire() && hasPlaybook(*giver))
        keepBondLimit(draft, *giver, who);
}

void renewBond(Character& drinker, const QString& regnant) {
    for (Bond& bond : drinker.harm()->bonds)
        if (isTo(bond, regnant))
            bond.dryNights = 0;
}

int nightsPerDrink(const Character& drinker) {
    return std::ranges::any_of(drinker.running, isFading) ? 7 : drinker.isVampire() ? 365 : 30;
}

void wearBonds(Draft& draft, const QUuid& who, qint64 nights) {
    if (nights == 0)
        return;
    Character& drinker = draft.edit(who);
    const int period = nightsPerDrink(drinker);
    loseDrinks(draft, drinker, [&](Bond& bond) {
        const qint64 dry = bond.dryNights + nights;
        bond.dryNights = int(dry % period);
        return int(dry / period);
    });
}

bool isBroken(const Cast& cast, const Bond& bond) {
    const Character* regnant = cast.findByName(bond.regnant);
    return regnant && isDead(regnant->status());
}

QList<std::pair<const Character*, Bond>> thrallsOf(const Cast& cast, const Character& regnant) {
    QList<std::pair<const Character*, Bond>> thralls;
    for (const Character& drinker : cast)
        if (const HarmSheet* sheet = drinker.harm())
            for (const Bond& bond : sheet->bonds)
                if (isTo(bond, regnant.name))
                    thralls.append({&drinker, bond});
    return thralls;
}

void renameInTies(Draft& draft, const QString& before, const QString& after) {
    const QString key = nameKey(before);
    for (const Character& character : draft.chronicle().cast) {
        const HarmSheet* sheet = character.harm();
        if (!sheet ||
            (std::ranges::none_of(sheet->convictions,
                                  [&](const Conviction& one) { return nameKey(one.touchstone) == key; }) &&
             std::ranges::none_of(sheet->debts, [&](const Debt& debt) { return nameKey(debt.party) == key; }) &&
             std::ranges::none_of(sheet->bonds, [&](const Bond& bond) { return isTo(bond, before); })))
            continue;
        HarmSheet& renamed = *draft.edit(character.id).harm();
        for (Conviction& conviction : renamed.convictions)
            conviction.touchstone = nameKey(conviction.touchstone) == key ? after : conviction.touchstone;
        for (Debt& debt : renamed.debts)
            debt.party = nameKey(debt.party) == key ? after : debt.party;
        for (Bond& bond : renamed.bonds)
            bond.regnant = isTo(bond, before) ? after : bond.regnant;
    }
}

void play(Draft& draft, const Drink& action) {
    draft.dialogue() = Dialogue(action.replies);
    const Character& drinker = draft.get(action.who);
    requireHarm(drinker, Words::tr("Blood Bonds"));
    requireAlive(drinker);
    const Character* giver = onRoster(draft, action.from);
    const QString regnant = giver ? giver->name : action.from.trimmed();
    checkValue(*findField(Rules::Harm, Field::Bonds), QList<Bond>{{regnant}});
    if (giver && giver->id == drinker.id)
        refuse(fill(Words::tr("%1 cannot drink their own Vitae. Name someone else."), drinker.name));
    if (giver && !giver->isVampire())
        refuse(fill(Words::tr("%1 is no vampire, and has no Vitae to give."), giver->name));
    draft.headline({Deed::Drinks, {action.who}, idsOf(giver), regnant}, Ids{action.who} + idsOf(giver));
    if (giver) {
        requireAlive(*giver);
        shift(draft, giver->id, Counter::Hunger, 1);
    }
    takeDrinks(draft, action.who, regnant, 1);
}

} // namespace scarbook
