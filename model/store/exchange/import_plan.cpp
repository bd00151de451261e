#include "model/store/exchange/import_plan.h"

#include "model/cast/templates.h"
#include "model/store/exchange/matching.h"

namespace scarbook {

Names<ImportChoice> namesOf(ImportChoice /*tag*/) {
    static constexpr Named<ImportChoice> names[] = {
        {ImportChoice::Add, "add", QT_TRANSLATE_NOOP("Words", "Add")},
        {ImportChoice::Update, "update", QT_TRANSLATE_NOOP("Words", "Update")},
        {ImportChoice::KeepBoth, "keep-both", QT_TRANSLATE_NOOP("Words", "Keep both")},
        {ImportChoice::Skip, "skip", QT_TRANSLATE_NOOP("Words", "Skip")},
    };
    return names;
}

ImportPlan::ImportPlan(Arrivals arrivals, const Cast& cast, const ExchangeProgress& progress)
    : m_castSize(cast.size()) {
    const std::vector<ArrivalMatch> matches = matchArrivals(arrivals, cast);
    const Rulebook& book = arrivals.homebrew.book;
    m_rows.reserve(matches.size());
    for (const ArrivalMatch& match : matches) {
        reportProgress(progress, size(), std::ssize(matches));
        const Arrival arrival = std::move(arrivals.characters[m_rows.size()]);
        Row row{
            arrival.name().trimmed(), nameKey(arrival.name()), {}, attempt([&] { return arriveAsNew(arrival, book); })};
        row.patronRow = match.patronRow;
        if (row.added)
            row.added->id = match.idIfAdded;
        if (match.present) {
            row.present = *match.present;
            row.choice = ImportChoice::Update;
            for (const ImportWounds wounds : {ImportWounds::Keep, ImportWounds::FromFile})
                row.updated.push_back(attempt([&] { return arriveAsUpdate(arrival, *match.present, wounds, book); }));
        }
        // A few columns may make sense only as an update: a patron, say, without the kind.
        if (!row.added && (!row.present || !row.updated.back()))
            arrivals.mistakes.add(arrival.number, arrival.place, row.added.reason());
        m_rows.push_back(std::move(row));
    }
    arrivals.mistakes.refuseIfAny();
    if (m_rows.empty())
        refuse(Words::tr("There are no characters to import."));
    m_portraits = std::move(arrivals.portraits);
    m_homebrew = arrivals.homebrew.added;
    m_warnings = std::move(arrivals.warnings);
    warnOfMissingEntries();
    for (const Character& character : cast)
        m_namesInCast.insert(nameKey(character.name));
    nameRows();
}

void ImportPlan::warnOfMissingEntries() {
    QStringList missing;
    for (const Row& row : m_rows)
        missing += missingIds(row.added ? *row.added : *row.updated.back());
    missing.removeDuplicates();
    for (QString& id : missing)
        id = fill(Words::tr("“%1”"), excerpt(id));
    if (!missing.isEmpty())
        m_warnings.append(fill(Words::tr("The rulebook has no %1. (It is|They are) kept, but (does|do) nothing until "
                                         "added as homebrew.",
                                         nullptr, int(missing.size())),
                               listed(missing, 20)));
}

QList<int> ImportPlan::rowsAlreadyHere() const {
    QList<int> rows;
    for (int row = 0; row < size(); ++row)
        if (present(row))
            rows.append(row);
    return rows;
}

QList<ImportChoice> ImportPlan::choices(int row) const {
    using enum ImportChoice;
    return present(row) ? QList{Update, KeepBoth, Skip} : QList{Add, Skip};
}

void ImportPlan::choose(const QList<int>& rows, ImportChoice choice) {
    for (const int row : rows)
        if (choices(row).contains(choice))
            m_rows[row].choice = choice;
    nameRows();
}

void ImportPlan::setWounds(ImportWounds wounds) {
    m_wounds = wounds;
}

const Result<Character>& ImportPlan::chosen(const Row& row) const {
    return row.present && row.choice != ImportChoice::KeepBoth ? row.updated[std::size_t(m_wounds)] : row.added;
}

/// An update takes the file's name unless someone else goes on holding it. Returns the names then in use.
QSet<QString> ImportPlan::nameUpdates() {
    QSet<QString> taken = m_namesInCast;
    QHash<QString, Row*> renamedTo;
    for (Row& row : m_rows) {
        row.name = row.nameInFile;
        if (row.choice != ImportChoice::Update || row.present->name == row.name)
            continue;
        taken.remove(nameKey(row.present->name));
        renamedTo.insert(row.key, &row);
    }
    for (const QString& wanted : renamedTo.keys()) {
        // Whoever has to keep a name stands in the way of whoever wanted that one.
        for (QString key = wanted; taken.contains(key) && renamedTo.contains(key);) {
            Row* row = renamedTo.take(key);
            row->name = row->present->name;
            key = nameKey(row->name);
            taken.insert(key);
        }
    }
    for (const Row* row : std::as_const(renamedTo))
        taken.insert(row->key);
    return taken;
}

void ImportPlan::nameRows() {
    QSet<QString> taken = nameUpdates();
    std::vector<Row*> numbered;
    for (Row& row : m_rows) {
        if (row.choice != ImportChoice::Add && row.choice != ImportChoice::KeepBoth)
            continue;
        if (taken.contains(row.key))
            numbered.push_back(&row);
        taken.insert(row.key);
    }
    constexpr int roomForNumber = 7;
    QHash<QString, int> lastNumber;
    for (Row* row : numbered) {
        QString stem = withoutNumber(row->nameInFile).left(limits::nameLength - roomForNumber);
        if (stem.back().isHighSurrogate())
            stem.chop(1);
        int& number = lastNumber[nameKey(stem)];
        do {
            number = std::max(number, 1) + 1;
            row->name = fill("%1 %2", stem, number);
        } while (taken.contains(nameKey(row->name)));
        taken.insert(nameKey(row->name));
    }
}

Result<Character> ImportPlan::outcome(int row) const {
    const Row& held = m_rows[row];
    Result<Character> character = chosen(held);
    if (!character)
        return character;
    character->name = held.name;
    // A ghoul who is added beside a copy of its patron belongs to the copy.
    if (held.patronRow >= 0 && held.choice != ImportChoice::Update) {
        const Row& patron = m_rows[held.patronRow];
        if (patron.choice == ImportChoice::KeepBoth && patron.added)
            character->harm()->patron = patron.added->id;
    }
    if (held.choice == ImportChoice::KeepBoth)
        for (Effect& effect : character->running)
            if (effect.user == held.present->id)
                effect.user = character->id;
    return character;
}

bool ImportPlan::changes(int row) const {
    if (choice(row) != ImportChoice::Update)
        return choice(row) != ImportChoice::Skip;
    const auto updated = outcome(row);
    return !updated || *updated != *present(row) ||
           (!m_homebrew.isEmpty() && missingIds(*updated) != missingIds(*present(row)));
}

QString ImportPlan::remark(int row) const {
    const Row& held = m_rows[row];
    if (held.choice == ImportChoice::Skip || !chosen(held))
        return {};
    if (held.choice != ImportChoice::Update)
        return held.name == held.nameInFile ? QString()
                                            : fill(Words::tr("%1 is added as %2."), held.nameInFile, held.name);
    if (held.name != held.nameInFile)
        return fill(Words::tr("%1 is not renamed %2, because another character has that name."), held.name,
                    held.nameInFile);
    if (chosen(held)->rules() != held.present->rules())
        return fill(Words::tr("%1 changes from the %2 rules to the %3 rules."), held.name,
                    labelOf(held.present->rules()), labelOf(chosen(held)->rules()));
    return {};
}

std::optional<Refusal> ImportPlan::problem() const {
    constexpr int mostNamed = 20;
    QStringList reasons;
    int total = m_castSize;
    for (const Row& row : m_rows) {
        total += int(row.choice == ImportChoice::Add || row.choice == ImportChoice::KeepBoth);
        if (row.choice != ImportChoice::Skip && !chosen(row) && reasons.size() < mostNamed)
            reasons.append(chosen(row).reason());
    }
    if (total > limits::characters && total > m_castSize)
        reasons.append(fill(Words::tr("This would make %1 characters, and a chronicle holds at most %2."), total,
                            limits::characters));
    return reasons.isEmpty() ? std::nullopt : std::optional(Refusal{reasons.join(u'\n')});
}

Import ImportPlan::action(const QString& from) const {
    if (const auto refusal = problem())
        refuse(refusal->reason);
    Import action{.from = from};
    for (int row = 0; row < size(); ++row) {
        if (!changes(row))
            continue;
        const Character& character = action.characters.emplace_back(outcome(row).orRefuse());
        if (m_portraits.contains(character.portrait))
            action.portraits.insert(character.portrait, m_portraits.value(character.portrait));
    }
    if (!action.characters.empty())
        action.homebrew = m_homebrew;
    return action;
}

} // namespace scarbook
