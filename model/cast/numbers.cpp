#include "model/cast/numbers.h"

#include "model/harm/blood.h"

namespace scarbook {

namespace {

/// The replacement, if there is one, comes first, and caps last.
ActingList<NumberChange> changesTo(const Character& character, SheetNumber number, const Setting& setting,
                                   Depth depth) {
    auto changes = actingOn<NumberChange>(
        character, setting, [number](const NumberChange& change) { return change.number == number; }, depth);
    if (changes.size() < 2)
        return changes;
    std::ranges::stable_partition(changes, [](const Acting<NumberChange>& one) { return !one.change->caps; });
    const auto isAdded = [](const Acting<NumberChange>& one) { return !one.change->replaces; };
    const auto added = std::ranges::stable_partition(changes, std::not_fn(isAdded));
    if (added.begin() != changes.begin()) {
        std::iter_swap(changes.begin(),
                       std::ranges::max_element(changes.begin(), added.begin(), {}, &Acting<NumberChange>::amount));
        changes.erase(changes.begin() + 1, added.begin());
    }
    return changes;
}

} // namespace

QString onceIdOf(const Origin& origin) {
    // No entry's id has a space.
    return origin.id() + QStringLiteral(" once");
}

bool hasActedOnce(const Character& character, const Origin& origin, const Setting& setting) {
    return setting.chronicle && timesUsed(character.uses, setting.chronicle->stage.clock, onceIdOf(origin)) > 0;
}

void noteSpent(QList<Spent>& spent, const Character& bearer, const Origin& origin, Meter meter, int count) {
    if (!origin.effect || origin.effect->meter != meter)
        return;
    if (const Spent one{bearer.id, origin.effect->serial, meter, count}; !spent.contains(one))
        spent.append(one);
}

QString tallyIdOf(const Origin& origin, const Weapon* weapon) {
    return weapon && origin.entry && origin.entry->kind == EntryKind::Tag ? idOf(weapon->name) : origin.id();
}

Sum sheetNumber(const Character& character, SheetNumber number, const Sum& base, const Setting& setting, Depth depth) {
    Sum sum = base;
    for (const auto& [change, origin, amount] : changesTo(character, number, setting, depth))
        sum = change->replaces ? Sum().add(origin.name(), amount)
                               : sum.addIfAny(origin.name(), change->caps ? std::min(0, amount - sum.total()) : amount);
    return sum.atLeast(0);
}

int sheetNumber(const Character& character, SheetNumber number, int base, const Setting& setting, Depth depth) {
    for (const auto& [change, origin, amount] : changesTo(character, number, setting, depth))
        base = change->replaces ? amount : change->caps ? std::min(base, amount) : base + amount;
    return std::max(0, base);
}

std::optional<QString> stateOf(const Character& character, State state, const Setting& setting) {
    const auto causes = actingOn<State>(character, setting, [state](State one) { return one == state; });
    return causes.isEmpty() ? std::nullopt : std::optional(causes.first().origin.name());
}

bool isPutDown(const Character& character) {
    for (const Effect& effect : character.running)
        for (const Modifier& modifier : effect.changes->modifiers)
            if (const auto* state = std::get_if<State>(&modifier.change); state && *state == State::Down)
                if (Situation(character, noSetting(), {.effect = &effect}, Depth::Ratings).allows(modifier.proviso))
                    return true;
    return false;
}

bool isFrenzied(const Character& character) {
    return std::ranges::any_of(character.running, &Effect::isFrenzy);
}

bool facesFrenzy(const Character& character) {
    if (!hasPlaybook(character) || !character.isVampire() || isFrenzied(character))
        return false;
    // Formulas can ask this, so those that it reads must not be able to.
    const auto shields = [](State state) { return state == State::NoFrenzy; };
    return character.harm()->hunger >=
               sheetNumber(character, SheetNumber::FrenzyHunger, mostHunger, noSetting(), Depth::Ratings) &&
           actingOn<State>(character, noSetting(), shields, Depth::Ratings).isEmpty();
}

bool hasPlaybook(const Character& character) {
    return character.harm() && !character.harm()->playbook.isEmpty();
}

int ratingOf(const Character& character, Rating rating) {
    return Situation(character, noSetting()).ratingOf(character, rating);
}

int ratingOf(const Character& character, Stat stat) {
    return ratingOf(character, Rating(stat));
}

int maximumHp(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    if (sheet.hp)
        return *sheet.hp;
    const int base = hpByPotency(ratingOf(character, Rating::Potency)) + sheet.bonusHp;
    return limits::boxes.clamp(sheetNumber(character, SheetNumber::MaxHp, base, noSetting(), Depth::Ratings));
}

Sum maximumHpSum(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    if (sheet.hp)
        return Sum().add(Words::tr("Set by the storyteller"), *sheet.hp);
    const int potency = ratingOf(character, Rating::Potency);
    const Sum base = Sum()
                         .add(fill(Words::tr("Blood Potency %1 gives"), potency), hpByPotency(potency))
                         .addIfAny(Words::tr("bonus HP"), sheet.bonusHp);
    Sum sum = sheetNumber(character, SheetNumber::MaxHp, base, noSetting(), Depth::Ratings).atLeast(limits::boxes.min);
    return sum.addIfAny(Words::tr("past the limit"), maximumHp(character) - sum.total());
}

int mendAmount(const Character& character, const Setting& setting) {
    return sheetNumber(character, SheetNumber::Mend, mendByPotency(ratingOf(character, Rating::Potency)), setting);
}

int slumberAmount(const Character& character, const Setting& setting) {
    return sheetNumber(character, SheetNumber::SlumberHealing, slumberByPotency(ratingOf(character, Rating::Potency)),
                       setting);
}

Sum armorOf(const Character& character, const Setting& setting) {
    Sum armor = Sum().addIfAny(Words::tr("Armor"), character.body().wornArmor());
    const auto isArmor = [](const Take& take) { return take.op == TakeOp::Armor && take.part != HitPart::Aggravated; };
    for (const auto& [take, origin, amount] : actingOn<Take>(character, setting, isArmor))
        armor.addIfAny(origin.name(), std::max(0, amount));
    return armor;
}

} // namespace scarbook
