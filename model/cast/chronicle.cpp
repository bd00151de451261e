#include "model/cast/chronicle.h"

#include <QSet>

namespace scarbook {

const Character* Cast::find(const QUuid& id) const {
    const int index = indexOf(id);
    return index < 0 ? nullptr : &m_characters[index];
}

const Character* Cast::findByName(const QString& name) const {
    return find(m_idByName.value(nameKey(name)));
}

QStringList Cast::groups() const {
    QStringList groups;
    for (const Character& character : m_characters)
        if (!character.group.isEmpty() && (groups.isEmpty() || groups.last() != character.group))
            groups.append(character.group);
    groups.removeDuplicates();
    return groups;
}

void Cast::replace(const Character& character) {
    Character& held = m_characters[indexOf(character.id)];
    if (held.name != character.name) {
        // In a swap of names, the other character may have claimed this one already.
        if (m_idByName.value(nameKey(held.name)) == held.id)
            m_idByName.remove(nameKey(held.name));
        m_idByName.insert(nameKey(character.name), character.id);
    }
    held = character;
    held.book = m_book;
}

void Cast::playBy(const Rulebook& book) {
    m_book = book;
    for (Character& character : m_characters)
        character.book = book;
}

void Cast::update(std::vector<Character> put, const QList<QUuid>& gone) {
    if (put.empty() && gone.isEmpty())
        return;
    QSet<QUuid> leaving(gone.begin(), gone.end());
    for (const Character& character : put)
        if (m_indexById.contains(character.id))
            leaving.insert(character.id);
    std::erase_if(m_characters, [&](const Character& character) {
        if (!leaving.contains(character.id))
            return false;
        if (m_idByName.value(nameKey(character.name)) == character.id)
            m_idByName.remove(nameKey(character.name));
        return true;
    });

    m_idByName.reserve(size() + qsizetype(put.size()));
    for (Character& character : put) {
        character.book = m_book;
        m_idByName.insert(nameKey(character.name), character.id);
        reserveOrder(character.order);
    }
    if (m_characters.empty())
        m_characters = std::move(put);
    else
        m_characters.insert(m_characters.end(), std::move_iterator(put.begin()), std::move_iterator(put.end()));
    if (!std::ranges::is_sorted(m_characters, {}, &Character::order))
        std::ranges::sort(m_characters, {}, &Character::order);

    m_indexById.clear();
    m_indexById.reserve(size());
    for (int index = 0; index < size(); ++index)
        m_indexById.insert(m_characters[index].id, index);
}

Names<TurnState> namesOf(TurnState /*tag*/) {
    static constexpr Named<TurnState> names[] = {
        {TurnState::ToCome, "to-come", QT_TRANSLATE_NOOP("Words", "Still to act")},
        {TurnState::Delayed, "delayed", QT_TRANSLATE_NOOP("Words", "Delayed")},
        {TurnState::Skipped, "skipped", QT_TRANSLATE_NOOP("Words", "Skipped")},
        {TurnState::Had, "had", QT_TRANSLATE_NOOP("Words", "Has acted")},
    };
    return names;
}

qsizetype Encounter::indexOf(const QUuid& who) const {
    const auto found = std::ranges::find(order, who, &Combatant::who);
    return found == order.end() ? -1 : found - order.begin();
}

void dropAbsent(Encounter& encounter, const std::function<bool(const QUuid&)>& isPresent) {
    encounter.order.removeIf([&](const Combatant& combatant) { return !isPresent(combatant.who); });
    if (encounter.indexOf(encounter.acting) < 0)
        encounter.acting = QUuid();
}

QList<QUuid> Encounter::ids() const {
    QList<QUuid> ids;
    for (const Combatant& combatant : order)
        ids.append(combatant.who);
    return ids;
}

} // namespace scarbook
