#include "model/store/exchange/travelling_homebrew.h"

#include "model/cast/fields.h"
#include "model/cast/holdings.h"
#include "model/core/json_reader.h"
#include "model/rulebook/entry_reader.h"

#include <QRegularExpression>

namespace scarbook {
namespace {

/// Without the keys that say nothing new.
QJsonObject substanceOf(const Entry& entry) {
    QJsonObject definition = entry.definition;
    definition.remove(u"id");
    definition.remove(u"applied");
    return definition;
}

/// An entry is refused unless those of a lower rank that it names are in the book.
int rankOf(const Entry& entry) {
    return entry.kind == EntryKind::Power ? 2
                                          : entry.kind == EntryKind::Discipline || entry.kind == EntryKind::Playbook;
}

/// All at once if the book takes them, and otherwise by halves, since each try reads all the homebrew again.
void addWhatFits(ArrivingHomebrew& homebrew, const QList<Entry>& entries, QStringList& faults) {
    QJsonArray definitions;
    for (const Entry& entry : entries)
        definitions.append(entry.definition);
    if (const auto book = attempt([&] { return homebrew.book.with(definitions); })) {
        homebrew.book = *book;
        for (const Entry& entry : entries)
            homebrew.added.append(entry.definition);
    } else if (entries.size() == 1) {
        faults.append(book.reason());
    } else {
        QList<Entry> ranked = entries;
        std::stable_sort(ranked.begin(), ranked.end(),
                         [](const Entry& one, const Entry& other) { return rankOf(one) < rankOf(other); });
        addWhatFits(homebrew, ranked.first(ranked.size() / 2), faults);
        addWhatFits(homebrew, ranked.sliced(ranked.size() / 2), faults);
    }
}

} // namespace

void HomebrewInUse::add(const Character& character) {
    if (character.book.homebrew().isEmpty())
        return;
    if (m_book.homebrew().isEmpty()) {
        m_book = character.book;
        for (const Entry* entry : m_book.all())
            if (m_book.isHomebrew(*entry))
                m_homebrewById.insert(entry->id, entry);
    }
    for (const FieldInfo& field : fieldsOf(character.rules()))
        for (const QString& id : entryIdsIn(field, character))
            use(findEntry(m_book, field, id));
    for (const Weapon& weapon : character.weapons)
        for (const QString& tag : weapon.tags)
            use(m_book.findTag(tag).entry);
    for (const Effect& effect : character.running)
        useAllNamedIn({}, QJsonArray{effect.id, effect.prompt, effect.changes->json});
}

void HomebrewInUse::use(const Entry* entry) {
    if (!entry || !m_book.isHomebrew(*entry) || m_used.contains(entry))
        return;
    m_used.insert(entry);
    useAllNamedIn({}, entry->definition);
}

/// An entry names another as the whole of a value, such as its `discipline`, or in a formula, such as `has(id)`.
void HomebrewInUse::useAllNamedIn(const QString& key, const QJsonValue& json) {
    static const QStringList namingNothing{"kind", "id",   "name", "text",      "byHand",
                                           "ask",  "else", "tell", "reachText", "group"};
    static const QRegularExpression argument(R"(\(([^()]+)\))");
    if (namingNothing.contains(key))
        return;
    for (const QJsonValue item : json.toArray())
        useAllNamedIn(key, item);
    const QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        useAllNamedIn(member.key(), member.value());
    if (!json.isString())
        return;

    QStringList ids{idOf(json.toString())};
    for (const QRegularExpressionMatch& match : argument.globalMatch(json.toString()))
        ids.append(idOf(match.captured(1)));
    for (const QString& id : std::as_const(ids)) {
        use(m_book.findTag(id).entry);
        for (const Entry* entry : m_homebrewById.values(id))
            use(entry);
    }
    if (key == u"lend")
        for (const Entry* entry : std::as_const(m_homebrewById))
            if (const auto* power = entry->as<PowerFacts>(); power && power->discipline == ids.first())
                use(entry);
}

QJsonArray HomebrewInUse::definitions() const {
    QJsonArray definitions;
    for (const Entry* entry : m_book.all())
        if (m_used.contains(entry))
            definitions.append(entry->definition);
    return definitions;
}

ArrivingHomebrew receiveHomebrew(const Rulebook& book, const QJsonArray& definitions, QStringList& warnings) {
    constexpr int mostFaults = 5;
    QList<Entry> fresh;
    QStringList differing;
    QStringList faults;
    if (definitions.size() > limits::listLength)
        faults.append(fill(Words::tr("A chronicle holds at most %1 homebrew entries."), limits::listLength));
    for (qsizetype index = 0; index < std::min<qsizetype>(definitions.size(), limits::listLength); ++index) {
        const auto entry = attempt([&] { return readEntry(objectValue("homebrew", definitions[index])); });
        if (!entry)
            faults.append(entry.reason());
        else if (std::ranges::count(fresh, entry->key(), &Entry::key) > 0)
            faults.append(fill(Words::tr("Entry “%1” is there twice."), entry->id));
        else if (const Entry* held = book.find(entry->key()); !held)
            fresh.append(*entry);
        else if (substanceOf(*held) != substanceOf(*entry))
            differing.append(held->name);
    }
    ArrivingHomebrew homebrew{book};
    if (!fresh.isEmpty())
        addWhatFits(homebrew, fresh, faults);

    if (!differing.isEmpty())
        warnings.append(fill(Words::tr("The file has its own version of %1. This chronicle’s (is|are) kept.", nullptr,
                                       int(differing.size())),
                             listed(differing)));
    faults.removeDuplicates();
    for (const QString& fault : faults.mid(0, mostFaults))
        warnings.append(fill(Words::tr("Homebrew is left out. %1"), fault));
    if (faults.size() > mostFaults)
        warnings.append(Words::tr("And %n more.", nullptr, int(faults.size() - mostFaults)));
    return homebrew;
}

QString homebrewNotice(const QJsonArray& added) {
    QStringList names;
    for (const QJsonValue definition : added)
        names.append(definition[u"name"].toString().simplified());
    return names.isEmpty() ? QString()
                           : fill(Words::tr("The import adds %n homebrew (entry|entries) to the rulebook: %1.", nullptr,
                                            int(names.size())),
                                  listed(names));
}

QStringList missingIds(const Character& character) {
    QStringList missing = missingEntries(character);
    for (const Weapon& weapon : character.weapons)
        for (const QString& tag : weapon.tags)
            if (!character.book.findTag(tag).entry)
                missing.append(tag);
    return missing;
}

} // namespace scarbook
