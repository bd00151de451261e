#include "model/store/record_reader.h"

#include "model/cast/character_json.h"
#include "model/cast/editing.h"
#include "model/cast/item_keys.h"
#include "model/core/json_reader.h"

#include <simdjson.h>
#include <unordered_map>

namespace scarbook {

struct KnownValues {
    std::unordered_map<const FieldInfo*, std::unordered_map<std::string, FieldValue>> byLikeness;
    std::string likeness; ///< of the value in hand; kept for its memory
};

namespace {

using Element = simdjson::dom::element;

/// Each overload is false for a value that Scarbook would not have written, or whose type it leaves to Qt.
struct UsualValue {
    static bool read(Element json, bool& on) { return !json.get(on); }

    static bool read(Element json, int& number) {
        int64_t wide = 0;
        return !json.get(wide) && (number = int(wide)) == wide;
    }

    static bool read(Element json, std::optional<int>& number) { return read(json, number.emplace()); }

    static bool read(Element json, QString& text) {
        std::string_view utf8;
        // Qt would take a leading U+FEFF for a byte order mark.
        if (json.get(utf8) || utf8.starts_with("\xEF\xBB\xBF"))
            return false;
        text = QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
        return true;
    }

    static bool read(Element json, QUuid& id) {
        std::string_view text;
        return !json.get(text) &&
               !(id = QUuid::fromString(QLatin1String(text.data(), qsizetype(text.size())))).isNull();
    }

    template <NamedEnum Enum>
    static bool read(Element json, Enum& choice) {
        std::string_view key;
        return !json.get(key) && std::ranges::any_of(namesOf(choice), [&](const Named<Enum>& named) {
            choice = named.value;
            return key == named.key;
        });
    }

    template <typename T>
    static bool read(Element /*json*/, T& /*value*/) {
        return false;
    }

    template <KeyedItem Item>
    static bool read(Element json, Item& item) {
        bool usual = json.is_object();
        std::size_t found = 0;
        forEachKey(item, [&](const ItemKey& key, auto& value) {
            if (Element member; usual && !json[key.name].get(member)) {
                usual = read(member, value);
                ++found;
            } else {
                usual = usual && key.use == KeyUse::Sparse;
            }
        });
        return usual && found == json.get_object().value_unsafe().size();
    }

    template <typename Item>
    static bool read(Element json, QList<Item>& items) {
        simdjson::dom::array list;
        if (json.get(list) || list.size() > limits::listLength)
            return false;
        items.reserve(qsizetype(list.size()));
        for (const Element item : list)
            if (!read(item, items.emplace_back()))
                return false;
        return true;
    }

    template <typename T>
    static bool read(Element object, std::string_view key, T& value) {
        Element member;
        return !object[key].get(member) && read(member, value);
    }
};

const FieldInfo* fieldByKey(Rules rules, std::string_view key) {
    static const auto indexes = [] {
        std::array<std::unordered_map<std::string_view, const FieldInfo*>, 2> bySystem;
        for (const Rules system : allOf<Rules>())
            for (const FieldInfo& field : fieldsOf(system))
                bySystem[std::size_t(system)].emplace(field.key, &field);
        return bySystem;
    }();
    const auto found = indexes[std::size_t(rules)].find(key);
    return found == indexes[std::size_t(rules)].end() ? nullptr : found->second;
}

QJsonValue asQtValue(Element json) {
    return parseObject(QByteArray::fromStdString("{\"\":" + simdjson::minify(json) + '}')).value(u"");
}

void readField(const FieldInfo& field, Element json, Character& character) {
    const auto readUsual = [json]<typename T>(T* target) { return UsualValue::read(json, *target = T()); };
    if (std::visit(readUsual, field.locate(character)))
        checkValue(field, field.get(character));
    else
        field.set(character, fieldFromJson(field, asQtValue(json), UnknownFields::Keep));
}

/// Appends bytes that no other value gives, far sooner than writing its JSON would.
void appendLikeness(std::string& likeness, Element json) { // NOLINT(misc-no-recursion): simdjson limits the depth
    const auto appendText = [&](std::string_view text) { likeness.append(text).push_back('\xff'); }; // never in UTF-8
    likeness.push_back(char(json.type()));
    if (json.is_string()) {
        appendText(json.get_string().value_unsafe());
    } else if (json.is_array()) {
        for (const Element item : simdjson::dom::array(json))
            appendLikeness(likeness, item);
    } else if (json.is_object()) {
        for (const auto [key, value] : simdjson::dom::object(json)) {
            appendText(key);
            appendLikeness(likeness, value);
        }
    } else {
        appendText(json.is_int64() ? std::to_string(int64_t(json)) : simdjson::minify(json));
    }
    likeness.push_back('\xfe');
}

/// A large cast is mostly copies. A text or list that recurs is read once and shared, which also makes every later pass
/// over the cast touch far less memory.
void readSharing(const FieldInfo& field, Element json, Character& character, KnownValues& values) {
    constexpr std::size_t mostKept = 256;
    constexpr std::size_t longestKept = 4096;
    if (field.id == Field::Name || !(json.is_string() || json.is_array()))
        return readField(field, json, character);
    values.likeness.clear();
    appendLikeness(values.likeness, json);
    auto& known = values.byLikeness[&field];
    if (const auto found = known.find(values.likeness); found != known.end())
        return field.set(character, found->second);
    readField(field, json, character);
    if (known.size() < mostKept && values.likeness.size() <= longestKept)
        known.emplace(values.likeness, field.get(character));
}

std::optional<Character> readUsualRecord(Element record, KnownValues& values) {
    Rules rules{};
    if (!UsualValue::read(record, "rules", rules))
        return std::nullopt;
    std::optional<Character> character = blankCharacter(rules);
    for (const auto [key, json] : simdjson::dom::object(record)) {
        if (key == "rules" || (key == "id" && UsualValue::read(json, character->id)))
            continue;
        const FieldInfo* field = fieldByKey(rules, key);
        if (!field)
            return std::nullopt;
        readSharing(*field, json, *character, values);
    }
    if (character->name.isEmpty())
        return std::nullopt;
    checkConsistent(*character);
    return character;
}

} // namespace

struct RecordReader::Parser : simdjson::dom::parser {
    KnownValues values;
};

RecordReader::RecordReader() : m_parser(std::make_unique<Parser>()) {}

RecordReader::~RecordReader() = default;

Character RecordReader::read(const QByteArray& record) {
    if (Element json; !m_parser->parse(record.data(), record.size()).get(json))
        if (auto character = readUsualRecord(json, m_parser->values))
            return std::move(*character);
    return characterFromRecord(parseObject(record));
}

} // namespace scarbook
