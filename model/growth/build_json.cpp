#include "model/growth/build_json.h"

#include "model/growth/prices.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

namespace {

QString idNamed(const Rulebook& book, const QList<EntryKind>& kinds, const QString& key, const QJsonValue& json) {
    const Entry* entry = book.findNamed(kinds, textValue(key, json));
    if (!entry)
        refuse(fill(Words::tr("%1: the rulebook has no “%2”. Check the name, or add it as homebrew."), key,
                    excerpt(json.toString())));
    return entry->id;
}

void checkListSize(const JsonReader& in, const QString& key) {
    if (in.rest().value(key).toArray().size() > limits::listLength)
        refuse(fill(Words::tr("%1: a sheet holds at most %2."), key, limits::listLength));
}

void readArchetypeOf(const Rulebook& book, const QString& name, Build& build) {
    const Entry* playbook = book.find(EntryKind::Playbook, build.playbook);
    QStringList ids;
    for (const Archetype& one : playbook ? playbook->as<PlaybookFacts>()->terms.archetypes : QList<Archetype>())
        ids.append(one.id);
    if (!ids.contains(idOf(name)))
        refuseValue("archetype", name,
                    ids.isEmpty() ? Words::tr("an archetype of the “playbook”")
                                  : fill(Words::tr("one of %1"), ids.join(", ")));
    build.archetype = idOf(name);
    build.stats.reset();
}

} // namespace

void readChoices(JsonReader& in, const Rulebook& book, Build& build) {
    const auto readOne = [&](const QString& key, EntryKind kind, QString& id) {
        if (const auto json = in.take(key))
            id = idNamed(book, {kind}, key, *json);
    };
    const auto readMany = [&](const QString& key, Ware ware, QStringList& ids) {
        checkListSize(in, key);
        if (in.has(key))
            ids = in.list(key, [&](const QString& name, const QJsonValue& json) {
                return idNamed(book, kindsOf(ware), name, json);
            });
        ids.removeDuplicates();
    };
    readOne("age", EntryKind::Age, build.age);
    readOne("playbook", EntryKind::Playbook, build.playbook);
    readOne("predatorType", EntryKind::PredatorType, build.predatorType);
    if (const auto humanity = in.optionalNumber("humanity", limits::dots))
        build.humanity = humanity;
    const auto archetype = in.optionalText("archetype");
    const auto stats = in.take("stats");
    if (archetype && stats)
        refuse(Words::tr("Give “archetype” or “stats”, not both."));
    if (archetype)
        readArchetypeOf(book, *archetype, build);
    if (stats) {
        build.stats = statLineValue("stats", *stats);
        build.archetype.clear();
    }
    readMany("disciplines", Ware::Discipline, build.disciplines);
    readMany("powers", Ware::Power, build.powers);
    readMany("features", Ware::Feature, build.features);
    build.bane = in.optionalChoice<BaneChoice>("bane").value_or(build.bane);
    build.answer = in.optionalText("playbookAnswer").value_or(build.answer);
    if (in.has("debtParties"))
        build.debtParties = in.texts("debtParties");

    checkListSize(in, "buy");
    if (in.has("buy"))
        build.purchases = in.list("buy", [&](const QString& key, const QJsonValue& json) {
            return readObject(key, json, [&](JsonReader& one) { return readPurchase(one, book); });
        });
    QStringList moves;
    readMany("advancedMoves", Ware::AdvancedMove, moves);
    for (const QString& id : std::as_const(moves))
        build.purchases.append({Ware::AdvancedMove, id});
    // These two have limits of their own at creation, which go by their own lists.
    build.purchases.removeIf([&](const Purchase& purchase) {
        QStringList* list = purchase.ware == Ware::Power     ? &build.powers
                            : purchase.ware == Ware::Feature ? &build.features
                                                             : nullptr;
        if (list && !list->contains(purchase.id))
            list->append(purchase.id);
        return list != nullptr;
    });
}

QJsonObject choicesJson(const Build& build) {
    QJsonObject json;
    const auto put = [&](const QString& key, const QJsonValue& value) {
        if (value != QJsonValue("") && value != QJsonValue(QJsonArray()))
            json.insert(key, value);
    };
    put("age", build.age);
    put("playbook", build.playbook);
    put("predatorType", build.predatorType);
    put("archetype", build.archetype);
    put("playbookAnswer", build.answer.simplified());
    put("bane", keyOf(build.bane));
    put("disciplines", QJsonArray::fromStringList(build.disciplines));
    put("powers", QJsonArray::fromStringList(build.powers));
    put("features", QJsonArray::fromStringList(build.features));
    put("debtParties", QJsonArray::fromStringList(build.debtParties));
    if (build.humanity)
        put("humanity", *build.humanity);
    QJsonArray stats;
    if (build.stats)
        std::ranges::for_each(*build.stats, [&](int number) { stats.append(number); });
    put("stats", stats);
    QJsonArray purchases;
    for (const Purchase& purchase : build.purchases)
        purchases.append(purchaseJson(purchase));
    put("buy", purchases);
    return json;
}

Purchase readPurchase(JsonReader& in, const Rulebook& book) {
    QList<Purchase> named;
    for (const Ware ware : allOf<Ware>()) {
        const QString key = keyOf(ware);
        const auto json = in.take(key);
        if (!json || (ware == Ware::Potency && !switchValue(key, *json)))
            continue;
        named.append({ware, ware == Ware::Potency ? QString()
                            : ware == Ware::Stat  ? keyOf(choiceValue<Stat>(key, textValue(key, *json).toLower()))
                                                  : idNamed(book, kindsOf(ware), key, *json)});
    }
    if (named.size() != 1)
        refuse(fill(Words::tr("Give exactly one of %1."), keysOf<Ware>().join(", ")));
    return named.first();
}

QJsonObject purchaseJson(const Purchase& purchase) {
    return {{keyOf(purchase.ware), purchase.ware == Ware::Potency ? QJsonValue(true) : QJsonValue(purchase.id)}};
}

} // namespace scarbook
