#include "model/document/journal_model.h"

#include <QScopedValueRollback>

namespace scarbook {
namespace {

bool isFoldable(const JournalEntry& entry) {
    return entry.kind == JournalKind::Edit || entry.kind == JournalKind::Turn;
}

/// What is struck through never hides in one run with what stands.
bool foldTogether(const JournalEntry& one, const JournalEntry& other) {
    return isFoldable(one) && one.kind == other.kind && one.undone == other.undone && one.takenBack == other.takenBack;
}

QString runSummary(std::span<const JournalEntry> run, const Cast& cast) {
    const int count = int(run.size());
    if (run.front().kind == JournalKind::Turn)
        return fill(JournalModel::tr("%1, after %n other turn(s)", nullptr, count - 1), run.front().headline);
    QStringList names;
    for (const JournalEntry& entry : run)
        if (const Character* subject = cast.find(entry.subject))
            names.append(subject->name);
    names.removeDuplicates();
    return names.isEmpty() ? JournalModel::tr("%n sheet edit(s)", nullptr, count)
                           : fill(JournalModel::tr("%n sheet edit(s): %1", nullptr, count), listed(names, 3));
}

bool isSameRow(const JournalRow& one, const JournalRow& other) {
    return one.entry.number == other.entry.number && one.isRun() == other.isRun();
}

} // namespace

JournalModel::JournalModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_newestDone(document.newestEntry()) {
    reload();
    m_newest = m_entries.value(0).number;
    connect(&document, &Document::changed, this, &JournalModel::follow);
}

int JournalModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QString JournalModel::whenOf(const JournalEntry& entry) {
    return fill(tr("%1 · scene %2 · entry %3"), entry.clock.text(), entry.clock.scene, entry.number);
}

QVariant JournalModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const JournalRow& shown = row(index.row());
    JournalEntry told = shown.entry;
    if (shown.isRun())
        told.headline = shown.summary;
    if (role == Qt::DisplayRole)
        return told.headlineWithState();
    if (shown.isRun())
        return fill(shown.open ? tr("%1, unfolded") : tr("%1, folded"), told.headlineWithState());
    QStringList lines = QStringList{told.headlineWithState()} + told.steps;
    if (!told.by.name.isEmpty())
        lines.append(fill(tr("by %1"), told.by.name));
    return (lines << whenOf(told)).join(u'\n');
}

std::optional<Refusal> JournalModel::whyNotTakeBack(int row) const {
    if (m_rows[row].isRun())
        return Refusal{tr("Unfold these entries, and choose one.")};
    if (entry(row).takenBack)
        return Refusal{tr("This entry has been taken back already.")};
    if (!m_document.remembers(entry(row).number))
        return Refusal{tr("This entry is undone already, or older than the steps kept.")};
    return std::nullopt;
}

std::optional<Refusal> JournalModel::whyNotUndoTo(int row) const {
    if (entry(row).undone)
        return Refusal{tr("This entry is undone already.")};
    return m_document.whyNotUndoTo(entry(row).number);
}

QList<JournalEntry> JournalModel::read(const JournalPage& page) {
    auto entries = m_document.journal(page);
    m_failure = entries.reason();
    return entries ? std::move(*entries) : QList<JournalEntry>();
}

void JournalModel::readOlder() {
    // A run is one row, so a page of entries may be far less than a page of rows.
    constexpr int mostPages = 80;
    int rows = 0;
    for (int pages = 0; pages < mostPages && !m_exhausted; ++pages) {
        JournalPage page{.about = m_about, .size = pageSize, .search = m_search};
        if (!m_entries.isEmpty())
            page.before = m_entries.last().number;
        const QList<JournalEntry> older = read(page);
        m_exhausted = older.size() < pageSize;
        for (const JournalEntry& entry : older) {
            rows += int(m_entries.isEmpty() || !foldTogether(m_entries.last(), entry));
            m_entries.append(entry);
        }
        if (!m_search.isEmpty() || rows >= pageSize)
            break;
    }
}

QList<JournalRow> JournalModel::folded() const {
    QList<JournalRow> rows;
    for (auto first = m_entries.begin(); first != m_entries.end();) {
        const auto end = std::find_if_not(first + 1, m_entries.end(), [&](const JournalEntry& entry) {
            return m_search.isEmpty() && foldTogether(*first, entry);
        });
        const std::span<const JournalEntry> run(&*first, std::size_t(end - first));
        first = end;
        const bool isRun = run.size() > 1;
        const bool open = !isRun || std::ranges::any_of(run, [&](const JournalEntry& entry) {
            return m_unfolded.contains(entry.number);
        });
        if (isRun)
            rows.append({run.front(), int(run.size()), runSummary(run, m_document.cast()), open});
        if (open)
            for (const JournalEntry& entry : run)
                rows.append({.entry = entry, .inRun = isRun});
    }
    return rows;
}

