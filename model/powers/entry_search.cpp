#include "model/powers/entry_search.h"

#include "model/cast/editing.h"
#include "model/cast/holdings.h"
#include "model/powers/entry_details.h"
#include "model/powers/learning.h"
#include "model/powers/using.h"

namespace scarbook {

namespace {

const FieldInfo* listFieldFor(EntryKind kind) {
    for (const Field field : {Field::Powers, Field::Disciplines, Field::Perks, Field::Features})
        if (const FieldInfo* info = findField(Rules::Harm, field); std::ranges::count(info->kinds, kind) > 0)
            return info;
    return nullptr;
}

bool isOfDiscipline(const Entry& entry, const Entry& discipline) {
    if (const auto* power = entry.as<PowerFacts>())
        return power->discipline == discipline.id;
    return &entry == &discipline || entry.key() == EntryKey{EntryKind::Perk, discipline.as<DisciplineFacts>()->perk};
}

} // namespace

EntryIndex::EntryIndex(Rulebook book) : m_book(std::move(book)) {
    for (const Entry* entry : m_book.all()) {
        QStringList words{entry->name, placeOf(m_book, *entry), withNumbers(entry->text, nullptr)};
        // These two only repeat what other entries say.
        if (entry->kind != EntryKind::Discipline && entry->kind != EntryKind::Playbook)
            for (const Passage& passage : passagesOf(m_book, *entry))
                words << passage.text << passage.items;
        m_lines.append({entry, idOf(entry->name), idOf(words.join(u' '))});
    }
    std::ranges::stable_sort(m_lines, {}, [](const Line& line) {
        const auto* power = line.entry->as<PowerFacts>();
        return std::tuple(line.entry->kind, power ? power->discipline : QString(), power ? power->level : 0, line.name);
    });
}

QList<const Entry*> EntryIndex::find(const EntryQuery& query) const {
    const QString phrase = idOf(query.words);
    const QStringList words = phrase.split(u'-', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
    };
    const Entry* discipline = m_book.find(EntryKind::Discipline, query.discipline);
    std::array<QList<const Entry*>, 4> ranks;
    for (const auto& [entry, name, text] : m_lines)
        if ((!query.kind || entry->kind == query.kind) && (!discipline || isOfDiscipline(*entry, *discipline)) &&
            (!query.onlyHomebrew || m_book.isHomebrew(*entry)) && hasAll(text))
            ranks[name == phrase ? 0 : name.startsWith(phrase) ? 1 : hasAll(name) ? 2 : 3].append(entry);
    return ranks[0] + ranks[1] + ranks[2] + ranks[3];
}

QList<UseOffer> usesAmong(const QList<const Entry*>& found, const Chronicle& chronicle, const Character& character) {
    const Holdings held = holdingsOf(character);
    QList<UseOffer> offers;
    for (const Entry* listed : found) {
        const Entry* entry = character.book.find(listed->key());
        if (!entry || !character.harm())
            continue;
        const auto* move = entry->as<MoveFacts>();
        if (move && move->engine)
            offers.append({listed});
        else if (entry->use && (move || held.contains(entry)))
            offers.append({listed, reasonOf(whyNotUse(chronicle, character, *entry))});
    }
    std::ranges::stable_partition(offers, [](const UseOffer& offer) { return offer.refusal.isEmpty(); });
    return offers;
}

bool isGivable(EntryKind kind) {
    return listFieldFor(kind) != nullptr;
}

Result<FieldValues> editToGive(const Character& character, const EntryKey& key) {
    const FieldInfo* field = listFieldFor(key.kind);
    if (!field || !character.harm())
        return Refusal{fill(Words::tr("%1’s sheet has no place for it."), character.name)};
    const QStringList ids = entryIdsIn(*field, character);
    if (ids.contains(key.id))
        return Refusal{fill(Words::tr("%1 has it already."), character.name)};
    if (const QString reason = whyLocked(character, field->id); !reason.isEmpty())
        return Refusal{reason};
    return withEntry(character, field->id, key.id);
}

} // namespace scarbook
