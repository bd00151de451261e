#include "model/store/exchange/update.h"

#include "model/cast/editing.h"
#include "model/store/exchange/cell_text.h"
#include "model/store/exchange/later_fields.h"
#include "model/store/kept_keys.h"

namespace scarbook {
namespace {

bool staysOnUpdate(const FieldInfo& field, ImportWounds wounds) {
    return field.id == Field::Group || field.id == Field::StorytellerNotes ||
           ((field.role == FieldRole::Condition || field.id == Field::Running) && wounds == ImportWounds::Keep);
}

/// A new character of the clan, Playbook and kind that the update will leave, since defaults depend on those.
Character usualAfterUpdate(const Arrival& arrival, const Character& present) {
    FieldValues values{{Field::Name, arrival.name()}};
    for (const Field id : {Field::Clan, Field::Playbook, Field::Kind}) {
        const FieldInfo* field = findField(arrival.rules, id);
        if (const auto given = arrival.values.find(id); given != arrival.values.end())
            values.insert(*given);
        else if (field && !arrival.blanks.contains(id))
            values.emplace(id, field->get(present));
    }
    return makeCharacter(arrival.rules, values, present.book, UnknownEntries::Keep);
}

/// The same person on an unhurt sheet of the other system.
Character inOtherSystem(const Character& present, Rules rules) {
    Character moved = present;
    moved.sheet = blankCharacter(rules).sheet;
    moved.body().armor = present.body().armor;
    moved.body().armorWorn = present.body().armorWorn;
    for (const FieldInfo& field : fieldsOf(rules)) {
        if (const QString key = field.key; isLaterKey(key))
            setAside(moved.unknown, key);
        else
            moved.unknown.remove(key);
    }
    return moved;
}

void setUsualDots(Character& character, const Arrival& arrival) {
    for (const auto& [usual, dots] : arrival.usualDots)
        applyEdit(character, withDots(character, *usual, dots), UnknownEntries::Keep);
}

bool agrees(const Character& character, const QString& key, const QString& text) {
    if (key == u"status") {
        const auto status = findChoice<Status>(text);
        return status ? status == character.status() || (isDead(*status) && isDead(character.status()))
                      : bareWord(text) == u"alive" && !isDead(character.status());
    }
    const auto number = attempt([&] { return numberInCell(text, {-limits::marks.max, limits::marks.max}); });
    return number && *number == (key == u"max"    ? character.track().maximum
                                 : key == u"left" ? character.track().left()
                                                  : character.defense().total());
}

} // namespace

Character arriveAsNew(const Arrival& arrival, const Rulebook& book) {
    Character character = makeCharacter(arrival.rules, arrival.values, book, UnknownEntries::Keep);
    character.unknown = arrival.unknown;
    setUsualDots(character, arrival);
    return character;
}

Character arriveAsUpdate(const Arrival& arrival, const Character& present, ImportWounds wounds, const Rulebook& book) {
    const bool changesSystem = arrival.rules != present.rules();
    if (changesSystem && wounds == ImportWounds::Keep && (present.body().marks.total() > 0 || !present.canAct()))
        refuse(fill(Words::tr("%1 plays by the %2 rules here and by the %3 rules in the file, so the wounds cannot be "
                              "kept. Take the wounds from the file, or give one of the two another name."),
                    present.name, labelOf(present.rules()), labelOf(arrival.rules)));
    Character updated = changesSystem ? inOtherSystem(present, arrival.rules) : present;
    updated.book = book;

    FieldValues values = arrival.values;
    if (!arrival.blanks.isEmpty()) {
        const Character usual = usualAfterUpdate(arrival, updated);
        for (const Field id : arrival.blanks)
            values.try_emplace(id, findField(arrival.rules, id)->get(usual));
    }
    std::erase_if(values, [&](const auto& one) { return staysOnUpdate(*findField(arrival.rules, one.first), wounds); });
    applyEdit(updated, std::move(values), UnknownEntries::Keep);
    setUsualDots(updated, arrival);
    for (auto entry = arrival.unknown.begin(); entry != arrival.unknown.end(); ++entry)
        updated.unknown.insert(entry.key(), entry.value());
    return updated;
}

void dieAsStatusSays(Arrival& arrival) {
    const auto status = findChoice<Status>(arrival.derived.value("status"));
    if (arrival.rules == Rules::Health && status && isDead(*status))
        arrival.values.try_emplace(Field::Dead, true);
}

QStringList contradictedKeys(const Arrival& arrival, const Character& character) {
    QStringList keys = arrival.derived.keys();
    keys.removeIf([&](const QString& key) { return agrees(character, key, arrival.derived.value(key)); });
    return keys;
}

} // namespace scarbook
