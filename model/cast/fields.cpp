#include "model/cast/fields.h"

#include "model/core/result.h"

#include <QHash>

namespace scarbook {
namespace {

QStringList idsIn(const FieldValue& value) {
    const auto* one = std::get_if<QString>(&value);
    return !one ? std::get<QStringList>(value) : one->isEmpty() ? QStringList() : QStringList{*one};
}

} // namespace

FieldValue FieldInfo::defaultValue() const {
    return get(blankCharacter(rules));
}

FieldValue FieldInfo::get(const Character& character) const {
    // `locate` only finds the member, so nothing is written through a const character.
    return std::visit([](const auto* value) { return FieldValue(*value); }, locate(const_cast<Character&>(character)));
}

void FieldInfo::set(Character& character, const FieldValue& value) const {
    std::visit([&]<typename T>(T* target) { *target = std::get<T>(value); }, locate(character));
}

const FieldInfo* findField(Rules rules, Field field) {
    const auto fields = fieldsOf(rules);
    const auto found = std::ranges::find(fields, field, &FieldInfo::id);
    return found == fields.end() ? nullptr : &*found;
}

const FieldInfo* findField(Rules rules, QStringView key) {
    const auto indexOf = [](Rules system) {
        QHash<QString, const FieldInfo*> index;
        for (const FieldInfo& field : fieldsOf(system))
            index.insert(field.key, &field);
        return index;
    };
    static const std::array indexes{indexOf(Rules::Health), indexOf(Rules::Harm)};
    return indexes[std::size_t(rules)].value(QString::fromRawData(key.data(), key.size()));
}

FieldValues differences(const Character& from, const Character& to) {
    FieldValues values;
    for (const FieldInfo& field : fieldsOf(to.rules()))
        if (field.differs(from, to))
            values.emplace(field.id, field.get(to));
    return values;
}

void setAll(Character& character, const FieldValues& values) {
    for (const auto& [field, value] : values)
        findField(character.rules(), field)->set(character, value);
}

FieldValues valuesOf(const Marks& marks, Rules rules) {
    if (rules == Rules::Harm)
        return {{Field::Superficial, marks.slash}, {Field::Aggravated, marks.fill}};
    return {{Field::Bashing, marks.slash}, {Field::Lethal, marks.cross}, {Field::Aggravated, marks.fill}};
}

Field fieldOf(Stat stat) {
    return std::array{Field::Blood, Field::Shadow, Field::Resolve, Field::Demeanor, Field::Wits}[std::size_t(stat)];
}

QList<Field> attributeFields() {
    return {Field::Strength, Field::Dexterity, Field::Stamina, Field::Wits};
}

QList<Field> skillFields() {
    return {Field::Brawl, Field::Melee, Field::Firearms, Field::Athletics, Field::Awareness};
}

QString valueText(const FieldValue& value) {
    const auto joined = [](const auto& items, const auto& textOf) {
        QStringList texts;
        for (const auto& item : items)
            texts.append(textOf(item));
        return listed(texts);
    };
    const QString text = std::visit(
        Overloaded{
            [](int number) { return numeral(number); },
            [](bool on) { return on ? Words::tr("yes") : Words::tr("no"); },
            [](const QString& prose) { return excerpt(prose).simplified(); },
            [](std::optional<int> number) { return number ? numeral(*number) : QString(); },
            [](NamedEnum auto choice) { return labelOf(choice); },
            [](const QStringList& ids) { return listed(ids); },
            [&](const QList<Effect>& effects) { return joined(effects, std::mem_fn(&Effect::name)); },
            [&](const QList<Usage>& uses) { return joined(uses, std::mem_fn(&Usage::id)); },
            [&]<Tie Item>(const QList<Item>& ties) {
                return joined(ties, [](const Item& tie) { return tieText(tie); });
            },
            [](const QUuid& id) { return id.isNull() ? QString() : Words::tr("set"); },
            [&](const QList<Trait>& traits) {
                return joined(traits, [](const Trait& one) { return Sum().add(one.name, one.dots).working(); });
            },
            [&](const QList<Weapon>& weapons) {
                return joined(weapons, [](const Weapon& one) { return Sum().add(one.name, one.number).working(); });
            },
        },
        value);
    return text.isEmpty() ? Words::tr("none") : text;
}

QString valueText(const FieldInfo& field, const FieldValue& value, const Rulebook& book) {
    if (field.kinds.empty())
        return valueText(value);
    QStringList names;
    for (const QString& id : idsIn(value))
        names.append(entryName(book, {field.kinds.begin(), field.kinds.end()}, id));
    return valueText(names);
}

QStringList entryIdsIn(const FieldInfo& field, const Character& character) {
    return field.kinds.empty() ? QStringList() : idsIn(field.get(character));
}

const Entry* findEntry(const Rulebook& book, const FieldInfo& field, const QString& id) {
    for (const EntryKind kind : field.kinds)
        if (const Entry* entry = kind == EntryKind::Tag ? book.findTag(id).entry : book.find(kind, id))
            return entry;
    return nullptr;
}

} // namespace scarbook
