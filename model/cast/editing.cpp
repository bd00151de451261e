#include "model/cast/editing.h"

#include "model/cast/released_names.h"
#include "model/harm/blood.h"

namespace scarbook {
namespace {

template <typename T>
const T* givenIn(const FieldValues& values, Field field) {
    const auto found = values.find(field);
    return found == values.end() ? nullptr : &std::get<T>(found->second);
}

void implyPlaybook(const Character& character, FieldValues& values) {
    const auto* id = givenIn<QString>(values, Field::Playbook);
    if (!id || *id == character.harm()->playbook)
        return;
    if (const Entry* playbook = character.book.find(EntryKind::Playbook, *id))
        values.try_emplace(Field::Kind, playbook->as<PlaybookFacts>()->kind);
}

/// The id of what `name` names. An id in `held` stays even if its entry is missing, so that the sheet can be edited.
QString knownId(const Rulebook& book, const FieldInfo& field, const QString& name, const QStringList& held,
                UnknownEntries unknown) {
    const Entry* named = book.findNamed({field.kinds.begin(), field.kinds.end()}, name);
    const QString id = named ? named->id : idOf(name);
    if (named || findEntry(book, field, id))
        return id;
    if (held.contains(name))
        return name;
    if (unknown == UnknownEntries::Refuse || id.isEmpty())
        refuse(fill(Words::tr("%1: the rulebook has no “%2”. Check the name, or add it as homebrew."), field.label(),
                    excerpt(name)));
    return id;
}

void nameByIds(const Character& character, const FieldInfo& field, FieldValue& value, UnknownEntries unknown) {
    const auto convert = [&](QStringList& names, const FieldInfo& kindOf, const QStringList& held) {
        for (QString& name : names)
            name = knownId(character.book, kindOf, name, held, unknown);
        names.removeDuplicates();
    };
    if (auto* names = std::get_if<QStringList>(&value); names && !field.kinds.empty()) {
        convert(*names, field, entryIdsIn(field, character));
    } else if (auto* name = std::get_if<QString>(&value); name && !name->isEmpty() && !field.kinds.empty()) {
        *name = knownId(character.book, field, *name, entryIdsIn(field, character), unknown);
    } else if (auto* weapons = std::get_if<QList<Weapon>>(&value)) {
        QStringList held;
        for (const Weapon& weapon : character.weapons)
            held += weapon.tags;
        FieldInfo tags = *findField(character.rules(), Field::ArmorTags);
        tags.untranslatedLabel = QT_TRANSLATE_NOOP("Words", "A weapon’s tags");
        for (Weapon& weapon : *weapons)
            convert(weapon.tags, tags, held);
    }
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

/// Unicode's category Cc, which is fixed, without a look at Qt's tables.
bool isControl(QChar unit) {
    return unit < u' ' || (unit >= u'\x7f' && unit <= u'\x9f');
}

void checkLength(const char* untranslatedLabel, const QString& text, int longest) {
    if (text.size() > longest &&
        text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); }) > longest)
        refuse(
            fill(Words::tr("%1 can be at most %n character(s) long.", nullptr, longest), Words::tr(untranslatedLabel)));
}

void checkListLength(const FieldInfo& field, qsizetype length) {
    if (length > field.range.max)
        refuse(fill(Words::tr("%1: a sheet holds at most %2."), field.label(), field.range.max));
}

void checkParagraph(const char* untranslatedLabel, const QString& text, int longest) {
    const auto isOdd = [](QChar unit) { return isControl(unit) && !unit.isSpace(); };
    if (std::ranges::any_of(text, isOdd))
        refuse(fill(Words::tr("%1 cannot hold control characters."), Words::tr(untranslatedLabel)));
    checkLength(untranslatedLabel, text, longest);
}

void checkTrait(const Trait& trait) {
    checkLine(QT_TRANSLATE_NOOP("Words", "A trait’s name"), trait.name, {1, limits::nameLength});
    checkLine(QT_TRANSLATE_NOOP("Words", "A trait’s section"), trait.section, {1, limits::nameLength});
    checkParagraph(QT_TRANSLATE_NOOP("Words", "A trait’s note"), trait.note, limits::traitNoteLength);
    checkRange(trait.name, trait.dots, limits::dots);
}

void checkTie(const Conviction& conviction) {
    checkLine(QT_TRANSLATE_NOOP("Words", "A Conviction"), conviction.rule, {1, limits::nameLength});
    checkLine(QT_TRANSLATE_NOOP("Words", "A Touchstone"), conviction.touchstone, {0, limits::nameLength});
}

