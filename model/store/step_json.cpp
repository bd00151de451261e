#include "model/store/step_json.h"

#include "model/core/json_reader.h"
#include "model/store/stage_json.h"

// Undo data is {"stage": [before, after], "characters": [...]}, where a character is
// [id, rules, fields before, fields after] or, held whole, [id, position, record or null, record or null].
namespace scarbook {
namespace {

/// The before and the after of the largest import.
constexpr qsizetype largestStep = 2 * qsizetype(limits::importBytes);

QByteArray wholeJson(const std::optional<Character>& character) {
    return character ? compactJson(recordOf(*character)) : QByteArray("null");
}

std::optional<Character> wholeFrom(const QJsonValue& record, int position) {
    if (record.isNull())
        return std::nullopt;
    Character character = characterFromRecord(objectValue("characters", record));
    character.order = position;
    return character;
}

FieldValues changedFieldsFrom(const QJsonValue& json, Rules rules) {
    const QJsonObject object = objectValue("characters", json);
    FieldValues values;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const FieldInfo* field = findField(rules, entry.key());
        if (!field)
            refuse(fill(Words::tr("This step changed “%1”, which only a later Scarbook knows."), entry.key()));
        values.emplace(field->id, fieldFromJson(*field, entry.value(), UnknownFields::Keep));
    }
    return values;
}

} // namespace

EncodedStep encodeStep(const Change& change, const Step& step) {
    EncodedStep encoded{.undoData = "{"};
    QByteArray& data = encoded.undoData;
    if (step.stage) {
        const auto& [before, after] = *step.stage;
        data += "\"stage\":[" + compactJson(stageJson(before, &after)) + ',' + compactJson(stageJson(after, &before)) +
                "],";
    }
    data += "\"characters\":[";
    for (std::size_t index = 0; index < step.deltas.size(); ++index) {
        const Delta& delta = step.deltas[index];
        const Character& character = change.characters[index].either();
        const Rules rules = character.rules();
        encoded.patches.append(delta.whole ? wholeJson(delta.whole->after) : compactJson(toJson(delta.after, rules)));
        data.append(index == 0 ? "[\"" : ",[\"").append(delta.id.toByteArray(QUuid::WithoutBraces)).append("\",");
        if (delta.whole)
            data.append(QByteArray::number(character.order)).append(',').append(wholeJson(delta.whole->before));
        else
            data.append('"')
                .append(keyOf(rules).toLatin1())
                .append("\",")
                .append(compactJson(toJson(delta.before, rules)));
        data.append(',').append(encoded.patches.last()).append(']');
        if (data.size() > largestStep)
            refuse(fill(Words::tr("One step can rewrite at most %1 MB. Do this for fewer characters at a time."),
                        largestStep / limits::megabyte));
    }
    data += "]}";
    return encoded;
}

Step decodeStep(const QByteArray& undoData) {
    const QJsonObject object = parseObject(undoData);
    Step step;
    if (const QJsonArray stage = object.value(u"stage").toArray(); !stage.isEmpty())
        step.stage = {stageFromJson(stage.first().toObject()), stageFromJson(stage.last().toObject())};
    const QJsonArray characters = object.value(u"characters").toArray();
    step.deltas.reserve(characters.size());
    for (const QJsonValue entry : characters) {
        Delta& delta = step.deltas.emplace_back(Delta{QUuid::fromString(entry[0].toString())});
        if (entry[1].isString()) {
            const auto rules = choiceValue<Rules>("rules", entry[1]);
            delta.before = changedFieldsFrom(entry[2], rules);
            delta.after = changedFieldsFrom(entry[3], rules);
        } else {
            const int position = entry[1].toInt();
            delta.whole = std::make_shared<CharacterChange>(
                CharacterChange{wholeFrom(entry[2], position), wholeFrom(entry[3], position)});
        }
    }
    return step;
}

} // namespace scarbook
