#pragma once

#include "model/history/step.h"
#include "model/store/chronicle_lock.h"
#include "model/store/format.h"
#include "model/store/journal_rows.h"
#include "model/store/load.h"

#include <QDateTime>

namespace scarbook {

class RunningChecksum;

enum class Access { Read, Write };

/// An open chronicle file. Each write is one transaction, which is on disk when the function returns.
/// Every function throws a Refusal, after which neither the file nor this object has changed.
class Store {
public:
    /// Only a writer keeps the lock. Recovers from an interrupted save, and puts what the file holds in `loaded`.
    Store(const QString& path, Access access, Loaded& loaded, std::span<const Migration> steps = migrations());
    ~Store();

    /// A connection belongs to the thread that made it, so a store that changes threads needs a new one.
    void disconnect();
    void reconnect();
    /// Lets this thread use the store for the length of `work`. No other may touch it meanwhile.
    void borrow(const std::function<void()>& work);

    const QString& path() const { return m_path; }
    bool isWritable() const { return m_lock != nullptr; }

    /// Writes the change as the newest step and journal entry, and drops what could have been redone.
    void append(const Change& change, const Clock& clock, const Signature& by = {});
    /// Writes `change`, and puts `merged` in the place of the newest step, or nothing if it changes nothing.
    void amend(const Change& change, const Change& merged, const Clock& clock);
    /// Writes the change that undoes or redoes so many steps, from `next(direction)` on.
    void rewind(const Change& change, Direction direction, qsizetype steps = 1);
    void forgetUndo();

    struct Kept {
        qint64 entry = 0;
        qint64 bytes = 0;
        QString headline;
        Signature by;
        bool rolled = false;
    };
    /// The step that would be undone or redone; null without one.
    const Kept* next(Direction direction) const;
    /// The steps that are done and still have their undo data, oldest first.
    std::span<const Kept> done() const { return {m_history.kept.data(), std::size_t(m_history.done)}; }
    /// With `only`, it is good for nothing but a replay in that direction, and may take far less memory.
    Step step(const Kept& kept, std::optional<Direction> only = {}) const;

    QList<JournalEntry> journal(const JournalPage& page) const;
    TakeBacks takeBacks() const { return TakeBacks(*m_database); }
    QByteArray portrait(const QString& hash) const;

    /// Refuses if the file has been deleted, replaced or taken over since it was last written.
    void checkUntouched();
    /// Copies what this store has read and written, even if the file has since been deleted.
    void copyTo(const QString& path) const;

private:
    struct History {
        QList<Kept> kept;
        qsizetype done = 0;
    };

    std::unique_ptr<Database> connect() const;
    void write(const std::function<void(History&, RunningChecksum&)>& work);
    void checkSeal(const Database& database) const;
    /// Without `patches`, it encodes each as it goes.
    void writeRecords(RunningChecksum& checksum, const Change& change, const Step& step,
                      const QList<QByteArray>& patches = {});
    void addStep(History& history, const Change& change, const Clock& clock, const QByteArray& undoData,
                 const Signature& by = {});

    QString m_path;
    QString m_file; ///< the same, unless a reader has migrated or recovered a copy of its own
    std::unique_ptr<ChronicleLock> m_lock;
    std::unique_ptr<Database> m_database;
    History m_history;
    QString m_seal; ///< changed by every write, so that any other writer or file shows
    QDateTime m_modified;
    bool m_wroteLast = false; ///< if so, the file has a checksum
};

} // namespace scarbook
