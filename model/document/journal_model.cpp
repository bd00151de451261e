#include "model/document/journal_model.h"

#include <QScopedValueRollback>

namespace scarbook {

JournalModel::JournalModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_newestDone(document.newestEntry()) {
    reload();
    m_newest = m_entries.value(0).number;
    connect(&document, &Document::changed, this, &JournalModel::follow);
}

int JournalModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_entries.size());
}

QString JournalModel::whenOf(const JournalEntry& entry) {
    return fill(tr("%1 · scene %2 · entry %3"), entry.clock.text(), entry.clock.scene, entry.number);
}

QVariant JournalModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const JournalEntry& shown = entry(index.row());
    const QString headline = shown.undone ? fill(Words::tr("%1 (undone)"), shown.headline) : shown.headline;
    if (role == Qt::DisplayRole)
        return headline;
    if (role == Qt::AccessibleTextRole)
        return (QStringList{headline} + shown.steps + QStringList{whenOf(shown)}).join(u'\n');
    return {};
}

QList<JournalEntry> JournalModel::read(const JournalPage& page) {
    auto entries = m_document.journal(page);
    m_failure = entries.reason();
    return entries ? std::move(*entries) : QList<JournalEntry>();
}

void JournalModel::reload() {
    const QScopedValueRollback changing(m_changing, true);
    beginResetModel();
    m_entries = read({.about = m_about, .size = pageSize});
    m_exhausted = m_entries.size() < pageSize;
    endResetModel();
}

void JournalModel::setAbout(const QUuid& who) {
    if (std::exchange(m_about, who) != who)
        reload();
}

bool JournalModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && !m_exhausted && !m_changing;
}

void JournalModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    const QScopedValueRollback changing(m_changing, true);
    const QList<JournalEntry> older = read({.about = m_about, .before = m_entries.last().number, .size = pageSize});
    m_exhausted = older.size() < pageSize;
    if (older.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(older.size()) - 1);
    m_entries += older;
    endInsertRows();
}

void JournalModel::follow(const Change& change, Cause cause) {
    const QScopedValueRollback changing(m_changing, true);
    const qint64 wasNewestDone = std::exchange(m_newestDone, m_document.newestEntry());
    // The journal cannot be read during a long write, and a change ends each.
    if (!m_failure.isEmpty()) {
        m_newest = read({.size = 1}).value(0).number;
        reload();
    } else if (cause == Cause::Undo)
        markUndone(wasNewestDone, true);
    else if (cause == Cause::Redo)
        markUndone(m_newestDone, false);
    else
        takeNewest(m_about.isNull() || change.account.about.contains(m_about) || change.find(m_about));
}

void JournalModel::takeNewest(bool concernsUs) {
    const JournalEntry newest = read({.size = 1}).value(0);
    if (!m_failure.isEmpty())
        return;
    const qint64 wasNewest = std::exchange(m_newest, newest.number);
    // An action adds an entry. Typing may also rewrite the newest, or drop it once the text is as it was.
    if (newest.number > wasNewest && concernsUs) {
        beginInsertRows({}, 0, 0);
        m_entries.prepend(newest);
        endInsertRows();
    } else if (m_entries.value(0).number > newest.number) {
        beginRemoveRows({}, 0, 0);
        m_entries.removeFirst();
        endRemoveRows();
    } else if (!m_entries.isEmpty() && m_entries.first().number == newest.number) {
        m_entries.first() = newest;
        emit dataChanged(index(0), index(0));
    }
}

void JournalModel::markUndone(qint64 number, bool undone) {
    const auto found = std::ranges::lower_bound(m_entries, number, std::greater(), &JournalEntry::number);
    if (found == m_entries.end() || found->number != number)
        return;
    found->undone = undone;
    const QModelIndex changed = index(int(found - m_entries.begin()));
    emit dataChanged(changed, changed);
}

} // namespace scarbook
