#pragma once

#include "model/change/change.h"
#include "model/store/journal.h"

#include <QMap>
#include <QSet>

// The table `journal`. Each function throws a Refusal.
namespace scarbook {

class Database;

/// Returns the new entry's number.
qint64 addJournalRow(const Database& database, const Change& change, const Clock& clock, const Signature& by);
/// One page of the journal, newest first.
QList<JournalEntry> readJournal(const Database& database, const JournalPage& page);

/// The Take Backs that are not undone. One that has itself been taken back has no force.
class TakeBacks {
public:
    explicit TakeBacks(const Database& database);

    bool strikes(qint64 entry) const { return m_struck.contains(entry); }
    /// Whether `entry` is struck already, or taking it back would renew a Take Back of one that is.
    bool wouldStrikeTwice(qint64 entry) const;

private:
    QMap<qint64, qint64> m_targets;
    QSet<qint64> m_struck;
};

} // namespace scarbook
