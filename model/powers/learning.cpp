#include "model/powers/learning.h"

#include "model/cast/holdings.h"
#include "model/powers/using.h"

namespace scarbook {
namespace {

/// The dots may have been typed into the name.
bool standsFor(const Trait& trait, const Entry& discipline) {
    QString id = idOf(trait.name);
    while (!id.isEmpty() && (id.back().isDigit() || id.back() == u'-'))
        id.chop(1);
    return id == discipline.id || id == idOf(discipline.name);
}

EntryOffer offerOf(const Character& character, const Entry& entry) {
    QStringList terms = termsOf(entry, &character);
    if (const auto* power = entry.as<PowerFacts>())
        terms.prepend(entryName(character.book, {EntryKind::Discipline}, power->discipline));
    else
        terms.prepend(labelOf(entry.kind));
    const QString text = whyOutOfReach(character, entry) + u' ' + textFor(character, entry.text);
    return {entry.key(), entry.name, joinedTerms(terms), text.trimmed()};
}

} // namespace

std::optional<Field> fieldThatHolds(EntryKind kind) {
    for (const FieldInfo& field : fieldsOf(Rules::Harm))
        if (kind != EntryKind::Tag && std::ranges::count(field.kinds, kind) > 0)
            return field.id;
    return std::nullopt;
}

QStringList idsHeld(const Character& character, Field field) {
    return entryIdsIn(*findField(character.rules(), field), character);
}

QString joinedTerms(QStringList terms) {
    terms.removeAll(QString());
    return terms.join(QStringLiteral(" · "));
}

FieldValues withEntry(const Character& character, Field field, const QString& id) {
    if (std::holds_alternative<QString>(findField(character.rules(), field)->defaultValue()))
        return {{field, id}};
    QStringList ids = idsHeld(character, field);
    if (!ids.contains(id))
        ids.append(id);
    FieldValues values{{field, ids}};
    if (const Entry* power = field == Field::Powers ? character.book.find(EntryKind::Power, id) : nullptr)
        if (const QString& own = power->as<PowerFacts>()->discipline; character.book.find(EntryKind::Discipline, own))
            values.merge(withEntry(character, Field::Disciplines, own));
    return values;
}

FieldValues withoutEntry(const Character& character, Field field, const QString& id) {
    if (std::holds_alternative<QString>(findField(character.rules(), field)->defaultValue()))
        return {{field, QString()}};
    QStringList ids = idsHeld(character, field);
    ids.removeAll(id);
    FieldValues values{{field, ids}};
    if (field == Field::Disciplines) {
        QStringList powers = character.harm()->powers;
        powers.removeIf([&](const QString& held) {
            const Entry* power = character.book.find(EntryKind::Power, held);
            return power && power->as<PowerFacts>()->discipline == id;
        });
        values[Field::Powers] = powers;
    }
    return values;
}

QList<Adoptable> adoptable(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    QList<Adoptable> found;
    if (character.traits.isEmpty() && sheet.perks.isEmpty())
        return found;
    for (const Entry* discipline : character.book.all(EntryKind::Discipline)) {
        const bool held = sheet.disciplines.contains(discipline->id);
        QStringList standIns;
        for (const Trait& trait : character.traits)
            if (standsFor(trait, *discipline) && (!held || trait.note.isEmpty()))
                standIns.append(trait.dots > 0 ? fill(Words::tr("the trait %1 %2"), trait.name, trait.dots)
                                               : fill(Words::tr("the trait %1"), trait.name));
        if (const QString& perk = discipline->as<DisciplineFacts>()->perk; !held && sheet.perks.contains(perk))
            standIns.append(fill(Words::tr("the Perk %1"), entryName(character.book, {EntryKind::Perk}, perk)));
        if (!standIns.isEmpty())
            found.append({discipline, standIns});
    }
    return found;
}

FieldValues withAdopted(const Character& character, const QString& discipline) {
    const Entry* entry = character.book.find(EntryKind::Discipline, discipline);
    FieldValues values = withEntry(character, Field::Disciplines, discipline);
    if (!entry)
        return values;
    values.merge(withoutEntry(character, Field::Perks, entry->as<DisciplineFacts>()->perk));
    QList<Trait> traits = character.traits;
    traits.removeIf([entry](const Trait& trait) { return standsFor(trait, *entry) && trait.note.isEmpty(); });
    values[Field::Traits] = traits;
    return values;
}

QList<EntryOffer> offersFor(const EntryIndex& index, const Character& character, const Wanted& wanted,
                            const QString& search) {
    const QString id = idOf(search);
    const Holdings held = holdingsOf(character);
    const auto isWanted = [&](const Entry& entry) {
        if (const auto* tag = entry.as<TagFacts>())
            return wanted.fits && tag->*wanted.fits && !wanted.heldTags.contains(entry.id);
        // A Power that is only on loan can still be learnt.
        return wanted.kinds.contains(entry.kind) &&
               (entry.kind == EntryKind::Power ? !character.harm()->powers.contains(entry.id) : !held.contains(&entry));
    };
    if (const Entry* tag = character.book.findTag(id).entry; tag && tag->id != id && isWanted(*tag))
        return {{{tag->kind, id}, tagName(character.book, id), labelOf(tag->kind), textFor(character, tag->text)}};

    QList<EntryOffer> offers;
    for (const Entry* entry : index.find({.words = search, .discipline = wanted.discipline}))
        if (isWanted(*entry))
            offers.append(offerOf(character, *entry));
    return offers;
}

std::optional<TagBlank> blankIn(const EntryOffer& offer) {
    if (offer.key.kind == EntryKind::Tag && offer.key.id.startsWith(u"n-"))
        return TagBlank{u'1' + offer.key.id.sliced(1), 0};
    if (offer.key.kind == EntryKind::Tag && offer.key.id.endsWith(u"-x"))
        return TagBlank{offer.key.id, offer.key.id.size() - 1};
    if (offer.key.kind == EntryKind::Tag && offer.name.startsWith(u'['))
        return TagBlank{"x-" + offer.key.id.section(u'-', -1), 0};
    return std::nullopt;
}

} // namespace scarbook
