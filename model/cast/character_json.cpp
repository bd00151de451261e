#include "model/cast/character_json.h"

#include "model/cast/editing.h"
#include "model/cast/item_keys.h"
#include "model/core/json_reader.h"
#include "model/effects/effect_json.h"

namespace scarbook {
namespace {

template <KeyedItem Item>
QJsonObject itemJson(const Item& item) {
    QJsonObject object = item.unknown;
    forEachKey(item, [&]<typename T>(const ItemKey& key, const T& value) {
        if (key.use == KeyUse::Sparse && value == T{})
            return;
        if constexpr (NamedEnum<T>)
            object.insert(QLatin1String(key.name), keyOf(value));
        else
            object.insert(QLatin1String(key.name), toJson(FieldValue(value)));
    });
    return object;
}

template <KeyedItem Item>
void readKeys(JsonReader& in, Item& item) {
    forEachKey(item, [&]<typename T>(const ItemKey& key, T& value) {
        const QString name = QString::fromLatin1(key.name);
        if constexpr (std::same_as<T, QStringList>) {
            value = in.texts(name);
        } else if (const auto json = key.use == KeyUse::Required ? in.require(name) : in.take(name)) {
            if constexpr (NamedEnum<T>)
                value = choiceValue<T>(name, *json);
            else if constexpr (std::same_as<T, int>)
                value = wholeNumber(name, *json, key.range);
            else if constexpr (std::same_as<T, bool>)
                value = switchValue(name, *json);
            else
                value = textValue(name, *json);
        }
    });
}

template <KeyedItem Item>
void readItem(JsonReader& in, Item& item) {
    readKeys(in, item);
}

void readItem(JsonReader& in, Weapon& weapon) {
    if (in.rest().value(u"source") == keyOf(Source::Bullet))
        weapon.skill = Skill::Firearms;
    readKeys(in, weapon);
}

} // namespace

QString idText(const QUuid& id) {
    return id.toString(QUuid::WithoutBraces);
}

QJsonValue toJson(const FieldValue& value) {
    return std::visit(Overloaded{
                          [](const std::optional<int>& number) { return number ? QJsonValue(*number) : QJsonValue(); },
                          [](const QUuid& id) { return id.isNull() ? QJsonValue() : QJsonValue(idText(id)); },
                          [](const QStringList& ids) { return QJsonValue(QJsonArray::fromStringList(ids)); },
                          []<typename Item>(const QList<Item>& items) {
                              QJsonArray objects;
                              for (const Item& item : items)
                                  objects.append(itemJson(item));
                              return QJsonValue(objects);
                          },
                          []<typename T>(const T& plain) {
                              if constexpr (NamedEnum<T>)
                                  return QJsonValue(keyOf(plain));
                              else
                                  return QJsonValue(plain);
                          },
                      },
                      value);
}

FieldValue fieldFromJson(const FieldInfo& field, const QJsonValue& json, UnknownFields unknown) {
    const QString key = QString::fromLatin1(field.key);
    FieldValue value = field.defaultValue();
    std::visit(
        Overloaded{
            [&](int& number) { number = wholeNumber(key, json, field.range); },
            [&](bool& on) { on = switchValue(key, json); },
            [&](QString& text) { text = json.isNull() && !field.kinds.empty() ? QString() : textValue(key, json); },
            [&](std::optional<int>& number) {
                if (!json.isNull())
                    number = wholeNumber(key, json, field.range);
            },
            [&]<NamedEnum Enum>(Enum& choice) { choice = choiceValue<Enum>(key, json); },
            [&](QStringList& ids) {
                for (const QJsonValue id : listValue(key, json))
                    ids.append(textValue(key, id));
            },
            [&](QUuid& id) { id = idValue(key, json); },
            [&](QList<Effect>& effects) { effects = effectsFromJson(listValue(key, json)); },
            [&](QList<Usage>& uses) { uses = usesFromJson(listValue(key, json)); },
            [&]<KeyedItem Item>(QList<Item>& items) {
                const QJsonArray objects = listValue(key, json);
                items.reserve(objects.size());
                for (const QJsonValue object : objects) {
                    JsonReader in(objectValue(key, object));
                    readItem(in, items.emplace_back());
                    if (unknown == UnknownFields::Refuse)
                        in.refuseRest();
                    if (!in.rest().isEmpty())
                        items.last().unknown = in.rest();
                }
            },
        },
        value);
    checkValue(field, value);
    return value;
}

QJsonObject toJson(const FieldValues& values, Rules rules) {
    QJsonObject object;
    for (const auto& [field, value] : values)
        object.insert(QLatin1String(findField(rules, field)->key), toJson(value));
    return object;
}

QJsonObject recordOf(const Character& character) {
    QJsonObject record = character.unknown;
    if (!character.id.isNull())
        record.insert("id", idText(character.id));
    record.insert("rules", keyOf(character.rules()));
    for (const FieldInfo& field : fieldsOf(character.rules()))
        if (field.differs(character, blankCharacter(character.rules())))
            record.insert(QLatin1String(field.key), toJson(field.get(character)));
    return record;
}

Character characterFromRecord(const QJsonObject& record) {
    const auto rules = choiceValue<Rules>("rules", record.value(u"rules"));
    Character character = blankCharacter(rules);
    for (auto entry = record.begin(); entry != record.end(); ++entry) {
        const QString key = entry.key();
        if (const FieldInfo* field = findField(rules, key))
            field->set(character, fieldFromJson(*field, entry.value(), UnknownFields::Keep));
        else if (key == u"id")
            character.id = idValue(key, entry.value());
        else if (key != u"rules")
            character.unknown.insert(key, entry.value());
    }
    if (character.name.isEmpty())
        refuse(Words::tr("A character needs a name."));
    checkConsistent(character);
    return character;
}

const QStringList& derivedKeys() {
    static const QStringList keys{"max", "left", "status", "defense"};
    return keys;
}

bool isOutputOnly(const QString& key) {
    static const QStringList keys = derivedKeys() + shownJson(QList<Effect>()).keys();
    return keys.contains(key);
}

QJsonObject shownJson(const Character& character, const Cast& cast) {
    const Track track = character.track();
    QJsonObject object = shownJson(character.running);
    object.insert("rules", keyOf(character.rules()));
    object.insert("max", track.maximum);
    object.insert("left", track.left());
    object.insert("status", keyOf(character.status()));
    object.insert("defense", character.defense().total());
    for (const FieldInfo& field : fieldsOf(character.rules())) {
        if (field.id == Field::Patron) {
            const Character* patron = cast.find(character.harm()->patron);
            object.insert(QLatin1String(field.key), patron ? QJsonValue(patron->name) : QJsonValue());
        } else if (field.role != FieldRole::Scene) {
            const QJsonValue value = toJson(field.get(character));
            object.insert(QLatin1String(field.key), !field.kinds.empty() && value == "" ? QJsonValue() : value);
        }
    }
    return object;
}

const Character& namedCharacter(const QString& key, const QJsonValue& name, const Cast& cast) {
    const Character* character = cast.findByName(textValue(key, name));
    if (!character)
        refuse(fill(Words::tr("There is no character named “%1”."), excerpt(name.toString())));
    return *character;
}

FieldValues valuesFromScript(const QJsonObject& object, Rules rules, const Cast& cast) {
    FieldValues values;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        if (isOutputOnly(key))
            continue;
        if (key == u"rules")
            refuse(Words::tr("“rules” cannot be edited. Add a new character of the other system."));
        const FieldInfo* field = findField(rules, key);
        if (!field || field->role == FieldRole::Scene)
            refuse(fill(Words::tr("A %1 character has no field “%2”."), labelOf(rules), excerpt(key)));
        if (field->id == Field::Patron && !entry.value().isNull())
            values.emplace(field->id, namedCharacter(key, entry.value(), cast).id);
        else
            values.emplace(field->id, fieldFromJson(*field, entry.value(), UnknownFields::Refuse));
    }
    return values;
}

} // namespace scarbook
