#include "model/store/growth_json.h"

#include "model/growth/build_json.h"
#include "model/growth/builder.h"
#include "model/growth/buying.h"
#include "model/growth/creating.h"

namespace scarbook {

namespace {

/// Takes all the fields that are left: those that are no choice are the sheet's.
Create readBuildOf(const Fields& f) {
    Create create;
    if (f.in.has("who"))
        create.who = f.id("who");
    create.overruled = f.in.flag("overrule");
    create.build = buildOf(f.chronicle, create.who);
    readChoices(f.in, f.chronicle.stage.rulebook, create.build);
    create.build.details = valuesFromScript(f.in.rest(), Rules::Harm, f.chronicle.cast);
    f.in = JsonReader({});
    return create;
}

/// Scripts count from 1.
QList<int> placesUnder(JsonReader& in, const QString& key) {
    return in.list(key, [](const QString& name, const QJsonValue& json) {
        return wholeNumber(name, json, {1, limits::listLength}) - 1;
    });
}

} // namespace

Action readCreate(const Fields& f) {
    const bool unfinished = f.in.flag("unfinished");
    const bool surprise = f.in.flag("surprise");
    Create create = readBuildOf(f);
    create.unfinished = unfinished;
    create.surprise = surprise;
    return create;
}

Action readBuy(const Fields& f) {
    return Buy{f.id("who"), readPurchase(f.in, f.chronicle.stage.rulebook), f.in.flag("taught"), f.in.flag("overrule")};
}

Action readEndEvening(const Fields& f) {
    EndEvening evening;
    for (const QUuid& id : f.optionalIds("who").value_or(eveningPlayers(f.chronicle.cast)))
        evening.players.append({id, {}});
    JsonReader triggers(objectValue("triggers", f.in.take("triggers").value_or(QJsonObject())));
    for (const QString& name : triggers.rest().keys()) {
        const QUuid id = namedCharacter("triggers", name, f.chronicle.cast).id;
        const auto player = std::ranges::find(evening.players, id, &EndEvening::Player::who);
        if (player == evening.players.end())
            refuse(fill(Words::tr("%1 is not among the evening’s players. Name them in “who”."), name));
        player->triggers += placesUnder(triggers, name);
    }
    evening.yeses = placesUnder(f.in, "yes");
    evening.award = f.in.optionalNumber("award", limits::amount).value_or(0);
    return evening;
}

QJsonObject pricesAnswer(const Fields& f) {
    const Character& who = f.character("who");
    const bool taught = f.in.flag("taught");
    f.in.refuseRest();
    requireHarm(who, Words::tr("prices"));
    QJsonArray lines;
    for (const Ware ware : allOf<Ware>()) {
        for (const PricedWare& line : priceList(f.chronicle, who, ware, taught)) {
            QJsonObject json = purchaseJson(line.purchase);
            json.insert("name", line.name);
            json.insert("xp", line.price.total());
            if (const QString why = whyNotBuy(who, line); !why.isEmpty())
                json.insert("whyNot", why);
            lines.append(json);
        }
    }
    return {{"prices", lines}};
}

QJsonObject choicesAnswer(const Fields& f) {
    const auto step = f.in.optionalChoice<BuildStep>("step");
    const Create create = readBuildOf(f);
    Builder builder(f.chronicle, foundationOf(f.chronicle, create.who), create.build);
    builder.setOverruled(create.overruled);
    QJsonArray problems;
    for (const auto& [at, gravity, text] : builder.made().problems)
        problems.append(QJsonObject{{"step", keyOf(at)}, {"gravity", keyOf(gravity)}, {"text", text}});
    QJsonArray choices;
    for (const BuildChoice& choice : step ? builder.choicesAt(*step) : QList<BuildChoice>()) {
        QJsonObject json{{"id", choice.id}, {"name", choice.name}, {"chosen", choice.chosen}};
        if (const QString why = builder.whyNot(*step, choice); !why.isEmpty())
            json.insert("whyNot", why);
        choices.append(json);
    }
    return {{"xp", builder.made().xp.total()}, {"problems", problems}, {"choices", choices}};
}

} // namespace scarbook
