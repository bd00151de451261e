#include "model/store/record_writer.h"

#include "model/cast/character_json.h"
#include "model/core/json_reader.h"

#include <QJsonDocument>

namespace scarbook {

void RecordWriter::append(QByteArray& json, const FieldInfo& field, const FieldValue& value) {
    json.append(json.size() > 1 ? ",\"" : "\"").append(field.key).append("\":");
    if (const int* number = std::get_if<int>(&value)) {
        json.append(std::to_string(*number).c_str());
        return;
    }
    auto& [last, text] = m_last[&field];
    if (text.isEmpty() || last != value) {
        last = value;
        // Qt writes no value by itself.
        text = QJsonDocument(QJsonArray{toJson(value)}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    }
    json.append(text);
}

QByteArray RecordWriter::record(const Character& character) {
    if (!character.unknown.isEmpty() || character.id.isNull())
        return compactJson(recordOf(character));
    const Rules rules = character.rules();
    QByteArray json = "{\"id\":\"" + character.id.toByteArray(QUuid::WithoutBraces) + "\",\"rules\":\"" +
                      keyOf(rules).toLatin1() + '"';
    for (const FieldInfo& field : fieldsOf(rules))
        if (field.differs(character, blankCharacter(rules)))
            append(json, field, field.get(character));
    return json.append('}');
}

QByteArray RecordWriter::fields(const FieldValues& values, Rules rules) {
    QByteArray json = "{";
    for (const auto& [field, value] : values)
        append(json, *findField(rules, field), value);
    return json.append('}');
}

} // namespace scarbook
