#include "model/effects/effect_json.h"

#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

namespace {

constexpr Range anyEffectCount{0, std::numeric_limits<int>::max()};

void insertText(QJsonObject& object, const char* key, const QString& text) {
    if (!text.isEmpty())
        object.insert(QLatin1String(key), text);
}

void insertId(QJsonObject& object, const char* key, const QUuid& id) {
    insertText(object, key, id.isNull() ? QString() : id.toString(QUuid::WithoutBraces));
}

/// A large cast has the same few effects many times over, and parsing their formulas is most of the cost of reading
/// one.
std::shared_ptr<const Changes> sharedChanges(const QJsonArray& json) {
    thread_local QHash<QJsonArray, std::shared_ptr<const Changes>> known;
    if (auto changes = known.value(json))
        return changes;
    if (known.size() >= limits::listLength)
        known.clear();
    const auto read = attempt([&] { return MechanicsReader().changes(json); });
    return *known.insert(json, read ? *read : std::make_shared<const Changes>(Changes{json}));
}

Effect effectFrom(JsonReader in) {
    Effect effect{.serial = in.number("serial", {0, anyEffectCount.max / 2}),
                  .id = in.text("id"),
                  .name = in.text("name"),
                  .user = QUuid::fromString(in.optionalText("user").value_or(QString())),
                  .until = in.choice<Until>("until"),
                  .length = in.optionalNumber("length", anyEffectCount).value_or(0),
                  .prompt = in.optionalText("prompt").value_or(QString()),
                  .stacks = in.flag("stacks")};
    effect.changes = sharedChanges(listValue("changes", in.take("changes").value_or(QJsonArray())));
    for (const Meter meter : allOf<Meter>()) {
        if (const auto count = in.optionalNumber(keyOf(meter), limits::amount)) {
            effect.meter = meter;
            effect.count = *count;
        }
    }
    const QJsonObject frozen = objectValue("frozen", in.take("frozen").value_or(QJsonObject()));
    for (auto value = frozen.begin(); value != frozen.end(); ++value)
        effect.frozen.insert(value.key(), value->toInt());
    effect.linked = in.list(
        "linked", [](const QString& key, const QJsonValue& id) { return QUuid::fromString(textValue(key, id)); });
    return effect;
}

/// It stays until it is ended, and holds all that was written as a change that does nothing.
Effect unreadableEffect(const QJsonValue& json) {
    return {.serial = -1,
            .id = "unreadable",
            .name = fill(Words::tr("%1 (unreadable)"), excerpt(json[u"name"].toString(Words::tr("Effect")))),
            .changes = sharedChanges(QJsonArray{QJsonObject{{"unreadable", json}}}),
            .until = Until::Ended};
}

LastRoll lastRollFrom(JsonReader in) {
    constexpr Range anyTotal{-1'000'000, 1'000'000};
    return {in.text("name"),    in.choice<Stat>("stat"),          in.number("total", anyTotal), in.choice<Tier>("tier"),
            in.flag("hasPeak"), in.number("missBelow", anyTotal), in.number("help", anyTotal)};
}

Usage usageFrom(JsonReader in) {
    Usage use{.id = in.text("id"),
              .target = QUuid::fromString(in.optionalText("target").value_or(QString())),
              .count = in.number("count", {1, anyEffectCount.max / limits::characters})};
    for (const Period period : allOf<Period>()) {
        if (const auto when = in.take(keyOf(period))) {
            use.period = period;
            use.when = when->toInteger();
        }
    }
    if (const auto roll = in.take("roll"))
        use.roll = lastRollFrom(JsonReader(objectValue("roll", *roll)));
    return use;
}

} // namespace

QJsonObject itemJson(const Effect& effect) {
    QJsonObject object{
        {"serial", effect.serial}, {"id", effect.id}, {"name", effect.name}, {"until", keyOf(effect.until)}};
    insertId(object, "user", effect.user);
    insertText(object, "prompt", effect.prompt);
    if (!effect.changes->json.isEmpty())
        object.insert("changes", effect.changes->json);
    if (effect.length != 0)
        object.insert("length", effect.length);
    if (effect.meter)
        object.insert(keyOf(*effect.meter), effect.count);
    if (effect.stacks)
        object.insert("stacks", true);
    QJsonObject frozen;
    for (auto value = effect.frozen.begin(); value != effect.frozen.end(); ++value)
        frozen.insert(value.key(), value.value());
    if (!frozen.isEmpty())
        object.insert("frozen", frozen);
    QJsonArray linked;
    for (const QUuid& id : effect.linked)
        linked.append(id.toString(QUuid::WithoutBraces));
    if (!linked.isEmpty())
        object.insert("linked", linked);
    return object;
}

QJsonObject itemJson(const Usage& use) {
    QJsonObject object{{"id", use.id}, {keyOf(use.period), use.when}, {"count", use.count}};
    insertId(object, "target", use.target);
    if (const auto& roll = use.roll)
        object.insert("roll", QJsonObject{{"name", roll->name},
                                          {"stat", keyOf(roll->stat)},
                                          {"total", roll->total},
                                          {"tier", keyOf(roll->tier)},
                                          {"hasPeak", roll->hasPeak},
                                          {"missBelow", roll->missBelow},
                                          {"help", roll->help}});
    return object;
}

QList<Effect> effectsFromJson(const QJsonArray& list) {
    QList<Effect> effects;
    int lastSerial = 0;
    for (const QJsonValue json : list) {
        auto effect = attempt([&] { return effectFrom(JsonReader(objectValue("running", json))); });
        effects.append(effect ? std::move(*effect) : unreadableEffect(json));
        lastSerial = std::max(lastSerial, effects.last().serial);
    }
    for (Effect& effect : effects)
        if (effect.serial < 0)
            effect.serial = ++lastSerial;
    return effects;
}

QList<Usage> usesFromJson(const QJsonArray& list) {
    QList<Usage> uses;
    for (const QJsonValue json : list)
        if (const auto use = attempt([&] { return usageFrom(JsonReader(objectValue("uses", json))); }))
            uses.append(*use);
    return uses;
}

QJsonObject shownJson(const QList<Effect>& effects) {
    QJsonArray running;
    QJsonObject hold;
    for (const Effect& effect : effects) {
        if (effect.meter == Meter::Hold) {
            hold.insert(effect.id, metered(effects, Meter::Hold, effect.id));
            continue;
        }
        const bool oneRoll = effect.meter == Meter::Rolls && effect.until == Until::Ended;
        QJsonObject shown{{"id", effect.id}, {"name", effect.name}, {"until", oneRoll ? "roll" : keyOf(effect.until)}};
        insertText(shown, "prompt", effect.prompt);
        if (effect.length > 0)
            shown.insert(keyOf(effect.until), effect.length);
        if (effect.meter)
            shown.insert(keyOf(*effect.meter), effect.count);
        running.append(shown);
    }
    return {{"effects", running}, {"hold", hold}, {"tempHp", metered(effects, Meter::TempHp)}};
}

} // namespace scarbook
