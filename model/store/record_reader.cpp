#include "model/store/record_reader.h"

#include "model/cast/character_json.h"
#include "model/cast/editing.h"
#include "model/core/json_reader.h"

#include <simdjson.h>
#include <unordered_map>

namespace scarbook {
namespace {

using Element = simdjson::dom::element;

/// Each overload is false for a value that Scarbook would not have written.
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

    static bool read(Element /*json*/, Effect& /*effect*/) { return false; }
    static bool read(Element /*json*/, Usage& /*use*/) { return false; }

    static bool read(Element json, Trait& trait) {
        return read(json, "section", trait.section) && read(json, "name", trait.name) &&
               read(json, "dots", trait.dots) &&
               (sizeOf(json) == 3 || (sizeOf(json) == 4 && read(json, "note", trait.note)));
    }

    static bool read(Element json, Weapon& weapon) {
        return read(json, "name", weapon.name) && read(json, "number", weapon.number) &&
               read(json, "source", weapon.source) && read(json, "skill", weapon.skill) &&
               read(json, "canStake", weapon.canStake) && read(json, "ignoresArmor", weapon.ignoresArmor) &&
               (sizeOf(json) == 6 || (sizeOf(json) == 7 && read(json, "tags", weapon.tags)));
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

    static std::size_t sizeOf(Element object) { return object.get_object().value_unsafe().size(); }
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

std::optional<Character> readUsualRecord(Element record) {
    Rules rules{};
    if (!UsualValue::read(record, "rules", rules))
        return std::nullopt;
    std::optional<Character> character = blankCharacter(rules);
    for (const auto [key, json] : simdjson::dom::object(record)) {
        if (key == "rules" || (key == "id" && UsualValue::read(json, character->id)))
            continue;
        const FieldInfo* field = fieldByKey(rules, key);
        const auto readInto = [&, value = json](auto* target) { return UsualValue::read(value, *target = {}); };
        if (!field || !std::visit(readInto, field->locate(*character)))
            return std::nullopt;
        checkValue(*field, field->get(*character));
    }
    if (character->name.isEmpty())
        return std::nullopt;
    checkConsistent(*character);
    return character;
}

} // namespace

struct RecordReader::Parser : simdjson::dom::parser {};

RecordReader::RecordReader() : m_parser(std::make_unique<Parser>()) {}

RecordReader::~RecordReader() = default;

Character RecordReader::read(const QByteArray& record) {
    if (Element json; !m_parser->parse(record.data(), record.size()).get(json))
        if (auto character = readUsualRecord(json))
            return std::move(*character);
    return characterFromRecord(parseObject(record));
}

} // namespace scarbook
