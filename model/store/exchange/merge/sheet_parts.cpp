#include "model/store/exchange/merge/sheet_parts.h"

#include "model/cast/character_json.h"
#include "model/core/json_reader.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace scarbook {
namespace {

bool staysAtItsTable(Field field) {
    using enum Field;
    return QList{Group, Locked, Reveal, StorytellerNotes, Uses, Received}.contains(field);
}

/// One side's marks with the other's could overfill the track, or leave someone dead of no wound.
bool isOfTrack(Field field) {
    using enum Field;
    return QList{Bashing,        Lethal,  Superficial, Aggravated, BashingProgress,   SuperficialProgress,
                 LethalProgress, Treated, Dead,        Staked,     AggravatedProgress}
        .contains(field);
}

QList<Topic> topicsOfSystem(Rules rules) {
    QList<Topic> topics{{"wounds"}};
    for (const FieldInfo& field : fieldsOf(rules)) {
        if (isOfTrack(field.id))
            topics.first().fields.append(&field);
        else if (!staysAtItsTable(field.id))
            topics.append({field.key, {&field}});
    }
    return topics;
}

Fingerprint fingerprintUnder(const QString& key, const QJsonValue& value) {
    return fingerprintOf(compactJson({{key, value}}));
}

/// What an item is known by. One that has no name of any kind, such as a Debt, is known by all that it says.
QJsonValue identityOf(const QJsonValue& item) {
    QJsonObject names;
    for (const char* key : {"section", "name", "rule", "regnant", "user"})
        if (const QJsonValue name = item[QLatin1String(key)]; name.isString())
            names.insert(QLatin1String(key), nameKey(name.toString()));
    return names.isEmpty() ? item : names;
}

QList<SheetPart> itemsOf(const Character& character, const FieldInfo& field) {
    QList<SheetPart> parts;
    QHash<Fingerprint, int> namesakes;
    for (QJsonValue item : toJson(field.get(character)).toArray()) {
        // Each table numbers its effects by itself.
        if (QJsonObject effect = item.toObject(); field.id == Field::Running && effect.contains(u"serial")) {
            effect.remove(u"serial");
            item = effect;
        }
        const Fingerprint name = fingerprintUnder(field.key, identityOf(item));
        parts.append({name + namesakes[name]++, fingerprintUnder(field.key, item), item});
    }
    return parts;
}

} // namespace

Fingerprint fingerprintOf(const QByteArray& bytes) {
    return qFromBigEndian<Fingerprint>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData());
}

bool Topic::isList() const {
    return fields.size() == 1 && toJson(fields.first()->defaultValue()).isArray();
}

bool Topic::differs(const Character& one, const Character& other) const {
    if (fields.isEmpty())
        return one.unknown.value(key) != other.unknown.value(key);
    return std::ranges::any_of(fields, [&](const FieldInfo* field) { return field->differs(one, other); });
}

void Topic::copy(const Character& from, Character& to) const {
    if (fields.isEmpty())
        to.unknown.insert(key, from.unknown.value(key));
    for (const FieldInfo* field : fields)
        field->set(to, field->get(from));
}

QList<Topic> topicsOf(const Character& one, const Character& other) {
    static const std::array known{topicsOfSystem(Rules::Health), topicsOfSystem(Rules::Harm)};
    QList<Topic> topics = known[std::size_t(one.rules())];
    QStringList keys = one.unknown.keys() + other.unknown.keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys))
        topics.append({key});
    return topics;
}

QList<SheetPart> partsOf(const Character& character, const Topic& topic) {
    const Character& blank = blankCharacter(character.rules());
    if (!topic.differs(character, blank))
        return {};
    if (topic.isList())
        return itemsOf(character, *topic.fields.first());
    QJsonObject values;
    if (topic.fields.isEmpty())
        values.insert(topic.key, character.unknown.value(topic.key));
    for (const FieldInfo* field : topic.fields)
        if (field->differs(character, blank))
            values.insert(QLatin1String(field->key), toJson(field->get(character)));
    return {{fingerprintUnder(topic.key, topic.fields.isEmpty()), fingerprintOf(compactJson(values)), {}}};
}

FieldValue listOf(const Topic& topic, const QList<SheetPart>& items) {
    const FieldInfo& field = *topic.fields.first();
    QJsonArray list;
    for (const SheetPart& part : items) {
        QJsonObject effect = part.item.toObject();
        effect.insert(u"serial", list.size() + 1);
        list.append(field.id == Field::Running && part.item.isObject() ? effect : part.item);
    }
    return fieldFromJson(field, list, UnknownFields::Keep);
}

} // namespace scarbook
