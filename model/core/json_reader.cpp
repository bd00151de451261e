#include "model/core/json_reader.h"

#include <QJsonDocument>

namespace scarbook {

void refuseValue(const QString& key, const QJsonValue& value, const QString& wanted) {
    const QByteArray inList = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    refuse(fill(Words::tr("“%1” must be %2, not %3."), key, wanted,
                excerpt(QString::fromUtf8(inList.sliced(1, inList.size() - 2)))));
}

int wholeNumber(const QString& key, const QJsonValue& value, Range range) {
    const qint64 number = value.toInteger(std::numeric_limits<qint64>::min());
    if (!range.contains(number))
        refuseValue(key, value, fill(Words::tr("a whole number from %1 to %2"), range.min, range.max));
    return int(number);
}

bool switchValue(const QString& key, const QJsonValue& value) {
    if (!value.isBool())
        refuseValue(key, value, Words::tr("true or false"));
    return value.toBool();
}

QString textValue(const QString& key, const QJsonValue& value) {
    if (!value.isString())
        refuseValue(key, value, Words::tr("text in quotes"));
    return value.toString();
}

QUuid idValue(const QString& key, const QJsonValue& value) {
    const QUuid id = QUuid::fromString(value.toString());
    if (id.isNull() && !value.isNull())
        refuseValue(key, value, Words::tr("a UUID"));
    return id;
}

QJsonArray listValue(const QString& key, const QJsonValue& value) {
    if (!value.isArray())
        refuseValue(key, value, Words::tr("a list"));
    return value.toArray();
}

QJsonObject objectValue(const QString& key, const QJsonValue& value) {
    if (!value.isObject())
        refuseValue(key, value, Words::tr("an object"));
    return value.toObject();
}

QJsonObject parseObject(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        refuse(fill(Words::tr("This is not valid JSON: %1, at byte %2."), error.errorString(), error.offset));
    if (!document.isObject())
        refuse(Words::tr("This is a JSON list, where one object in braces belongs."));
    return document.object();
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray joinedJson(const QMap<QByteArray, QByteArray>& members) {
    QByteArrayList texts;
    for (auto member = members.begin(); member != members.end(); ++member)
        texts.append('"' + member.key() + "\":" + member.value());
    return '{' + texts.join(',') + '}';
}

QJsonObject refusalJson(const QString& reason) {
    return {{"ok", false}, {"error", reason}};
}

std::optional<QJsonValue> JsonReader::take(const QString& key) {
    const QJsonValue value = m_rest.take(key);
    return value.isUndefined() || value.isNull() ? std::nullopt : std::optional(value);
}

QJsonValue JsonReader::require(const QString& key) {
    if (const auto value = take(key))
        return *value;
    // A misspelt key is the usual cause, so show what was given.
    if (m_rest.isEmpty())
        refuse(fill(Words::tr("“%1” is missing."), key));
    refuse(fill(Words::tr("“%1” is missing; the other fields are %2."), key, excerpt(listed(m_rest.keys()))));
}

std::optional<bool> JsonReader::optionalFlag(const QString& key) {
    const auto value = take(key);
    return value ? std::optional(switchValue(key, *value)) : std::nullopt;
}

std::optional<int> JsonReader::optionalNumber(const QString& key, Range range) {
    const auto value = take(key);
    return value ? std::optional(wholeNumber(key, *value, range)) : std::nullopt;
}

std::optional<QString> JsonReader::optionalText(const QString& key) {
    const auto value = take(key);
    return value ? std::optional(textValue(key, *value)) : std::nullopt;
}

void JsonReader::refuseRest() const {
    if (!m_rest.isEmpty())
        refuse(fill(Words::tr("There is no field “%1” here."), excerpt(m_rest.begin().key())));
}

} // namespace scarbook
