#include "model/store/exchange/import_plan.h"

#include "model/cast/templates.h"
#include "model/store/exchange/matching.h"

namespace scarbook {

Names<ImportChoice> namesOf(ImportChoice /*tag*/) {
    static constexpr Named<ImportChoice> names[] = {
        {ImportChoice::Add, "add", QT_TRANSLATE_NOOP("Words", "Add")},
        {ImportChoice::Merge, "merge", QT_TRANSLATE_NOOP("Words", "Merge")},
        {ImportChoice::Update, "update", QT_TRANSLATE_NOOP("Words", "Update")},
        {ImportChoice::KeepBoth, "keep-both", QT_TRANSLATE_NOOP("Words", "Keep both")},
        {ImportChoice::Skip, "skip", QT_TRANSLATE_NOOP("Words", "Skip")},
    };
    return names;
}

const QString& ImportPlan::Row::wantedName() const {
    return choice == ImportChoice::Merge && merging->outcome ? merging->outcome->name : nameInFile;
}

/// Has every outcome remember the sheet, and finds what a merge would start from.
void ImportPlan::Row::receive(const Arrival& arrival) {
    const auto enclosed = receiptIn(arrival.receipt);
    receipt = receiptFor(*added, arrival.id, enclosed);
    added->received = receipt->text();
    if (!present)
        return;
    bases = commonBases(*present, *receipt, enclosed);
    receipt->holder = receiptIn(present->received).value_or(*receipt).holder;
    for (Result<Character>& outcome : updated)
        if (outcome)
            outcome->received = receipt->text();
}

void ImportPlan::Row::mergeAs(SheetMerge sheets) {
    Result<Character> outcome = sheets.outcome();
    merging = std::make_shared<const Merging>(Merging{std::move(sheets), std::move(outcome)});
}

ImportPlan::ImportPlan(Arrivals arrivals, const Cast& cast, const ExchangeProgress& progress)
    : m_castSize(cast.size()), m_kind(arrivals.kind) {
    const std::vector<ArrivalMatch> matches = matchArrivals(arrivals, cast);
    const Rulebook& book = arrivals.homebrew.book;
    m_rows.reserve(matches.size());
    QMap<QString, QStringList> contradicted;
    for (const ArrivalMatch& match : matches) {
        reportProgress(progress, size(), std::ssize(matches));
        Arrival arrival = std::move(arrivals.characters[m_rows.size()]);
        dieAsStatusSays(arrival);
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
        else
            for (const QString& key :
                 contradictedKeys(arrival, row.present && row.updated.back() ? *row.updated.back() : *row.added))
                contradicted[key].append(excerpt(row.nameInFile));
        if (arrival.isWhole && row.added)
            row.receive(arrival);
        m_rows.push_back(std::move(row));
    }
    arrivals.mistakes.refuseIfAny();
    if (m_rows.empty())
        refuse(Words::tr("There are no characters to import."));
    m_portraits = std::move(arrivals.portraits);
    m_homebrew = arrivals.homebrew.added;
    m_papers = std::move(arrivals.papers);
    m_warnings = std::move(arrivals.warnings);
    warnOfMissingEntries();
    warnOfContradictions(contradicted);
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

void ImportPlan::warnOfContradictions(const QMap<QString, QStringList>& namesByKey) {
    for (auto names = namesByKey.begin(); names != namesByKey.end(); ++names)
        m_warnings.append(fill(Words::tr("“%1” follows from the rest of a sheet, and will not be as the file says for "
                                         "%2. Give the wounds and numbers that lead to it."),
                               names.key(), listed(names.value())));
}

QList<int> ImportPlan::rowsAlreadyHere() const {
    QList<int> rows;
    for (int row = 0; row < size(); ++row)
        if (present(row))
            rows.append(row);
    return rows;
}

QList<int> ImportPlan::rowsComingHome() const {
    QList<int> rows = rowsAlreadyHere();
    rows.removeIf([this](int row) { return !m_rows[row].receipt; });
    return rows;
}

QList<ImportChoice> ImportPlan::choices(int row) const {
    using enum ImportChoice;
    if (m_rows[row].canMerge())
        return {Merge, Update, KeepBoth, Skip};
    return present(row) ? QList{Update, KeepBoth, Skip} : QList{Add, Skip};
}

void ImportPlan::choose(const QList<int>& rows, ImportChoice choice) {
    for (const int row : rows) {
        Row& held = m_rows[row];
        if (choices(row).contains(choice))
            held.choice = choice;
        if (held.choice == ImportChoice::Merge && !held.merging)
            held.mergeAs({*held.present, *held.updated.back(), held.receipt.value_or(Receipt()), held.bases});
    }
    nameRows();
}

const SheetMerge* ImportPlan::merge(int row) const {
    return choice(row) == ImportChoice::Merge ? &m_rows[row].merging->sheets : nullptr;
}

void ImportPlan::decide(int row, const std::function<void(SheetMerge&)>& choose) {
    if (!merge(row))
        return;
    SheetMerge sheets = *merge(row);
    choose(sheets);
    const QString formerName = m_rows[row].wantedName();
    m_rows[row].mergeAs(std::move(sheets));
    if (m_rows[row].wantedName() != formerName)
        nameRows();
}

void ImportPlan::setWounds(ImportWounds wounds) {
    m_wounds = wounds;
}

const Result<Character>& ImportPlan::chosen(const Row& row) const {
    if (row.choice == ImportChoice::Merge)
        return row.merging->outcome;
    return row.present && row.choice != ImportChoice::KeepBoth ? row.updated[std::size_t(m_wounds)] : row.added;
}

/// An update takes the file's name unless someone else goes on holding it. Returns the names then in use.
QSet<QString> ImportPlan::nameUpdates() {
    QSet<QString> taken = m_namesInCast;
    QHash<QString, Row*> renamedTo;
    for (Row& row : m_rows) {
        row.name = row.wantedName();
        if (!row.replaces() || row.present->name == row.name)
            continue;
        taken.remove(nameKey(row.present->name));
        renamedTo.insert(nameKey(row.name), &row);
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
        taken.insert(nameKey(row->name));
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
    if (held.patronRow >= 0 && !held.replaces()) {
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
    if (!m_rows[row].replaces())
        return choice(row) != ImportChoice::Skip;
    auto updated = outcome(row);
    if (!updated)
        return true;
    // A new receipt alone is worth a step only if it keeps what was declined from being offered again.
    if (!merge(row) || !merge(row)->bringsNews())
        updated->received = present(row)->received;
    return *updated != *present(row) || (!m_homebrew.isEmpty() && missingIds(*updated) != missingIds(*present(row)));
}

QString ImportPlan::remark(int row) const {
    const Row& held = m_rows[row];
    if (held.choice == ImportChoice::Skip || !chosen(held))
        return {};
    if (!held.replaces())
        return held.name == held.nameInFile ? QString()
                                            : fill(Words::tr("%1 is added as %2."), held.nameInFile, held.name);
    if (held.name != held.wantedName())
        return fill(Words::tr("%1 is not renamed %2, because another character has that name."), held.name,
                    held.wantedName());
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
        const qsizetype undecided = row.choice == ImportChoice::Merge ? row.merging->sheets.undecided().size() : 0;
        if (undecided > 0 && reasons.size() < mostNamed)
            reasons.append(
                fill(Words::tr("%1 has %n conflict(s) to settle.", nullptr, int(undecided)), row.present->name));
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
    action.papers = m_papers;
    for (int row = 0; row < size(); ++row) {
        if (!changes(row))
            continue;
        const Character& character = action.characters.emplace_back(outcome(row).orRefuse());
        if (merge(row))
            action.merged.append({character.id, merge(row)->declined()});
        if (m_portraits.contains(character.portrait))
            action.portraits.insert(character.portrait, m_portraits.value(character.portrait));
    }
    if (!action.characters.empty())
        action.homebrew = m_homebrew;
    return action;
}

} // namespace scarbook
