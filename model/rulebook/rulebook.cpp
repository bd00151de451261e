#include "model/rulebook/rulebook.h"

#include "model/core/json_reader.h"
#include "model/rulebook/book_files.h"
#include "model/rulebook/entry_reader.h"

#include <deque>
#include <mutex>

namespace scarbook {

namespace {

QString idIn(const QJsonObject& definition) {
    const QJsonValue id = definition.value(u"id");
    return id.isString() ? id.toString() : idOf(definition.value(u"name").toString());
}

} // namespace

struct Rulebook::Shelf {
    /// A definition that is read when it is first asked for: reading them all would take a third of the launch.
    class Shelved {
    public:
        using Definition = std::function<QJsonObject()>;
        Shelved(std::optional<EntryKind> kind, Definition definition)
            : m_definition(std::move(definition)), m_kind(kind) {}

        std::optional<EntryKind> kind() const { return m_kind; }
        const Entry* entry() const { return read() ? &*read() : nullptr; }
        const Result<Entry>& read() const {
            std::call_once(m_once, [this] {
                m_read = std::make_unique<Result<Entry>>(attempt([this] { return readEntry(m_definition()); }));
            });
            return *m_read;
        }

    private:
        Definition m_definition;
        std::optional<EntryKind> m_kind;
        mutable std::once_flag m_once;
        mutable std::unique_ptr<Result<Entry>> m_read;
    };

    void add(const QString& kindKey, const QString& id, Shelved::Definition definition) {
        const auto kind = fromKey<EntryKind>(kindKey);
        const Shelved& held = entries.emplace_back(kind, std::move(definition));
        if (kind && std::exchange(byId[std::size_t(*kind)][id], &held))
            faults.append(fill(Words::tr("Entry “%1” is there twice."), id));
    }

    const Entry* find(EntryKind kind, const QString& id) const {
        const Shelved* held = byId[std::size_t(kind)].value(id);
        return held ? held->entry() : nullptr;
    }

    /// Of that kind or of any, but for those that `book` has something else in place of.
    void list(QList<const Entry*>& found, const Rulebook& book, std::optional<EntryKind> kind) const {
        for (const Shelved& held : entries)
            if (const Entry* entry = !kind || held.kind() == kind ? held.entry() : nullptr)
                if (!book.m_own || book.find(entry->key()) == entry)
                    found.append(entry);
    }

    QStringList allFaults() const {
        QStringList all = faults;
        for (const Shelved& held : entries)
            if (!held.read())
                all.append(held.read().reason());
        return all;
    }

    /// Reads only the Moves whose text has that key.
    QList<const Entry*> movesThatMayHave(const QByteArray& key) const {
        QList<const Entry*> moves;
        for (const auto& [json, held] : moveTexts)
            if (json.contains('"' + key + '"') && held->entry())
                moves.append(held->entry());
        return moves;
    }

