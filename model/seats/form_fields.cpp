#include "model/seats/form_fields.h"

#include "model/cast/numbers.h"
#include "model/cast/usual_traits.h"
#include "model/combat/in_sight.h"
#include "model/combat/weapons.h"
#include "model/harm/blood.h"
#include "model/play/choices.h"
#include "model/seats/seat_limits.h"

namespace scarbook {
namespace {

QJsonObject option(const QJsonValue& value, const QString& label) {
    return {{"value", value}, {"label", label}};
}

template <NamedEnum Enum>
QJsonArray optionsOf(const QList<Enum>& values, const QString& none = {}) {
    QJsonArray options;
    if (!none.isEmpty())
        options.append(option(QJsonValue(), none));
    for (const Enum value : values)
        options.append(option(keyOf(value), labelOf(value)));
    return options;
}

QJsonObject choiceField(const QString& key, const QString& label, const QJsonArray& options) {
    return {{"kind", "choice"}, {"key", key}, {"label", label}, {"options", options}};
}

QJsonObject numberField(const QString& key, const QString& label, Range range, int usual) {
    return {{"kind", "number"}, {"key", key},       {"label", label},
            {"min", range.min}, {"max", range.max}, {"usual", usual}};
}

QJsonObject switchField(const QString& key, const QString& label) {
    return {{"kind", "switch"}, {"key", key}, {"label", label}};
}

/// Those in the fight first.
QJsonObject targetField(const Chronicle& real, const QUuid& except, const TargetOffer& offer) {
    QStringList names;
    const auto add = [&](const Character* one) {
        if (one && isSeenByPlayers(*one) && one->id != except && names.size() < limits::targetsOffered &&
            !names.contains(one->name))
            names.append(one->name);
    };
    for (const Combatant& combatant : real.stage.encounter.order)
        add(real.cast.find(combatant.who));
    for (const Character& character : real.cast)
        add(&character);
    QJsonArray options;
    if (!offer.several)
        options.append(option(QJsonValue(), offer.optional ? Words::tr("Nobody") : Words::tr("Choose…")));
    for (const QString& name : std::as_const(names))
        options.append(option(name, name));
    QJsonObject field = choiceField("target", offer.several ? Words::tr("Targets") : Words::tr("Target"), options);
    if (offer.several)
        field["kind"] = "several";
    return field;
}

void addAttackFields(QJsonArray& fields, const Chronicle& real, const Character& own, const QJsonObject& action) {
    fields.append(targetField(real, own.id, {.optional = true}));
    QJsonArray weapons;
    bool canStake = false;
    for (const WeaponOffer& offer : weaponsFor(own)) {
        weapons.append(option(weaponJson(offer.choice), fill(Words::tr("%1 (%2)"), titleOf(own, offer),
                                                             ratingText(own, offer.weapon, real.stage.houseRules))));
        canStake |= offer.weapon.canStake && action["weapon"] == weaponJson(offer.choice);
    }
    fields.append(choiceField("weapon", Words::tr("Weapon"), weapons));
    if (canStake || action["stake"].toBool())
        fields.append(switchField("stake", Words::tr("Aim for the heart")));
    if (action["stake"].toBool())
        fields.append(switchField("helpless", Words::tr("They are helpless")));
}

void addPoolFields(QJsonArray& fields, const Character& own) {
    QJsonArray traits;
    for (const TraitOffer& offer : traitsFor(own))
        traits.append(option(poolJson(own, offer.trait), fill(Words::tr("%1 (%2)"), offer.name, offer.dots)));
    for (const int place : {0, 1}) {
        if (place > 0)
            traits.prepend(option(QJsonValue(), Words::tr("Nothing more")));
        QJsonObject field = choiceField("pool", place == 0 ? Words::tr("Trait") : Words::tr("Second trait"), traits);
        field["place"] = place;
        fields.append(field);
    }
}

void addRaiseFields(QJsonArray& fields, const Character& own) {
    QJsonArray traits;
    for (const TraitOffer& offer : own.health() ? traitsFor(own) : QList<TraitOffer>())
        traits.append(option(offer.name, offer.name));
    fields.append(choiceField("trait", Words::tr("One more dot in"), traits));
    fields.append(numberField("xp", Words::tr("XP that it costs"), {0, own.experience}, 0));
}

} // namespace

QJsonValue poolJson(const Character& own, const PoolTrait& trait) {
    const auto named = [](const QString& section, const QString& name) {
        return QJsonValue(QJsonObject{{"section", section}, {"name", name}});
    };
    return std::visit(
        Overloaded{
            [](Field field) { return QJsonValue(QLatin1String(findField(Rules::Health, field)->key)); },
            [&](const OwnTrait& one) { return named(own.traits[one.index].section, own.traits[one.index].name); },
            [&](const UsualTrait* usual) { return named(usual->section(), QString::fromLatin1(usual->name)); },
        },
        trait);
}

QString weaponJson(const WeaponChoice& choice) {
    const auto* fromBook = std::get_if<BookWeapon>(&choice);
    return fromBook ? fromBook->id : std::get<QString>(choice);
}

QJsonArray fieldsBeforeRoll(const Chronicle& real, const QUuid& seat, const QJsonObject& action,
                            const Options& options) {
    const Character& own = *real.cast.find(seat);
    const QString verb = action["do"].toString();
    QJsonArray fields;
    if (verb == u"attack")
        addAttackFields(fields, real, own, action);
    else if (options.target)
        fields.append(targetField(real, {}, *options.target));
    if (verb == u"roll" && own.health())
        addPoolFields(fields, own);
    if (verb == u"raise")
        addRaiseFields(fields, own);
    if (verb == u"mend" && !real.stage.houseRules.mendAnyMoment)
        fields.append(choiceField("when", Words::tr("When"), optionsOf<MendTime>({MendTime::Start, MendTime::End})));
    if (verb == u"feed" && hasPlaybook(own)) {
        fields.append(choiceField("vessel", Words::tr("Vessel"), optionsOf(allOf<Vessel>())));
        fields.append(switchField("drained", Words::tr("Drain them")));
    }
    if (verb == u"spend")
        fields.append(numberField("count", Words::tr("Hold to spend"),
                                  {1, std::max(1, metered(own.running, Meter::Hold, action["hold"].toString()))}, 1));
    if (verb == u"stain")
        fields.append(numberField("count", Words::tr("Stains"), limits::stainsAtOnce, 1));
    if (const auto& number = options.number)
        fields.append(numberField("number", number->question, number->range, number->range.min));
    if (options.roll && options.roll->stats.size() > 1 && (verb == u"use" || verb == u"move"))
        fields.append(choiceField("stat", Words::tr("Stat"), optionsOf(options.roll->stats, Words::tr("Best stat"))));

    const bool rollsPool = own.health() && (verb == u"attack" || verb == u"roll");
    if (options.roll || rollsPool)
        fields.append(numberField("modifier", Words::tr("Modifier"), limits::modifier, 0));
    if (options.roll)
        fields.append(choiceField("edge", Words::tr("Edge"), optionsOf(allOf<Edge>(), Words::tr("None"))));
    if (rollsPool)
        fields.append(switchField("willpower", Words::tr("Spend Willpower")));
    return fields;
}

QJsonObject extraHarmField() {
    return switchField("extraHarm", Words::tr("1 extra Harm, as one of the effects"));
}

QJsonObject healingField(const Character& own, Tier tier, QJsonObject& action) {
    QJsonArray options{option(QJsonValue(), Words::tr("Nothing"))};
    for (const DamageType type : typesOf(Rules::Harm))
        if (!whyFeedingCannotHeal(own, tier, type))
            options.append(option(keyOf(type), amountOf(healedByFeeding(tier, type), type, Rules::Harm)));
    if (!action.contains(u"heal"))
        action["heal"] = options.last().toObject().value(u"value");
    return options.size() > 1 ? choiceField("heal", Words::tr("Heal"), options) : QJsonObject();
}

} // namespace scarbook
