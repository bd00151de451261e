#include "model/play/repertoire.h"

#include "model/cast/holdings.h"
#include "model/growth/prices.h"
#include "model/play/moves.h"
#include "model/powers/learning.h"
#include "model/powers/using.h"

namespace scarbook {
namespace {

bool runsOnItsUser(const Character& character, const Entry& entry) {
    return std::ranges::any_of(character.running, [&](const Effect& effect) {
        return effect.id == entry.id && effect.user == character.id && effect.prompt.isEmpty() && !effect.stacks &&
               effect.meter != Meter::Rolls && effect.meter != Meter::Tally;
    });
}

QString refusalToUse(const Chronicle& chronicle, const Character& character, const Entry& entry) {
    const auto* move = entry.as<MoveFacts>();
    if (!move || !move->engine)
        return reasonOf(whyNotUse(chronicle, character, entry));
    const Move own = move->engine == MoveFacts::Engine::Attack ? Move::Attack : Move::Feed;
    return reasonOf(whyNot(chronicle, character, own));
}

Ability abilityOf(const Chronicle& chronicle, const Character& character, const Entry& entry) {
    using enum Ability::Handle;
    Ability ability{entry.key(), entry.name, {}, textFor(character, entry.text)};
    QStringList terms = termsOf(entry, &character);
    if (entry.kind != EntryKind::Power && entry.kind != EntryKind::Move)
        terms.prepend(labelOf(entry.kind));
    ability.terms = joinedTerms(terms);
    if (entry.kind != EntryKind::Move && runsOnItsUser(character, entry)) {
        ability.handle = End;
    } else if (entry.use) {
        ability.handle = entry.kind == EntryKind::Move && entry.use->roll ? Roll : Use;
        ability.refusal = refusalToUse(chronicle, character, entry);
    } else {
        ability.handle = entry.reaction ? Reaction : entry.passive.empty() ? None : AlwaysOn;
    }
    // Otherwise its dialog says so, when the time comes.
    if (!entry.use && !entry.reaction && !entry.byHand.isEmpty())
        ability.text = fill(Words::tr("%1 By hand: %2"), ability.text, textFor(character, entry.byHand));
    if (const QString reason = whyOutOfReach(character, entry); !reason.isEmpty()) {
        ability.dormant = true;
        ability.text = reason + u' ' + ability.text;
        if (ability.handle == AlwaysOn || ability.handle == Reaction)
            ability.handle = None;
    }
    if (const auto field = fieldThatHolds(entry.kind); field && idsHeld(character, *field).contains(entry.id))
        ability.heldIn = field;
    return ability;
}

AbilityGroup adoptionsOf(const Character& character) {
    AbilityGroup group{Words::tr("Could be Disciplines")};
    for (const auto& [discipline, standIns] : adoptable(character))
        group.abilities.append(
            {discipline->key(), discipline->name, fill(Words::tr("in place of %1"), listed(standIns)),
             character.harm()->disciplines.contains(discipline->id)
                 ? Words::tr("The sheet has this Discipline already, so only the trait would go.")
                 : Words::tr("As a Discipline it brings its Perk, and takes Powers that Scarbook plays for you."),
             Ability::Handle::Adopt});
    return group;
}

AbilityGroup missingOf(const Character& character) {
    AbilityGroup group{Words::tr("Not in the rulebook")};
    for (const FieldInfo& field : fieldsOf(character.rules()))
        for (const QString& id : entryIdsIn(field, character))
            if (!findEntry(character.book, field, id))
                group.abilities.append(
                    {.key = {field.kinds.front(), id},
                     .name = id,
                     .terms = field.label(),
                     .text = Words::tr("It does nothing until homebrew with this id is added to the chronicle."),
                     .dormant = true,
                     .heldIn = field.id});
    return group;
}

/// Puts each thing that a character has under its heading.
class Shelving {
public:
    explicit Shelving(const Character& character) : m_character(character) {
        for (const QString& id : character.harm()->disciplines)
            if (character.book.find(EntryKind::Discipline, id))
                ofDiscipline(id).removable = true;
        if (const Entry* playbook = playbookOf(character)) {
            m_playbook.title = playbook->name;
            m_playbookPerks = playbook->as<PlaybookFacts>()->perks;
        }
    }

