#include "model/cast/templates.h"

#include "model/cast/character_json.h"
#include "model/cast/editing.h"
#include "model/rulebook/mechanics_reader.h"

#include <QRegularExpression>

namespace scarbook {
namespace {

struct NumberedName {
    QString stem;
    int number = 0;
};

NumberedName splitNumber(const QString& name) {
    static const QRegularExpression numbered(R"(^(.*\S) ([0-9]{1,8})$)");
    const auto match = numbered.match(name);
    return match.hasMatch() ? NumberedName{match.captured(1), match.captured(2).toInt()} : NumberedName{name};
}

} // namespace

Character characterOf(const Entry& entry, const Rulebook& book) {
    return within(fill(Words::tr("Entry “%1”: %2"), entry.id, "character"), [&] {
        JsonReader in(entry.as<TemplateFacts>()->character);
        const auto rules = in.choice<Rules>("rules");
        FieldValues values = valuesFromScript(in.rest(), rules, {});
        values.insert({{Field::Name, entry.name}, {Field::Concept, entry.text}});
        return makeCharacter(rules, values, book);
    });
}

QList<Character> readyTemplates(const Rulebook& book) {
    QList<Character> all;
    for (const Entry* entry : book.all(EntryKind::Template))
        if (const auto pattern = attempt([&] { return characterOf(*entry, book); }))
            all.append(*pattern);
    return all;
}

std::optional<Character> findTemplate(const Stage& stage, const QString& name) {
    for (Character pattern : stage.templates) {
        pattern.book = stage.rulebook;
        if (nameKey(pattern.name) == nameKey(name))
            return pattern;
    }
    const Entry* entry = stage.rulebook.findNamed({EntryKind::Template}, name);
    const auto ready = entry ? attempt([&] { return characterOf(*entry, stage.rulebook); }) : Refusal();
    return ready ? std::optional(*ready) : std::nullopt;
}

Character withoutSceneUses(Character character) {
    for (const FieldInfo& field : fieldsOf(character.rules()))
        if (field.role == FieldRole::Scene)
            field.set(character, field.defaultValue());
    return character;
}

Character asTemplate(Character character) {
    character.id = QUuid();
    character.order = 0;
    character.player.clear();
    character.playerCharacter = false;
    character.body().marks = {};
    forgetHealedWounds(character.body());
    if (HealthSheet* sheet = character.health()) {
        sheet->dead = false;
        sheet->willpower = sheet->maxWillpower;
    } else {
        character.harm()->staked = false;
        character.harm()->fed = false;
    }
    return withoutSceneUses(std::move(character));
}

QString withoutNumber(const QString& name) {
    return splitNumber(name).stem;
}

QStringList namesForCopies(const Cast& cast, const QString& name, int count) {
    const QString stem = withoutNumber(name);
    const QString stemKey = nameKey(stem);
    int highest = 0;
    for (const Character& character : cast) {
        const auto [otherStem, number] = splitNumber(character.name);
        if (nameKey(otherStem) == stemKey)
            highest = std::max({highest, number, 1});
    }
    if (count == 1 && highest == 0)
        return {name};
    QStringList names;
    while (names.size() < count)
        if (const QString numbered = fill("%1 %2", stem, ++highest); !cast.findByName(numbered))
            names.append(numbered);
    return names;
}

} // namespace scarbook
