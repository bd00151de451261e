#include "model/store/action_json.h"

#include "model/cast/templates.h"
#include "model/cast/usual_traits.h"
#include "model/rolls/pools.h"
#include "model/store/action_fields.h"
#include "model/store/coterie_json.h"
#include "model/store/growth_json.h"
#include "model/store/stage_json.h"
#include "model/store/vampire_json.h"

namespace scarbook {
namespace {

QList<Quality> readQualities(JsonReader& in) {
    return in.list("qualities", [](const QString& key, const QJsonValue& json) {
        const auto quality = fromKey<Quality>(json.toString());
        if (!quality || !nameableQualities().contains(*quality))
            refuseValue(key, json,
                        fill(Words::tr("one of %1"), keysOf<Quality>().first(nameableQualities().size()).join(", ")));
        return *quality;
    });
}

/// All of a hit but `spare`.
Hit readHit(JsonReader& in) {
    return {.amount = in.number("amount", limits::amount),
            .source = in.optionalChoice<Source>("source"),
            .type = in.optionalChoice<DamageType>("type"),
            .ignoreArmor = in.flag("ignoreArmor"),
            .qualities = readQualities(in),
            .tags = idsUnder(in, "tags")};
}

HealthAttack readHealthOptions(JsonReader& in, GivenDice& extraDice) {
    HealthAttack options{in.optionalChoice<Attribute>("attribute"), in.flag("willpower"), in.optionalFlag("evading"),
                         in.optionalFlag("surprised"), in.optionalNumber("defense", limits::namedDefense)};
    if (const auto given = in.take("dice")) {
        JsonReader dice(objectValue("dice", *given));
        options.attackDice = readDice(dice, "attack");
        options.defenseDice = readDice(dice, "defense");
        options.damageDice = readDice(dice, "damage");
        extraDice = readDice(dice, "amount");
        dice.refuseRest();
    }
    return options;
}

HarmAttack readHarmOptions(JsonReader& in, GivenDice& extraDice) {
    HarmAttack options{in.optionalNumber("harm", limits::namedHarm), in.optionalChoice<Edge>("edge"),
                       in.flag("extraHarm"), in.flag("noRoll")};
    JsonReader dice = readDiceByRoll(in);
    options.dice = readDice(dice, "roll");
    extraDice = readDice(dice, "amount");
    dice.refuseRest();
    if (const auto given = in.take("harmBack")) {
        JsonReader back(objectValue("harmBack", *given));
        options.harmBack = readHit(back);
        options.harmBack->spare = back.flag("spare");
        back.refuseRest();
    }
    return options;
}

Action readAdd(const Fields& f) {
    JsonReader character(objectValue("character", f.in.require("character")));
    const auto rules = character.choice<Rules>("rules");
    return Add{rules, valuesFromScript(character.rest(), rules, f.chronicle.cast)};
}

Action readEdit(const Fields& f) {
    Edit edit{f.ids("who")};
    const QJsonObject set = objectValue("set", f.in.require("set"));
    // Read once for each system in the list, so that a field that one of them lacks is refused by name.
    for (const Rules rules : allOf<Rules>())
        if (std::ranges::any_of(edit.who, [&](const QUuid& id) { return f.chronicle.cast.find(id)->rules() == rules; }))
            edit.values = valuesFromScript(set, rules, f.chronicle.cast);
    return edit;
}

Action readAddTemplate(const Fields& f) {
    const QString name = f.in.text("template");
    auto pattern = findTemplate(f.chronicle.stage, name);
    if (!pattern) {
        QStringList names;
        for (const Character& known : f.chronicle.stage.templates + readyTemplates(f.chronicle.stage.rulebook))
            names.append(known.name);
        refuse(
            fill(Words::tr("There is no template named “%1”. The choices are %2."), excerpt(name), listed(names, 30)));
    }
    pattern->name = f.in.optionalText("name").value_or(pattern->name);
    return AddCopies{*pattern, f.copies(), f.in.optionalText("group")};
}

/// An object whose keys are names. `read(entries, name)` takes each value.
template <typename Read>
auto readByName(const Fields& f, const QString& key, Read&& read) {
    QHash<QUuid, std::invoke_result_t<Read, JsonReader&, QString>> values;
    JsonReader entries(objectValue(key, f.in.take(key).value_or(QJsonObject())));
    for (const QString& name : entries.rest().keys())
        values.insert(namedCharacter(key, name, f.chronicle.cast).id, read(entries, name));
    return values;
}

Action readInitiative(const Fields& f) {
    return Initiative{f.ids("who"), readByName(f, "dice", readDice),
                      f.in.optionalChoice<Reveal>("reveal").value_or(Reveal::Hidden)};
}

Action readDamage(const Fields& f) {
    Damage damage{f.ids("who"), readHit(f.in)};
    if (const auto spare = f.in.take("spare"); spare && spare->isArray())
        damage.spared = f.idsIn("spare", *spare);
    else if (spare)
        damage.hit.spare = switchValue("spare", *spare);
    damage.replies = readRepliesAndDice(f.in);
    damage.react = readReaction(f, damage.who);
    damage.label = f.in.optionalText("label").value_or(QString());
    damage.amounts =
        readByName(f, "amounts", [](JsonReader& in, const QString& name) { return in.number(name, limits::amount); });
    damage.thrower = f.optionalId("by");
    return damage;
}

/// A name, which is the first of that name on the sheet, or `{section, name}`.
PoolTrait readPoolTrait(const Character& who, const QJsonValue& entry) {
    JsonReader in(entry.isObject() ? entry.toObject() : QJsonObject{{"name", textValue("pool", entry)}});
    const QString name = in.text("name");
    const auto section = in.optionalText("section");
    in.refuseRest();
    const FieldInfo* field = findField(Rules::Health, name.toLower());
    if (!section && field && (attributeFields() + skillFields()).contains(field->id))
        return field->id;
    const auto own = std::ranges::find_if(who.traits, [&](const Trait& one) {
        return nameKey(one.name) == nameKey(name) && (!section || one.isIn(*section));
    });
    if (own != who.traits.end())
        return OwnTrait{own - who.traits.begin()};
    if (!section && field && field->id == Field::Willpower)
        return field->id;
    const UsualTrait* usual = findUsualTrait(name);
    // A Skill that is not written down has no dots, but an Attribute that was taken off the sheet is not assumed.
    if (!usual || (section ? section->compare(usual->section(), Qt::CaseInsensitive) != 0
                           : usual->kind == TraitKind::Attribute && !placeOf(who.traits, *usual)))
        refuse(fill(Words::tr("%1 has no trait “%2” to roll."), who.name, excerpt(name)));
    return poolTraitOf(*usual);
}

Action readRoll(const Fields& f) {
    const Character& who = f.character("who");
    const QString label = f.in.optionalText("label").value_or(QString());
    if (who.harm()) {
        RollStat roll{who.id, f.in.choice<Stat>("stat"), f.modifier(), f.in.optionalChoice<Edge>("edge")};
        roll.replies = readRepliesAndDice(f.in, &roll.dice);
        roll.label = label;
        return roll;
    }
    RollTraits roll{who.id, {}, f.modifier(), f.in.flag("willpower")};
    roll.replies = readRepliesAndDice(f.in, &roll.dice);
    roll.label = label;
    for (const QJsonValue entry : listValue("pool", f.in.require("pool")))
        roll.pool.append(readPoolTrait(who, entry));
    return roll;
}

/// For an action whose own roll is a Hunger Check, so that `checks` is one more name for its dice.
template <typename Checking>
Action withCheckReplies(const Fields& f, Checking action, const QString& tick) {
    action.replies = readRepliesAndDice(f.in, &action.dice, tick);
    if (action.replies.checks != GivenDice() && action.dice != GivenDice())
        refuse(Words::tr("Give “roll” or “checks”, not both."));
    if (action.dice == GivenDice())
        action.dice = std::exchange(action.replies.checks, {});
    return action;
}

Action readVitae(const Fields& f) {
    Vitae vitae{.who = f.id("who"), .first = f.in.optionalChoice<DamageType>("first").value_or(DamageType::Aggravated)};
    const auto patron = f.in.take("patron");
    const auto potency = f.in.optionalNumber("bloodPotency", limits::blood);
    if (patron && potency)
        refuse(Words::tr("Give “patron” or “bloodPotency”, not both."));
    if (patron)
        vitae.patron = namedCharacter("patron", *patron, f.chronicle.cast).id;
    if (potency)
        vitae.patron = *potency;
    return vitae;
}

Action readUnstake(const Fields& f) {
    Unstake unstake{f.id("who")};
    if (const auto by = f.in.take("by"))
        unstake.by = namedCharacter("by", *by, f.chronicle.cast).id;
    return unstake;
}

QList<Mend> readMends(const Fields& f) {
    QList<Mend> mends;
    for (const QUuid& id : f.optionalIds("mend").value_or(Ids()))
        if (std::ranges::find(mends, id, &Mend::who) == mends.end())
            mends.append({id});
    return mends;
}

Action readAdvance(const Fields& f) {
    Advance advance{.who = f.optionalIds("who"),
                    .resting = f.in.flag("resting", true),
                    .feeding = f.in.flag("feeding"),
                    .mends = readMends(f),
                    .vitae = f.in.flag("vitae"),
                    .replies = readRepliesAndDice(f.in)};
    int spans = 0;
    for (const TimeUnit unit : allOf<TimeUnit>()) {
        if (const auto count = f.in.optionalNumber(keyOf(unit), {1, mostAtOnce(unit)})) {
            advance.unit = unit;
            advance.count = *count;
            ++spans;
        }
    }
    f.in.refuseRest();
    if (spans != 1)
        refuse(fill(Words::tr("Give exactly one of %1."), keysOf<TimeUnit>().join(", ")));
    return advance;
}

using ActionReader = Action (*)(const Fields&);

// Braces read their fields from left to right, so the first fault named is the first in the action.
const QMap<QString, ActionReader>& actionReaders() {
    using F = const Fields&;
    // clang-format off
    static const QMap<QString, ActionReader> readers{
        {"add", readAdd},
        {"edit", readEdit},
        {"remove", [](F f) -> Action { return Remove{f.ids("who")}; }},
        {"add-template", readAddTemplate},
        {"copy", [](F f) -> Action { return AddCopies{f.character("who"), f.copies(), f.in.optionalText("group")}; }},
        {"save-template", [](F f) -> Action { return SaveTemplate{f.id("who"), f.in.text("name")}; }},
        {"remove-template", [](F f) -> Action { return RemoveTemplate{f.in.text("name")}; }},
        {"create", readCreate},
        {"buy", readBuy},
        {"award", [](F f) -> Action { return Award{f.ids("who"), f.in.number("xp", limits::amount)}; }},
        {"end-evening", readEndEvening},
        {"attack", [](F f) -> Action { return readAttack(f.in, f.chronicle); }},
        {"damage", readDamage},
        {"heal", [](F f) -> Action {
            return Heal{f.ids("who"), f.in.choice<DamageType>("type"), f.in.number("amount", limits::amount)}; }},
        {"treat", [](F f) -> Action { return Treat{f.ids("who")}; }},
        {"roll", readRoll},
        {"hunger-check", [](F f) { return withCheckReplies(f, HungerCheck{f.id("who")}, "when"); }},
        {"mend", [](F f) { return withCheckReplies(f, Mend{f.id("who"), f.in.choice<MendTime>("when")}, "tick"); }},
        {"feed", [](F f) -> Action {
            return Feed{f.id("who"), f.in.optionalChoice<DamageType>("heal"), f.in.optionalNumber("slake", limits::slake),
                        f.modifier(), f.in.optionalChoice<Edge>("edge"), readDice(f.in, "dice"), readReplies(f.in),
                        f.in.optionalChoice<Vessel>("vessel").value_or(Vessel::Mortal), f.in.flag("drained")}; }},
        {"vitae", readVitae},
        {"stain", readStain},
        {"remorse", readRemorse},
        {"resonance", readResonance},
        {"lose-touchstone", readLoseTouchstone},
        {"debt", readDebt},
        {"drink", readDrink},
        {"touch", readTouch},
        {"use", readUse},
        {"move", readMove},
        {"spend", readSpend},
        {"end", [](F f) -> Action { return EndEffect{f.ids("who"), f.in.text("what"), {}, readRepliesAndDice(f.in)}; }},
        {"condition", [](F f) -> Action { return Afflict{f.ids("who"), f.in.text("name"), readConditionTerms(f.in)}; }},
        {"homebrew", readHomebrew},
        {"coterie", readEditCoterie},
        {"disband", [](F) -> Action { return DisbandCoterie{}; }},
        {"stake-clout", [](F f) -> Action {
            return StakeClout{f.in.optionalNumber("amount", {1, coterieStatRange.max}).value_or(1)}; }},
        {"settle-stake", [](F f) -> Action { return SettleStake{switchValue("won", f.in.require("won"))}; }},
        {"coterie-debt", readSettleCoterieDebt},
        {"coterie-move", readMakeCoterieMove},
        {"coterie-spend", readSpendSharedHold},
        {"clock", readSetClock},
        {"remove-clock", [](F f) -> Action { return RemoveClock{f.in.text("name")}; }},
        {"revive", [](F f) -> Action { return Revive{f.id("who"), f.in.number("blood", limits::blood)}; }},
        {"unstake", readUnstake},
        {"scene", [](F f) -> Action { return NewScene{readMends(f), readRepliesAndDice(f.in)}; }},
        {"advance", readAdvance},
        {"house-rules", [](F f) -> Action {
            return SetHouseRules{withChanges(f.chronicle.stage.houseRules, objectValue("set", f.in.require("set")),
                                             UnknownFields::Refuse)}; }},
        {"note", [](F f) -> Action { return Note{f.in.text("text"), f.optionalIds("who").value_or(Ids())}; }},
        {"encounter", [](F f) -> Action { return SetTurnOrder{f.ids("order")}; }},
        {"next-turn", [](F) -> Action { return NextTurn{}; }},
        {"initiative", readInitiative},
        {"delay", [](F f) -> Action { return Delay{f.id("after")}; }},
        {"reveal-on-turn", [](F f) -> Action {
            return RevealOnTurn{f.ids("who"), f.in.optionalChoice<Reveal>("reveal").value_or(Reveal::Name)}; }},
        {"evade", [](F) -> Action { return Evade{}; }},
        {"surprise", [](F f) -> Action { return SetSurprised{f.ids("who"), f.in.flag("surprised", true)}; }},
    };
    // clang-format on
    return readers;
}

} // namespace

Attack readAttack(JsonReader& in, const Chronicle& chronicle) {
    const Fields f{in, chronicle};
    const Character& attacker = f.character("who");
    Attack attack{.who = attacker.id, .target = f.optionalId("target")};
    const QString weapon = in.text("weapon");
    const bool inBook = attacker.book.find(EntryKind::Weapon, weapon) != nullptr;
    const bool isOwn = std::ranges::find(attacker.weapons, weapon, &Weapon::name) != attacker.weapons.end();
    attack.weapon = inBook && !isOwn ? WeaponChoice(BookWeapon{weapon}) : WeaponChoice(weapon);
    GivenDice extraDice;
    if (attacker.health())
        attack.options = readHealthOptions(in, extraDice);
    else
        attack.options = readHarmOptions(in, extraDice);
    attack.modifier = f.modifier();
    attack.stake = in.flag("stake");
    attack.helpless = in.flag("helpless");
    attack.lands = in.flag("lands");
    attack.type = in.optionalChoice<DamageType>("type");
    attack.ignoreArmor = in.flag("ignoreArmor");
    attack.spare = in.flag("spare");
    attack.qualities = readQualities(in);
    attack.replies = readReplies(in);
    attack.replies.amount = extraDice;
    attack.react = readReaction(f, {attack.target.isNull() ? attack.who : attack.target});
    in.refuseRest();
    return attack;
}

QStringList actionVerbs() {
    return actionReaders().keys();
}

Action readAction(const QString& verb, JsonReader& in, const Chronicle& chronicle) {
    const ActionReader read = actionReaders().value(verb);
    if (!read)
        refuse(fill(Words::tr("There is no action “%1”."), excerpt(verb)));
    Action action = read({in, chronicle});
    in.refuseRest();
    return action;
}

} // namespace scarbook
