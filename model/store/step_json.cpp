#include "model/store/step_json.h"

#include "model/core/json_reader.h"
#include "model/store/stage_json.h"

// Undo data is {"stage": [before, after], "characters": [...]}, where a character is
// [id, rules, fields before, fields after] or, held whole, [id, position, record or null, record or null].
namespace scarbook {
namespace {

/// The before and the after of the largest import.
constexpr qsizetype largestStep = 2 * qsizetype(limits::importBytes);

QByteArray wholeJson(RecordWriter& writer, const std::optional<Character>& character) {
    return character ? writer.record(*character) : QByteArray("null");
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

/// The text of each item in a list, or member in an object. Parsed whole, a large step would take several times its
/// size in memory.
QList<QByteArrayView> partsOf(QByteArrayView json) {
    QList<QByteArrayView> parts;
    const char* text = json.data();
    const qsizetype size = json.size();
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype at = 0; at < size; ++at) {
        const char byte = text[at];
        if (byte == '"') {
            for (++at; at < size && text[at] != '"';)
                at += text[at] == '\\' ? 2 : 1;
        } else if (byte == '[' || byte == '{') {
            if (++depth == 1)
                start = at + 1;
        } else if (byte == ',' ? depth == 1 : (byte == ']' || byte == '}') && --depth == 0) {
            if (const QByteArrayView part = json.sliced(start, at - start).trimmed(); !part.isEmpty())
                parts.append(part);
            if (depth == 0)
                return parts;
            start = at + 1;
        }
    }
    refuse(Words::tr("It is cut short."));
}

QJsonValue parsePart(QByteArrayView part) {
    // An id or a system's key.
    if (part.size() > 1 && part.front() == '"' && part.back() == '"' && !part.contains('\\'))
        return QString::fromUtf8(part.sliced(1).chopped(1));
    return parseObject(QByteArray("{\"\":").append(part).append('}')).value(u"");
}

Delta deltaFrom(QByteArrayView json, std::optional<Direction> only) {
    const QList<QByteArrayView> parts = partsOf(json);
    Delta delta{QUuid::fromString(parsePart(parts.value(0)).toString())};
    const QJsonValue rulesOrPosition = parsePart(parts.value(1));
    const bool edited = rulesOrPosition.isString();
    const QJsonValue unused = edited ? QJsonObject() : QJsonValue();
    const QJsonValue before = only == Direction::Redo ? unused : parsePart(parts.value(2));
    const QJsonValue after = only == Direction::Undo ? unused : parsePart(parts.value(3));
    if (edited) {
        const auto rules = choiceValue<Rules>("rules", rulesOrPosition);
        delta.before = changedFieldsFrom(before, rules);
        delta.after = changedFieldsFrom(after, rules);
    } else {
        const int position = rulesOrPosition.toInt();
        delta.whole =
            std::make_shared<CharacterChange>(CharacterChange{wholeFrom(before, position), wholeFrom(after, position)});
    }
    return delta;
}

} // namespace

QByteArray encodePatch(RecordWriter& writer, const Delta& delta, Rules rules) {
    return delta.whole ? wholeJson(writer, delta.whole->after) : writer.fields(delta.after, rules);
}

EncodedStep encodeStep(const Change& change, const Step& step) {
    RecordWriter writer;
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
        encoded.patches.append(encodePatch(writer, delta, rules));
        data.append(index == 0 ? "[\"" : ",[\"").append(delta.id.toByteArray(QUuid::WithoutBraces)).append("\",");
        if (delta.whole)
            data.append(QByteArray::number(character.order)).append(',').append(wholeJson(writer, delta.whole->before));
        else
            data.append('"').append(keyOf(rules).toLatin1()).append("\",").append(writer.fields(delta.before, rules));
        data.append(',').append(encoded.patches.last()).append(']');
        if (data.size() > largestStep)
            refuse(fill(Words::tr("One step can rewrite at most %1 MB. Do this for fewer characters at a time."),
                        largestStep / limits::megabyte));
    }
    data += "]}";
    return encoded;
}

Step decodeStep(const QByteArray& undoData, std::optional<Direction> only) {
    Step step;
    for (const QByteArrayView member : partsOf(undoData)) {
        if (member.startsWith("\"stage\"")) {
            const QList<QByteArrayView> sides = partsOf(member);
            step.stage = {stageFromJson(parsePart(sides.value(0)).toObject()),
                          stageFromJson(parsePart(sides.value(1)).toObject())};
        } else if (member.startsWith("\"characters\"")) {
            for (const QByteArrayView entry : partsOf(member))
                step.deltas.push_back(deltaFrom(entry, only));
        }
    }
    return step;
}

} // namespace scarbook
