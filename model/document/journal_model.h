#pragma once

#include "model/document/document.h"

#include <QAbstractListModel>

namespace scarbook {

/// The journal, newest first, read a page at a time as a view asks for more.
class JournalModel : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr int pageSize = 25;

    explicit JournalModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

    const JournalEntry& entry(int row) const { return m_entries[row]; }
    bool canTakeBack(int row) const { return m_document.remembers(entry(row).number); }
    /// "Night 12, 23:00 · scene 31 · entry 45".
    static QString whenOf(const JournalEntry& entry);

    /// Keeps only the entries that concern one character; null keeps all.
    void setAbout(const QUuid& who);
    const QUuid& about() const { return m_about; }
    /// Why the last page could not be read; empty if it could.
    const QString& failure() const { return m_failure; }

private:
    QList<JournalEntry> read(const JournalPage& page);
    void reload();
    void follow(const Change& change, Cause cause);
    void takeNewest(bool concernsUs);
    void markUndone(qint64 number, bool undone);

    const Document& m_document;
    QList<JournalEntry> m_entries;
    QUuid m_about;
    QString m_failure;
    qint64 m_newest = 0;     ///< in the whole journal, whatever the filter
    qint64 m_newestDone = 0; ///< the entry that an undo would mark
    bool m_exhausted = false;
    bool m_changing = false; ///< a listener may ask for more in the middle of a change of rows
};

} // namespace scarbook