void checkTie(const Debt& debt) {
    checkLine(QT_TRANSLATE_NOOP("Words", "The other party to a Debt"), debt.party, {1, limits::nameLength});
    checkLine(QT_TRANSLATE_NOOP("Words", "A Debt’s reason"), debt.reason, {0, limits::traitNoteLength});
}

void checkTie(const Bond& bond) {
    checkLine(QT_TRANSLATE_NOOP("Words", "The name of a Bond’s holder"), bond.regnant, {1, limits::nameLength});
    checkRange("drinks", bond.drinks, limits::drinks);
    checkRange("dryNights", bond.dryNights, limits::dryNights);
}

void checkIds(const char* untranslatedLabel, const QStringList& ids) {
    if (ids.size() > limits::listLength)
        refuse(fill(Words::tr("%1: a sheet holds at most %2."), Words::tr(untranslatedLabel), limits::listLength));
    for (const QString& id : ids)
        checkLine(untranslatedLabel, id, {1, limits::nameLength});
}

void checkWeapons(const QList<Weapon>& weapons) {
    QStringList names;
    for (const Weapon& weapon : weapons) {
        checkLine(QT_TRANSLATE_NOOP("Words", "A weapon’s name"), weapon.name, {1, limits::nameLength});
        checkRange(weapon.name, weapon.number, limits::weaponNumber);
        checkIds(QT_TRANSLATE_NOOP("Words", "A weapon’s tags"), weapon.tags);
        names.append(nameKey(weapon.name));
        if (names.count(names.last()) > 1)
            refuse(fill(Words::tr("There is already a weapon named %1 on this sheet."), weapon.name));
    }
}

} // namespace

void checkLine(const char* untranslatedLabel, const QString& text, Range length) {
    if (length.min > 0 && QStringView(text).trimmed().isEmpty())
        refuse(fill(Words::tr("%1 cannot be empty."), Words::tr(untranslatedLabel)));
    checkLength(untranslatedLabel, text, length.max);
    if (std::ranges::any_of(text, [](QChar unit) { return isControl(unit); }))
        refuse(
            fill(Words::tr("%1 must be one line, without tabs or control characters."), Words::tr(untranslatedLabel)));
}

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
                   [&]<Tie Item>(const QList<Item>& ties) {
                       checkListLength(field, ties.size());
                       for (const Item& tie : ties)
                           checkTie(tie);
                   },
                   [&](const QStringList& ids) { checkIds(field.untranslatedLabel, ids); },
                   [&](const QList<Effect>& effects) { checkListLength(field, effects.size()); },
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

QString whyLocked(const Character& character, Field field) {
    if (!character.locked || findField(character.rules(), field)->role != FieldRole::Trait)
        return {};
    return Words::tr("Traits are locked. Unlock them at the top of the sheet.");
}

void applyEdit(Character& character, FieldValues values, UnknownEntries unknown) {
    const Character before = character;
    for (auto& [id, value] : values) {
        const FieldInfo* field = findField(character.rules(), id);
        if (!field || field->get(character).index() != value.index())
            refuse(fill(Words::tr("%1 plays by the %2 rules, which have no such field."), character.name,
                        labelOf(character.rules())));
        if (auto* text = std::get_if<QString>(&value); text && field->role != FieldRole::Prose)
            *text = text->trimmed();
        checkValue(*field, value);
        nameByIds(character, *field, value, unknown);
    }
    if (character.harm()) {
        implyPlaybook(character, values);
        implyByClan(character, values);
        implyKind(*character.harm(), values);
        if (values.contains(Field::Perks))
            sortPerks(std::get<QStringList>(values[Field::Perks]));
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

Character makeCharacter(Rules rules, const FieldValues& values, const Rulebook& book, UnknownEntries unknown) {
    if (!values.contains(Field::Name))
        refuse(Words::tr("A character needs a name."));
    Character character = blankCharacter(rules);
    character.book = book;
    if (rules == Rules::Health && !values.contains(Field::Traits))
        for (const QString& name : {Words::tr("Charisma"), Words::tr("Manipulation"), Words::tr("Composure"),
                                    Words::tr("Intelligence"), Words::tr("Resolve")})
            character.traits.append({attributesSection(), name, HealthSheet().strength});
    applyEdit(character, values, unknown);
    return character;
}

FieldValues withMaxWillpower(const HealthSheet& sheet, int maximum) {
    return {{Field::MaxWillpower, maximum}, {Field::Willpower, std::min(sheet.willpower, maximum)}};
}

} // namespace scarbook
