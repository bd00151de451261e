#pragma once

#include "model/core/limits.h"
#include "model/core/named.h"
#include "model/core/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QUuid>

// Strict reading of JSON. Everything here throws a Refusal that names the field.
namespace scarbook {

[[noreturn]] void refuseValue(const QString& key, const QJsonValue& value, const QString& wanted);

int wholeNumber(const QString& key, const QJsonValue& value, Range range);
bool switchValue(const QString& key, const QJsonValue& value);
QString textValue(const QString& key, const QJsonValue& value);
QUuid idValue(const QString& key, const QJsonValue& value);
QJsonArray listValue(const QString& key, const QJsonValue& value);
QJsonObject objectValue(const QString& key, const QJsonValue& value);
QJsonObject parseObject(const QByteArray& json);
QByteArray compactJson(const QJsonObject& object);
/// One object from members that are JSON text already. Their keys must need no escaping.
QByteArray joinedJson(const QMap<QByteArray, QByteArray>& members);
/// How a script or a phone is told no.
QJsonObject refusalJson(const QString& reason);

template <NamedEnum Enum>
Enum choiceValue(const QString& key, const QJsonValue& value) {
    if (const auto choice = fromKey<Enum>(value.toString()))
        return *choice;
    refuseValue(key, value, fill(Words::tr("one of %1"), keysOf<Enum>().join(", ")));
}

/// Takes an object's fields one by one, so that those left over can be refused by name. Null counts as left out.
class JsonReader {
public:
    explicit JsonReader(QJsonObject object) : m_rest(std::move(object)) {}

    std::optional<QJsonValue> take(const QString& key);
    QJsonValue require(const QString& key);

    bool flag(const QString& key, bool fallback = false) { return optionalFlag(key).value_or(fallback); }
    std::optional<bool> optionalFlag(const QString& key);
    int number(const QString& key, Range range) { return wholeNumber(key, require(key), range); }
    std::optional<int> optionalNumber(const QString& key, Range range);
    QString text(const QString& key) { return textValue(key, require(key)); }
    std::optional<QString> optionalText(const QString& key);

    template <NamedEnum Enum>
    Enum choice(const QString& key) {
        return choiceValue<Enum>(key, require(key));
    }
    template <NamedEnum Enum>
    std::optional<Enum> optionalChoice(const QString& key) {
        const auto value = take(key);
        return value ? std::optional(choiceValue<Enum>(key, *value)) : std::nullopt;
    }

    /// One value or a list of them, each read by `read(key, value)`. Empty if the key is left out.
    template <typename Read>
    auto list(const QString& key, Read&& read) {
        QList<std::invoke_result_t<Read, QString, QJsonValue>> items;
        if (const auto value = take(key))
            for (const QJsonValue item : value->isArray() ? value->toArray() : QJsonArray{*value})
                items.append(read(key, item));
        return items;
    }
    QStringList texts(const QString& key) { return list(key, textValue); }
    template <NamedEnum Enum>
    QList<Enum> choices(const QString& key) {
        return list(key, choiceValue<Enum>);
    }

    bool has(const QString& key) const { return m_rest.contains(key); }
    const QJsonObject& rest() const { return m_rest; }
    void refuseRest() const;

private:
    QJsonObject m_rest;
};

} // namespace scarbook
