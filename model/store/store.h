#pragma once

#include "model/history/step.h"
#include "model/store/journal.h"
#include "model/store/load.h"

#include <QDateTime>

class QLockFile;

namespace scarbook {

enum class Access { Read, Write };

/// An open chronicle file. Each write is one transaction, which is on disk when the function returns.
/// Every function throws a Refusal, after which neither the file nor this object has changed.
class Store {
public:
    /// Only a writer takes the lock. Puts what the file holds in `loaded`.
    Store(const QString& path, Access access, Loaded& loaded);
    ~Store();

    /// A connection belongs to the thread that made it, so a store that changes threads needs a new one.
    void disconnect();
    void reconnect();
    /// Lets this thread use the store for the length of `work`. No other may touch it meanwhile.
    void borrow(const std::function<void()>& work);

    const QString& path() const { return m_path; }
    bool isWritable() const { return m_lock != nullptr; }

    /// Writes the change as the newest step and journal entry, and drops what could have been redone.
    void append(const Change& change, const Clock& clock);
    /// Writes `change`, and puts `merged` in the place of the newest step, or nothing if it changes nothing.
    void amend(const Change& change, const Change& merged, const Clock& clock);
    /// Writes the change that undoes or redoes `next(direction)`.
    void rewind(const Change& change, Direction direction);
    void forgetUndo();

    struct Kept {
        qint64 entry = 0;
        qint64 bytes = 0;
        QString headline;
    };
    /// The step that would be undone or redone; null without one.
    const Kept* next(Direction direction) const;
    /// The steps that are done and still have their undo data, oldest first.
    std::span<const Kept> done() const { return {m_history.kept.data(), std::size_t(m_history.done)}; }
    Step step(const Kept& kept) const;

    QList<JournalEntry> journal(const JournalPage& page) const;
    QByteArray portrait(const QString& hash) const;

    /// Refuses if the file has been deleted or replaced since it was last written.
    void checkUntouched();
    /// Copies what this store has read and written, even if the file has since been deleted.
    void copyTo(const QString& path) const;

private:
    struct History {
        QList<Kept> kept;
        qsizetype done = 0;
    };

    void write(const std::function<void(History&)>& work);
    void checkSeal(const Database& database) const;
    QByteArray writeRecords(const Change& change);
    void addStep(History& history, const Account& account, const Clock& clock, const QByteArray& undoData);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    History m_history;
    QString m_seal; ///< changed by every write, so that any other writer or file shows
    QDateTime m_modified;
};

/// Takes a chronicle's lock, which also keeps it from being overwritten while it is open elsewhere.
std::unique_ptr<QLockFile> lockChronicle(const QString& path);

} // namespace scarbook