    QJsonArray definitions;
    std::vector<std::pair<QByteArrayView, const Shelved*>> moveTexts; ///< of the built-in ones
    std::deque<Shelved> entries;
    std::array<QHash<QString, const Shelved*>, std::size_t(EntryKind::Template) + 1> byId;
    QStringList faults;
};

namespace {

bool defines(const QJsonValue& definition, const EntryKey& key) {
    return definition["kind"] == keyOf(key.kind) && idIn(definition.toObject()) == key.id;
}

void checkReferences(const Rulebook& book, const Entry& entry) {
    const auto check = [&](const char* key, EntryKind kind, const QStringList& ids) {
        for (const QString& id : ids)
            if (!id.isEmpty() && !book.find(kind, id))
                refuse(
                    fill(Words::tr("Entry “%1”: “%2” names “%3”, which is not in the rulebook."), entry.id, key, id));
    };
    check("discipline", EntryKind::Discipline, {entry.discipline()});
    if (const auto* power = entry.as<PowerFacts>())
        check("upgrades", EntryKind::Power, {power->upgrades});
    if (const auto* discipline = entry.as<DisciplineFacts>())
        check("perk", EntryKind::Perk, {discipline->perk});
    if (const auto* playbook = entry.as<PlaybookFacts>()) {
        check("perks", EntryKind::Perk, playbook->perks);
        check("bane", EntryKind::Bane, {playbook->bane, playbook->variantBane});
        check("compulsion", EntryKind::Compulsion, {playbook->compulsion});
        check("disciplines", EntryKind::Discipline, playbook->terms.disciplines);
        check("exclusive", EntryKind::Discipline, {playbook->terms.exclusive});
    }
}

} // namespace

const Rulebook::Shelf& Rulebook::builtIn() {
    static const Shelf shelf = [] {
        const BookIndex index = indexBookFiles();
        Shelf read{.faults = index.faults};
        for (const BookIndex::Listed& entry : index.entries) {
            read.add(entry.kind, entry.id, [json = entry.json] { return parseObject(json.toByteArray()); });
            if (read.entries.back().kind() == EntryKind::Move)
                read.moveTexts.emplace_back(entry.json, &read.entries.back());
        }
        return read;
    }();
    return shelf;
}

Rulebook::Rulebook(const QJsonArray& homebrew) {
    if (homebrew.isEmpty())
        return;
    const auto own = std::make_shared<Shelf>();
    own->definitions = homebrew;
    for (const QJsonValue json : homebrew)
        own->add(json["kind"].toString(), idIn(json.toObject()), [json] { return json.toObject(); });
    m_own = own;
}

const Entry* Rulebook::find(EntryKind kind, const QString& id) const {
    // Homebrew comes first, so that it plays the same after a later release takes its id for an entry of its own.
    const Entry* own = m_own ? m_own->find(kind, id) : nullptr;
    return own ? own : builtIn().find(kind, id);
}

const Entry* Rulebook::findNamed(const QList<EntryKind>& kinds, const QString& name) const {
    const QString id = idOf(name);
    for (const EntryKind kind : kinds)
        if (const Entry* entry = find(kind, id))
            return entry;
    for (const EntryKind kind : kinds)
        for (const Entry* entry : all(kind))
            if (!id.isEmpty() && idOf(entry->name) == id)
                return entry;
    return nullptr;
}

HeldTag Rulebook::findTag(const QString& id) const {
    if (const Entry* entry = find(EntryKind::Tag, id))
        return {entry, 1};
    const QString first = id.section(u'-', 0, 0);
    bool numbered = false;
    if (const int number = first.toInt(&numbered); numbered && limits::weaponNumber.contains(number))
        return {find(EntryKind::Tag, u'n' + id.sliced(first.size())), number};
    if (first == id)
        return {nullptr, 1};
    if (const Entry* entry = find(EntryKind::Tag, first + "-x"))
        return {entry, 1};
    for (const Entry* entry : all(EntryKind::Tag))
        if (entry->name.startsWith(u'[') && entry->id.section(u'-', -1) == id.section(u'-', -1))
            return {entry, 1};
    return {nullptr, 1};
}

QList<const Entry*> Rulebook::all() const {
    QList<const Entry*> found;
    builtIn().list(found, *this, std::nullopt);
    if (m_own)
        m_own->list(found, *this, std::nullopt);
    return found;
}

QList<const Entry*> Rulebook::all(EntryKind kind) const {
    QList<const Entry*> found;
    builtIn().list(found, *this, kind);
    if (m_own)
        m_own->list(found, *this, kind);
    return found;
}

const Entry* Rulebook::moveOf(MoveFacts::Engine engine) {
    static const auto moves = [] {
        std::array<const Entry*, 2> found{};
        for (const Entry* move : builtIn().movesThatMayHave("action"))
            if (const auto own = move->as<MoveFacts>()->engine)
                found[std::size_t(*own)] = move;
        return found;
    }();
    return moves[std::size_t(engine)];
}

const QList<const Entry*>& Rulebook::generalRules() {
    static const auto rules = [] {
        QList<const Entry*> moves = builtIn().movesThatMayHave("passive");
        moves.removeIf([](const Entry* move) { return move->passive.empty(); });
        return moves;
    }();
    return rules;
}

bool Rulebook::isHomebrew(const Entry& entry) const {
    return m_own && m_own->find(entry.kind, entry.id);
}

QJsonArray Rulebook::homebrew() const {
    return m_own ? m_own->definitions : QJsonArray();
}

QStringList Rulebook::faults() const {
    return builtIn().allFaults() + (m_own ? m_own->allFaults() : QStringList());
}

Rulebook Rulebook::with(const QJsonArray& definitions) const {
    QJsonArray joined = homebrew();
    QList<EntryKey> keys;
    for (const QJsonValue json : definitions) {
        const QJsonObject definition = objectValue("entries", json);
        const Entry entry = readEntry(definition);
        const auto former = std::find_if(joined.constBegin(), joined.constEnd(),
                                         [&](const QJsonValue& held) { return defines(held, entry.key()); });
        if (compactJson(definition).size() > limits::entryBytes)
            refuse(fill(Words::tr("Entry “%1” is larger than %2 KB."), entry.id, limits::entryBytes / 1024));
        if (keys.contains(entry.key()) || (former == joined.constEnd() && find(entry.key())))
            refuse(fill(Words::tr("Entry “%1”: that “id” is taken. Give it one of its own."), entry.id));
        keys.append(entry.key());
        if (former != joined.constEnd())
            joined.replace(former - joined.constBegin(), definition);
        else if (joined.size() < limits::listLength)
            joined.append(definition);
        else
            refuse(fill(Words::tr("A chronicle holds at most %1 homebrew entries."), limits::listLength));
    }
    Rulebook book(joined);
    for (const EntryKey& key : std::as_const(keys))
        checkReferences(book, *book.find(key));
    return book;
}

Rulebook Rulebook::without(const EntryKey& key) const {
    QJsonArray kept;
    for (const QJsonValue definition : homebrew())
        if (!defines(definition, key))
            kept.append(definition);
    return Rulebook(kept);
}

QString tagName(const Rulebook& book, const QString& id) {
    const auto [entry, number] = book.findTag(id);
    if (!entry || entry->id == id)
        return entry ? entry->name : id;
    if (entry->id.startsWith(u"n-"))
        return numeral(number) + entry->name.sliced(1);
    const bool leads = entry->name.startsWith(u'[');
    QString word = leads ? id.section(u'-', 0, -2) : id.section(u'-', 1);
    word.replace(0, 1, word.left(1).toUpper());
    return leads ? word + entry->name.section(u']', 1) : entry->name.chopped(1) + word;
}

QString entryName(const Rulebook& book, const QList<EntryKind>& kinds, const QString& id) {
    for (const EntryKind kind : kinds) {
        if (kind == EntryKind::Tag)
            return tagName(book, id);
        if (const Entry* entry = book.find(kind, id))
            return entry->name;
    }
    return id;
}

} // namespace scarbook
