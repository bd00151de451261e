#pragma once

#include "model/document/document.h"

#include <QAbstractListModel>

namespace scarbook {

/// An entry, or the line that stands for a run of sheet edits or of turns.
struct JournalRow {
    JournalEntry entry; ///< of a run, the newest
    int runLength = 0;  ///< 0 for an entry
    QString summary;    ///< of a run
    bool open = false;  ///< a run whose entries follow it
    bool inRun = false;

    bool isRun() const { return runLength > 0; }
    bool operator==(const JournalRow&) const = default;
};

/// The journal, newest first, read a page at a time as a view asks for more.
class JournalModel : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr int pageSize = 6;

    explicit JournalModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

    const JournalRow& row(int row) const { return m_rows[row]; }
    const JournalEntry& entry(int row) const { return m_rows[row].entry; }
    std::optional<Refusal> whyNotTakeBack(int row) const;
    std::optional<Refusal> whyNotUndoTo(int row) const;
    /// "Night 12, 23:00 · scene 31 · entry 45".
    static QString whenOf(const JournalEntry& entry);

    /// Shows or hides the entries of the run at `row`.
    void setRunOpen(int row, bool open);
    /// The row of an entry, which it reads back to and unfolds. None for one that is filtered out or very old.
    std::optional<int> reveal(qint64 number);
    /// Keeps only the entries that concern one character; null keeps all.
    void setAbout(const QUuid& who);
    const QUuid& about() const { return m_about; }
    /// Keeps only the entries that hold every word, and folds none of them.
    void setSearch(const QString& words);
    const QString& search() const { return m_search; }
    /// Why the last page could not be read; empty if it could.
    const QString& failure() const { return m_failure; }

private:
    QList<JournalEntry> read(const JournalPage& page);
    void readOlder();
    void reload();
    void follow(const Change& change, Cause cause);
    void takeNewest(bool concernsUs);
    void markUndone(qint64 oldest, qint64 newest, bool undone);
    void markTakenBack();
    QList<JournalRow> folded() const;
    void showEntries();

    const Document& m_document;
    QList<JournalEntry> m_entries;
    QList<JournalRow> m_rows;
    QSet<qint64> m_unfolded; ///< a run is open if it holds any of these entries
    QUuid m_about;
    QString m_search;
    QString m_failure;
    qint64 m_newest = 0;     ///< in the whole journal, whatever the filter
    qint64 m_newestDone = 0; ///< the entry that an undo would mark
    bool m_exhausted = false;
    bool m_changing = false; ///< a listener may ask for more in the middle of a change of rows
};

} // namespace scarbook
