#include "model/cast/editing.h"

#include "model/harm/blood.h"

namespace scarbook {
namespace {

template <typename T>
const T* givenIn(const FieldValues& values, Field field) {
    const auto found = values.find(field);
    return found == values.end() ? nullptr : &std::get<T>(found->second);
}

void implyPlaybook(const Character& character, FieldValues& values) {
    const auto* clan = givenIn<QString>(values, Field::Clan);
    const Playbook* former = findPlaybook(character.clan);
    const Playbook* chosen = clan ? findPlaybook(*clan) : former;
    if (chosen == former)
        return;
    Perks perks = character.harm()->perks;
    for (const Perk perk : allOf<Perk>())
        perks.set(perk,
                  (perks.has(perk) && !(former && former->perks.has(perk))) || (chosen && chosen->perks.has(perk)));
    values.try_emplace(Field::Perks, perks);
    if (chosen)
        values.try_emplace(Field::Kind, chosen->kind);
}

void implyKind(const HarmSheet& sheet, FieldValues& values) {
    const auto* kind = givenIn<Kind>(values, Field::Kind);
    if (!kind || *kind == sheet.kind)
        return;
    const HarmSheet usual{.kind = *kind};
    values.try_emplace(Field::BloodPotency, *kind == Kind::Kindred ? usual.bloodPotency : 0);
    if (*kind == Kind::Mortal || sheet.kind == Kind::Mortal)
        values.try_emplace(Field::Hunger, *kind == Kind::Mortal ? 0 : usual.hunger);
    values.try_emplace(Field::Patron, QUuid());
    if (usual.isVampire()) {
        values.try_emplace(Field::Treated, false);
        values.try_emplace(Field::SuperficialProgress, 0);
        values.try_emplace(Field::AggravatedProgress, 0);
    } else {
        values.try_emplace(Field::Staked, false);
        values.try_emplace(Field::Fed, false);
    }
}

/// Refuses text that is too long or too short for a name, or of more than one line.
void checkLine(const char* untranslatedLabel, const QString& text, Range length) {
    if (length.min > 0 && QStringView(text).trimmed().isEmpty())
        refuse(fill(Words::tr("%1 cannot be empty."), Words::tr(untranslatedLabel)));
    if (text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); }) > length.max)
        refuse(fill(Words::tr("%1 can be at most %n character(s) long.", nullptr, length.max),
                    Words::tr(untranslatedLabel)));
    if (std::ranges::any_of(text, [](QChar unit) { return unit.category() == QChar::Other_Control; }))
        refuse(
            fill(Words::tr("%1 must be one line, without tabs or control characters."), Words::tr(untranslatedLabel)));
}

void checkListLength(const FieldInfo& field, qsizetype length) {
    if (length > field.range.max)
        refuse(fill(Words::tr("%1: a sheet holds at most %2."), field.label(), field.range.max));
}

void checkTrait(const Trait& trait) {
    checkLine(QT_TRANSLATE_NOOP("Words", "A trait’s name"), trait.name, {1, limits::nameLength});
    checkLine(QT_TRANSLATE_NOOP("Words", "A trait’s section"), trait.section, {1, limits::nameLength});
    checkLine(QT_TRANSLATE_NOOP("Words", "A trait’s note"), trait.note, {0, limits::traitNoteLength});
    checkRange(trait.name, trait.dots, limits::dots);
}

void checkWeapons(const QList<Weapon>& weapons) {
    QStringList names;
    for (const Weapon& weapon : weapons) {
        checkLine(QT_TRANSLATE_NOOP("Words", "A weapon’s name"), weapon.name, {1, limits::nameLength});
        checkRange(weapon.name, weapon.number, limits::weaponNumber);
        names.append(nameKey(weapon.name));
        if (names.count(names.last()) > 1)
            refuse(fill(Words::tr("There is already a weapon named %1 on this sheet."), weapon.name));
    }
}

} // namespace

void checkRange(const QString& what, qint64 value, Range range) {
    if (!range.contains(value))
        refuse(fill(Words::tr("%1 must be from %2 to %3, not %4."), what, range.min, range.max, value));
}

void checkValue(const FieldInfo& field, const FieldValue& value) {
    const auto checkNumber = [&](int number) {
        if (!field.range.contains(number))
            checkRange(field.key, number, field.range);
    };
    std::visit(Overloaded{
                   checkNumber,
                   [&](const std::optional<int>& number) { checkNumber(number.value_or(field.range.min)); },
                   [&](const QString& text) {
                       if (field.role != FieldRole::Prose)
                           checkLine(field.untranslatedLabel, text, field.range);
                       else if (text.size() > field.range.max || text.toUtf8().size() > field.range.max)
                           refuse(fill(Words::tr("%1 can hold at most %2 MB of text."), field.label(),
                                       field.range.max / limits::megabyte));
                   },
                   [&](const QList<Trait>& traits) {
                       checkListLength(field, traits.size());
                       std::ranges::for_each(traits, checkTrait);
                   },
                   [&](const QList<Weapon>& weapons) {
                       checkListLength(field, weapons.size());
                       checkWeapons(weapons);
                   },
                   [](const auto& /*anyValueWillDo*/) {},
               },
               value);
}

