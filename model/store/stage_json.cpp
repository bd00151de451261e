#include "model/store/stage_json.h"

#include "model/core/json_reader.h"
#include "model/store/coterie_json.h"

namespace scarbook {
namespace {

constexpr int anyCount = std::numeric_limits<int>::max();

/// As a script sees it.
QJsonObject shownEncounter(const Encounter& encounter, const Cast& cast) {
    QJsonArray order;
    QJsonArray toCome;
    for (const Combatant& one : encounter.order) {
        const QString& name = cast.find(one.who)->name;
        order.append(QJsonObject{{"who", name}, {"evading", one.evading}, {"surprised", one.surprised}});
        if (one.turn != TurnState::Had)
            toCome.append(name);
    }
    return {{"order", order},
            {"toCome", toCome},
            {"round", encounter.round},
            {"acting", encounter.acting.isNull() ? QJsonValue() : cast.find(encounter.acting)->name}};
}

QJsonObject encounterJson(const Encounter& encounter) {
    QJsonArray order;
    for (const Combatant& one : encounter.order)
        order.append(QJsonObject{{"who", idText(one.who)},
                                 {"evading", one.evading},
                                 {"surprised", one.surprised},
                                 {"turn", keyOf(one.turn)},
                                 {"revealOnTurn", keyOf(one.revealOnTurn)}});
    QJsonObject object{{"order", order},
                       {"round", encounter.round},
                       {"acting", encounter.acting.isNull() ? QJsonValue() : idText(encounter.acting)}};
    if (const auto& [who, round, ended] = encounter.seen; !who.isNull())
        object.insert(
            "seen",
            QJsonObject{{"who", idText(who)}, {"round", round}, {"endedEffects", QJsonArray::fromStringList(ended)}});
    return object;
}

Encounter encounterFrom(JsonReader in) {
    Encounter encounter{.round = in.number("round", {0, anyCount})};
    encounter.acting = QUuid::fromString(in.optionalText("acting").value_or(QString()));
    // The first release kept no more of a round than who was acting.
    TurnState byPlace = encounter.acting.isNull() ? TurnState::ToCome : TurnState::Had;
    for (const QJsonValue entry : listValue("order", in.require("order"))) {
        JsonReader one(objectValue("order", entry));
        encounter.order.append({QUuid::fromString(one.text("who")), one.flag("evading"), one.flag("surprised"),
                                one.optionalChoice<TurnState>("turn").value_or(byPlace),
                                one.optionalChoice<Reveal>("revealOnTurn").value_or(Reveal::Hidden)});
        if (encounter.order.last().who == encounter.acting)
            byPlace = TurnState::ToCome;
    }
    if (const auto given = in.take("seen")) {
        JsonReader seen(objectValue("seen", *given));
        encounter.seen = {QUuid::fromString(seen.text("who")), seen.number("round", {0, anyCount}),
                          seen.texts("endedEffects")};
    }
    return encounter;
}

Clock clockFrom(JsonReader in) {
    // Far past any chronicle, and far short of an overflow.
    constexpr qint64 latestHour = qint64(1) << 53;
    const QJsonValue hour = in.require("hour");
    if (hour.toInteger(-1) < 0 || hour.toInteger() > latestHour)
        refuseValue("hour", hour, fill(Words::tr("a whole number from %1 to %2"), 0, latestHour));
    return {hour.toInteger(), in.number("scene", {1, anyCount}),
            in.optionalNumber("evening", {1, anyCount}).value_or(1)};
}

} // namespace

QJsonObject toJson(const HouseRules& rules) {
    QJsonObject object;
    for (const HouseRuleInfo& rule : houseRuleTable())
        std::visit([&](auto member) { object.insert(rule.key, rules.*member); }, rule.member);
    return object;
}

HouseRules withChanges(HouseRules rules, const QJsonObject& changes, UnknownFields unknown) {
    JsonReader in(changes);
    for (const HouseRuleInfo& rule : houseRuleTable())
        std::visit(Overloaded{
                       [&](int HouseRules::*hours) {
                           rules.*hours = in.optionalNumber(rule.key, limits::healingHours).value_or(rules.*hours);
                       },
                       [&](bool HouseRules::*on) { rules.*on = in.flag(rule.key, rules.*on); },
                   },
                   rule.member);
    if (unknown == UnknownFields::Refuse)
        in.refuseRest();
    return rules;
}

QJsonObject stageJson(const Stage& stage, const Stage* other) {
    QJsonObject object;
    if (!other || stage.clock != other->clock)
        object.insert(
            "clock",
            QJsonObject{{"hour", stage.clock.hour}, {"scene", stage.clock.scene}, {"evening", stage.clock.evening}});
    if (!other || stage.houseRules != other->houseRules)
        object.insert("houseRules", toJson(stage.houseRules));
    if (!other || stage.encounter != other->encounter)
        object.insert("encounter", encounterJson(stage.encounter));
    if (!other || stage.templates != other->templates) {
        QJsonArray templates;
        for (const Character& pattern : stage.templates)
            templates.append(recordOf(pattern));
        object.insert("templates", templates);
    }
    // A chronicle that has none of these three keeps no key for them.
    if (stage.coterie != (other ? other->coterie : std::nullopt))
        object.insert("coterie", coterieJson(stage.coterie));
    if (stage.masquerade != (other ? other->masquerade : 0))
        object.insert("masquerade", stage.masquerade);
    if (stage.clocks != (other ? other->clocks : QList<ProgressClock>()))
        object.insert("clocks", clocksJson(stage.clocks));
    if (!other || stage.rulebook != other->rulebook)
        object.insert("homebrew", stage.rulebook.homebrew());
    return object;
}

Stage stageFromJson(const QJsonObject& object) {
    JsonReader in(object);
    Stage stage;
    if (const auto clock = in.take("clock"))
        stage.clock = clockFrom(JsonReader(objectValue("clock", *clock)));
    if (const auto rules = in.take("houseRules"))
        stage.houseRules = withChanges({}, objectValue("houseRules", *rules), UnknownFields::Keep);
    if (const auto encounter = in.take("encounter"))
        stage.encounter = encounterFrom(JsonReader(objectValue("encounter", *encounter)));
    if (const auto templates = in.take("templates"))
        for (const QJsonValue record : listValue("templates", *templates))
            stage.templates.append(characterFromRecord(objectValue("templates", record)));
    CoteriePapers papers = papersFromJson(object);
    stage.coterie = std::move(papers.coterie);
    stage.masquerade = papers.masquerade;
    stage.clocks = std::move(papers.clocks);
    if (const auto homebrew = in.take("homebrew"))
        stage.rulebook = Rulebook(listValue("homebrew", *homebrew));
    return stage;
}

QJsonObject shownJson(const Chronicle& chronicle) {
    const auto& [clock, houseRules, encounter, templates, rulebook, coterie, masquerade, clocks] = chronicle.stage;
    QJsonArray characters;
    for (const Character& character : chronicle.cast)
        characters.append(shownJson(character, chronicle.cast));
    QJsonArray templateNames;
    for (const Character& pattern : templates)
        templateNames.append(pattern.name);
    return {{"clock", QJsonObject{{"hour", clock.hour}, {"night", clock.night()}, {"scene", clock.scene}}},
            {"evening", clock.evening},
            {"houseRules", toJson(houseRules)},
            {"characters", characters},
            {"encounter", shownEncounter(encounter, chronicle.cast)},
            {"templates", templateNames},
            {"coterie", shownCoterie(chronicle)},
            {"masquerade", masquerade},
            {"clocks", clocksJson(clocks)},
            {"homebrew", rulebook.homebrew()}};
}

} // namespace scarbook
