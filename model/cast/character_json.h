#pragma once

#include "model/cast/chronicle.h"
#include "model/cast/fields.h"

#include <QJsonObject>

// Characters as JSON. Files refer to characters by id, and scripts by name. The readers throw a Refusal.
namespace scarbook {

/// A script's slip is refused by name; a file's unknown field may be from a later version, and is kept.
enum class UnknownFields { Refuse, Keep };

QJsonValue toJson(const FieldValue& value);
/// Checks the type and the range.
FieldValue fieldFromJson(const FieldInfo& field, const QJsonValue& json, UnknownFields unknown);
QJsonObject toJson(const FieldValues& values, Rules rules);
QString idText(const QUuid& id);

/// As the chronicle file holds it: `id`, `rules`, each field that is not at its default, and the unknown ones.
QJsonObject recordOf(const Character& character);
/// Checks every field and the rules, and adjusts nothing.
Character characterFromRecord(const QJsonObject& record);

/// Every field and the derived ones, as `show` prints them.
QJsonObject shownJson(const Character& character, const Cast& cast);
/// `max`, `left`, `status` and `defense`: written on output, ignored on input.
const QStringList& derivedKeys();
/// One of those, or `effects`, `hold` or `tempHp`.
bool isOutputOnly(const QString& key);
FieldValues valuesFromScript(const QJsonObject& object, Rules rules, const Cast& cast);
/// The character that a script names in the field `key`.
const Character& namedCharacter(const QString& key, const QJsonValue& name, const Cast& cast);

} // namespace scarbook