    /// Null for what has no line of its own.
    AbilityGroup* groupOf(const Entry& entry) {
        switch (entry.kind) {
        case EntryKind::Discipline:
            return entry.use || entry.reaction || !entry.passive.empty() ? &ofDiscipline(entry.id) : nullptr;
        case EntryKind::Power: return &ofDiscipline(entry.as<PowerFacts>()->discipline);
        case EntryKind::Perk: return &ofPerk(entry.id);
        case EntryKind::Bane:
        case EntryKind::Compulsion: return &m_playbook;
        case EntryKind::Playbook:
        case EntryKind::Move: return nullptr;
        default: return &m_features;
        }
    }

    QList<AbilityGroup> groups() const { return m_disciplines + QList{m_playbook, m_perks, m_features}; }

private:
    AbilityGroup& ofDiscipline(const QString& id) {
        const EntryKey key{EntryKind::Discipline, id};
        for (AbilityGroup& group : m_disciplines)
            if (group.discipline == key)
                return group;
        return m_disciplines.emplace_back(AbilityGroup{entryName(m_character.book, {key.kind}, id), key});
    }

    AbilityGroup& ofPerk(const QString& id) {
        for (AbilityGroup& group : m_disciplines)
            if (group.removable && m_character.book.find(*group.discipline)->as<DisciplineFacts>()->perk == id)
                return group;
        return m_playbookPerks.contains(id) ? m_playbook : m_perks;
    }

    const Character& m_character;
    QList<AbilityGroup> m_disciplines;
    AbilityGroup m_playbook;
    QStringList m_playbookPerks;
    AbilityGroup m_perks{Words::tr("Perks")};
    AbilityGroup m_features{Words::tr("Merits and Flaws")};
};

} // namespace

QList<AbilityGroup> repertoireOf(const Chronicle& chronicle, const Character& character) {
    Holdings held = holdingsOf(character);
    std::ranges::stable_sort(held, {}, [](const Entry* entry) {
        return entry->as<PowerFacts>() ? entry->as<PowerFacts>()->level : entry->kind == EntryKind::Discipline ? -1 : 0;
    });
    Shelving shelving(character);
    for (const Entry* entry : held) {
        AbilityGroup* group = shelving.groupOf(*entry);
        if (!group)
            continue;
        Ability ability = abilityOf(chronicle, character, *entry);
        if (entry->kind == EntryKind::Discipline)
            ability.heldIn.reset(); // it goes with its whole group
        else if (entry->kind == EntryKind::Power && !ability.heldIn)
            ability.terms = joinedTerms({ability.terms, Words::tr("on loan")});
        group->abilities.append(ability);
    }
    QList<AbilityGroup> groups = shelving.groups() + QList{adoptionsOf(character), missingOf(character)};
    groups.removeIf([](const AbilityGroup& group) { return group.abilities.isEmpty() && !group.removable; });
    return groups;
}

bool hasRepertoire(const Character& character) {
    return !holdingsOf(character).isEmpty() || !adoptable(character).isEmpty() || !missingEntries(character).isEmpty();
}

QList<Ability> movesOf(const Chronicle& chronicle, const Character& character) {
    QList<Ability> moves;
    for (const Entry* entry : character.book.all(EntryKind::Move)) {
        moves.append(abilityOf(chronicle, character, *entry));
        if (canAdvance(*entry))
            moves.last().heldIn = Field::AdvancedMoves;
    }
    return moves;
}

QList<CountedUse> countedUsesOf(const Chronicle& chronicle, const Character& character) {
    QList<const Entry*> entries;
    for (const Entry* entry : holdingsOf(character))
        if (entry->kind == EntryKind::Perk)
            entries.append(entry);
    // The book's wider rules bind only those who have a Playbook.
    if (!character.harm()->playbook.isEmpty())
        entries += character.book.all(EntryKind::Move);

    QList<CountedUse> uses;
    for (const Entry* entry : std::as_const(entries)) {
        if (!entry->use || !entry->use->limit)
            continue;
        const Limit& limit = *entry->use->limit;
        const int times = limit.times.valueIn(Situation(character, noSetting(), {entry}));
        if (times <= 0)
            continue;
        CountedUse use{abilityOf(chronicle, character, *entry)};
        use.ability.refusal = refusalToUse(chronicle, character, *entry);
        if (!limit.eachTarget && limit.times.constant() != 1)
            use.left = std::max(0, times - timesUsed(character.uses, chronicle.stage.clock, entry->id));
        uses.append(use);
    }
    return uses;
}

} // namespace scarbook