bool appliesTo(Field field, const Character& character) {
    const HarmSheet* sheet = character.harm();
    if (!findField(character.rules(), field))
        return false;
    switch (field) {
    case Field::BloodPotency: return sheet->kind == Kind::Kindred;
    case Field::Hunger: return sheet->kind != Kind::Mortal;
    case Field::Patron: return sheet->kind == Kind::Ghoul;
    case Field::Staked:
    case Field::Fed: return character.isVampire();
    case Field::Treated: return !character.isVampire();
    case Field::Reveal: return !character.playerCharacter;
    default: return true;
    }
}

std::optional<Refusal> whyNotPatron(const Character& character) {
    if (!character.harm() || character.harm()->bloodPotency < limits::blood.min)
        return Refusal{
            fill(Words::tr("%1 cannot be a patron: a patron is Kindred of Blood Potency 1 or more."), character.name)};
    if (isDead(character.status()))
        return Refusal{fill(Words::tr("%1 has met Final Death, and cannot be a patron."), character.name)};
    return std::nullopt;
}

bool canBePatron(const Character& character) {
    return !whyNotPatron(character);
}

void checkConsistent(const Character& character) {
    const HarmSheet* sheet = character.harm();
    if (!sheet)
        return;
    const QString& name = character.name;
    if (sheet->bloodPotency > 0 && !appliesTo(Field::BloodPotency, character))
        refuse(
            fill(Words::tr("%1 cannot have Blood Potency %2: only Kindred have any. Change the kind or bloodPotency."),
                 name, sheet->bloodPotency));
    if (sheet->hunger > 0 && !appliesTo(Field::Hunger, character))
        refuse(fill(Words::tr("%1 cannot have Hunger: a mortal’s hunger is always 0."), name));
    if (sheet->staked && !appliesTo(Field::Staked, character))
        refuse(fill(Words::tr("%1 cannot be staked: a stake paralyses only vampires."), name));
    if (sheet->body.treated && !appliesTo(Field::Treated, character))
        refuse(fill(Words::tr("%1 cannot be treated: vampires heal by Mending, Feeding and slumber."), name));
    if (!sheet->patron.isNull() && !appliesTo(Field::Patron, character))
        refuse(fill(Words::tr("%1 cannot have a patron: only a ghoul has one."), name));
}

void applyEdit(Character& character, FieldValues values) {
    const Character before = character;
    for (auto& [id, value] : values) {
        const FieldInfo* field = findField(character.rules(), id);
        if (!field || field->get(character).index() != value.index())
            refuse(fill(Words::tr("%1 plays by the %2 rules, which have no such field."), character.name,
                        labelOf(character.rules())));
        if (auto* text = std::get_if<QString>(&value); text && field->role != FieldRole::Prose)
            *text = text->trimmed();
        checkValue(*field, value);
    }
    if (character.harm()) {
        implyPlaybook(character, values);
        implyKind(*character.harm(), values);
    }
    setAll(character, values);
    settleEdit(before, character, values.contains(Field::Treated));
}

void settleEdit(const Character& before, Character& character, bool setsTreatment) {
    checkConsistent(character);
    if (HealthSheet* sheet = character.health())
        sheet->maxWillpower = std::max(sheet->maxWillpower, sheet->willpower);
    if (hasNewWound(before.body().marks, character.body().marks) && !setsTreatment)
        character.body().treated = false;
    forgetHealedWounds(character.body());
}

Character makeCharacter(Rules rules, const FieldValues& values) {
    if (!values.contains(Field::Name))
        refuse(Words::tr("A character needs a name."));
    Character character = blankCharacter(rules);
    if (rules == Rules::Health && !values.contains(Field::Traits))
        for (const QString& name : {Words::tr("Charisma"), Words::tr("Manipulation"), Words::tr("Composure"),
                                    Words::tr("Intelligence"), Words::tr("Resolve")})
            character.traits.append({attributesSection(), name, HealthSheet().strength});
    applyEdit(character, values);
    return character;
}

FieldValues withMaxWillpower(const HealthSheet& sheet, int maximum) {
    return {{Field::MaxWillpower, maximum}, {Field::Willpower, std::min(sheet.willpower, maximum)}};
}

} // namespace scarbook