/// Tells the view only of the rows that differ, so that it keeps its place and its current row.
void JournalModel::showEntries() {
    const QScopedValueRollback changing(m_changing, true);
    const QList<JournalRow> rows = folded();
    const auto isNewer = [](const JournalRow& one, const JournalRow& other) {
        return std::pair(one.entry.number, one.isRun()) > std::pair(other.entry.number, other.isRun());
    };
    for (int at = 0; at < rows.size() || at < m_rows.size();) {
        if (at < rows.size() && at < m_rows.size() && isSameRow(m_rows[at], rows[at])) {
            if (std::exchange(m_rows[at], rows[at]) != rows[at])
                emit dataChanged(index(at), index(at));
            ++at;
            continue;
        }
        // How many rows of `one`, from here on, come before the next of `other`.
        const auto ahead = [&](const QList<JournalRow>& one, const QList<JournalRow>& other) {
            int count = 0;
            while (at + count < one.size() && (at >= other.size() || isNewer(one[at + count], other[at])))
                ++count;
            return count;
        };
        if (const int gone = ahead(m_rows, rows); gone > 0) {
            beginRemoveRows({}, at, at + gone - 1);
            m_rows.remove(at, gone);
            endRemoveRows();
        } else {
            const int added = ahead(rows, m_rows);
            beginInsertRows({}, at, at + added - 1);
            m_rows.insert(at, added, {});
            std::copy_n(rows.begin() + at, added, m_rows.begin() + at);
            endInsertRows();
            at += added;
        }
    }
}

void JournalModel::reload() {
    const QScopedValueRollback changing(m_changing, true);
    beginResetModel();
    m_entries.clear();
    m_exhausted = false;
    readOlder();
    m_rows = folded();
    endResetModel();
}

void JournalModel::setRunOpen(int row, bool open) {
    const JournalRow& run = m_rows[row];
    const auto first = std::ranges::find(std::as_const(m_entries), run.entry.number, &JournalEntry::number);
    for (const JournalEntry& entry : std::ranges::subrange(first, first + run.runLength)) {
        if (open)
            m_unfolded.insert(entry.number);
        else
            m_unfolded.remove(entry.number);
    }
    showEntries();
}

std::optional<int> JournalModel::reveal(qint64 number) {
    // Every newer entry is read and laid out on the way.
    if (m_newest - number > limits::undoSteps)
        return std::nullopt;
    while (!m_exhausted && m_entries.last().number > number)
        readOlder();
    m_unfolded.insert(number);
    showEntries();
    const auto found = std::ranges::find_if(
        std::as_const(m_rows), [&](const JournalRow& row) { return !row.isRun() && row.entry.number == number; });
    return found == m_rows.cend() ? std::nullopt : std::optional(int(found - m_rows.cbegin()));
}

void JournalModel::setAbout(const QUuid& who) {
    if (std::exchange(m_about, who) != who)
        reload();
}

void JournalModel::setSearch(const QString& words) {
    if (const QString plain = words.simplified(); std::exchange(m_search, plain) != plain)
        reload();
}

bool JournalModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && !m_exhausted && !m_changing;
}

void JournalModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    readOlder();
    showEntries();
}

void JournalModel::follow(const Change& change, Cause cause) {
    const qint64 wasNewestDone = std::exchange(m_newestDone, m_document.newestEntry());
    // The journal cannot be read during a long write, and a change ends each.
    if (!m_failure.isEmpty()) {
        m_newest = read({.size = 1}).value(0).number;
        return reload();
    }
    const bool rewound = cause == Cause::Undo || cause == Cause::Redo;
    if (cause == Cause::Undo)
        markUndone(m_document.nextStep(Direction::Redo)->entry, wasNewestDone, true);
    else if (cause == Cause::Redo)
        markUndone(m_newestDone, m_newestDone, false);
    else
        takeNewest(m_about.isNull() || change.account.about.contains(m_about) || change.find(m_about));
    if (rewound || change.headline.deed == Deed::TakenBack)
        markTakenBack();
    showEntries();
}

void JournalModel::takeNewest(bool concernsUs) {
    const JournalEntry newest = read({.size = 1}).value(0);
    if (!m_failure.isEmpty())
        return;
    // An action adds an entry. Typing may also rewrite the newest, or drop it once the text is as it was.
    const qint64 wasNewest = std::exchange(m_newest, newest.number);
    if (newest.number <= wasNewest && !m_entries.isEmpty() && m_entries.first().number == wasNewest)
        m_entries.removeFirst();
    if (newest.number >= wasNewest && concernsUs && holdsWords(newest, m_search))
        m_entries.prepend(newest);
}

void JournalModel::markUndone(qint64 oldest, qint64 newest, bool undone) {
    for (JournalEntry& entry : m_entries)
        if (entry.number >= oldest && entry.number <= newest)
            entry.undone = undone;
}

void JournalModel::markTakenBack() {
    if (const auto takeBacks = m_document.takeBacks())
        for (JournalEntry& entry : m_entries)
            entry.takenBack = takeBacks->strikes(entry.number);
}

} // namespace scarbook
