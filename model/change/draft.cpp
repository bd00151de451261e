#include "model/change/draft.h"

#include <QSet>

namespace scarbook {
namespace {

constexpr int longestAccount = 120;

[[noreturn]] void refuseMissing() {
    refuse(Words::tr("That character is not in the chronicle. Choose another."));
}

QString whyCannotAct(const Character& character) {
    const QString& name = character.name;
    switch (character.status()) {
    case Status::Torpor: return fill(Words::tr("%1 is in Torpor and cannot act until revived with blood."), name);
    case Status::Staked: return fill(Words::tr("%1 is staked and cannot act until someone removes the stake."), name);
    case Status::Unconscious: return fill(Words::tr("%1 is unconscious and cannot act until a box heals."), name);
    case Status::Bedridden: return fill(Words::tr("%1 is bedridden and cannot act until a box heals."), name);
    case Status::Dying: return fill(Words::tr("%1 is dying and cannot act until a box heals."), name);
    default: return {};
    }
}

} // namespace

Draft::Draft(const Chronicle& chronicle, Dice& dice)
    : m_chronicle(chronicle), m_dice(dice), m_nextOrder(chronicle.cast.nextOrder()) {
    m_change.revision = chronicle.revision;
}

const Character& Draft::get(const QUuid& id) const {
    const CharacterChange* touched = m_touched.value(id);
    return touched ? touched->either() : requireCharacter(m_chronicle, id);
}

Character& Draft::edit(const QUuid& id) {
    CharacterChange*& touched = m_touched[id];
    if (!touched) {
        const Character& character = requireCharacter(m_chronicle, id);
        touched = &m_change.characters.emplace_back();
        touched->before = character;
        touched->after = character;
    }
    if (!touched->after)
        refuseMissing();
    return *touched->after;
}

void Draft::add(Character character) {
    if (character.id.isNull() || m_touched.contains(character.id) || m_chronicle.cast.find(character.id))
        refuse(fill(Words::tr("%1 is already in the chronicle."), character.name));
    character.order = m_nextOrder++;
    CharacterChange& added = m_change.characters.emplace_back();
    m_touched.insert(character.id, &added);
    added.after = std::move(character);
}

void Draft::remove(const QUuid& id) {
    edit(id);
    m_touched[id]->after.reset();
}

Stage& Draft::editStage() {
    if (!m_change.stage)
        m_change.stage = {m_chronicle.stage, m_chronicle.stage};
    return m_change.stage->after;
}

void Draft::headline(const QString& text, const Ids& about) {
    m_change.account.headline = text;
    m_change.account.about = about;
}

bool Draft::hasRoomToSay() const {
    return m_change.account.steps.size() < longestAccount;
}

void Draft::say(const QString& sentence) {
    if (hasRoomToSay())
        m_change.account.steps.append(sentence);
    else
        leaveUnsaid();
}

Roll Draft::rolled(const Roll& roll) {
    m_change.rolls.append(roll);
    return roll;
}

QString Draft::namesOf(const Ids& ids) const {
    QStringList names;
    for (const QUuid& id : ids)
        names.append(get(id).name);
    return listed(names, 3);
}

void Draft::checkCast() const {
    int size = m_chronicle.cast.size();
    QSet<QString> claimed;
    for (const auto& [before, after] : m_change.characters) {
        size += int(after.has_value()) - int(before.has_value());
        if (!after || (before && before->name == after->name))
            continue;
        const QString key = nameKey(after->name);
        const Character* holder = m_chronicle.cast.findByName(after->name);
        const CharacterChange* holderChange = holder ? m_touched.value(holder->id) : nullptr;
        const bool vacated = holderChange && (!holderChange->after || holderChange->after->name != holder->name);
        if (claimed.contains(key) || (holder && !vacated))
            refuse(fill(Words::tr("There is already a character named %1. Choose another name."), after->name));
        claimed.insert(key);
    }
    if (size > limits::characters && size > m_chronicle.cast.size())
        refuse(fill(Words::tr("A chronicle holds at most %1 characters. Remove some, or start another chronicle."),
                    limits::characters));
}

Change Draft::finish() && {
    checkCast();
    std::erase_if(m_change.characters, [](const CharacterChange& one) { return one.before == one.after; });
    if (m_change.stage && m_change.stage->before == m_change.stage->after)
        m_change.stage.reset();

    Ids& about = m_change.account.about;
    const QSet<QUuid> named(about.begin(), about.end());
    for (const CharacterChange& one : m_change.characters) {
        if (!named.contains(one.either().id))
            about.append(one.either().id);
        if (!one.before || !one.after || one.before->status() == one.after->status())
            continue;
        if (hasRoomToSay())
            say(describe(one.after->name, one.after->status()));
        else
            leaveUnsaid();
    }
    if (m_unsaid > 0)
        m_change.account.steps.append(Words::tr("And %n more change(s).", nullptr, m_unsaid));
    return std::move(m_change);
}

const Character& requireCharacter(const Chronicle& chronicle, const QUuid& id) {
    const Character* character = chronicle.cast.find(id);
    if (!character)
        refuseMissing();
    return *character;
}

Ids distinct(const Ids& ids) {
    if (ids.isEmpty())
        refuse(Words::tr("Nobody is chosen. Choose at least one character."));
    Ids unique;
    QSet<QUuid> seen;
    for (const QUuid& id : ids) {
        if (!seen.contains(id))
            unique.append(id);
        seen.insert(id);
    }
    return unique;
}

void requireAlive(const Character& character) {
    if (character.status() == Status::FinalDeath)
        refuse(fill(Words::tr("%1 has met Final Death. If that is a mistake, undo it or clear marks on the sheet."),
                    character.name));
    if (character.status() == Status::Dead)
        refuse(fill(Words::tr("%1 is dead. If that is a mistake, undo it or change it on the sheet."), character.name));
}

void requireCanAct(const Character& character) {
    requireAlive(character);
    if (!character.canAct())
        refuse(whyCannotAct(character));
}

void requireCanHeal(const Character& character) {
    requireAlive(character);
    if (character.status() == Status::Staked)
        refuse(fill(Words::tr("%1 is staked, and the staked do not heal. Remove the stake first."), character.name));
}

void requireType(const Character& character, DamageType type) {
    const QList<DamageType> types = typesOf(character.rules());
    if (types.contains(type))
        return;
    QStringList labels;
    for (const DamageType own : types)
        labels.append(labelOf(own));
    refuse(fill(Words::tr("%1 plays by the %2 rules, which have no %3 damage. Their types are %4."), character.name,
                labelOf(character.rules()), keyOf(type), listed(labels)));
}

const HarmSheet& requireHarm(const Character& character, const QString& move) {
    if (!character.harm())
        refuse(fill(Words::tr("%1 plays by the Health rules, which have no %2."), character.name, move));
    return *character.harm();
}

} // namespace scarbook
