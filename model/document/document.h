#pragma once

#include "model/store/store.h"

#include <QObject>
#include <QTimer>

namespace scarbook {

enum class Cause { Action, Typing, Undo, Redo };

/// When a burst of typing goes to disk.
enum class Save {
    AtOnce,   ///< a number, which others are computed from
    Shortly,  ///< prose
    WhenDone, ///< a name, which means nothing until it is whole
};

/// The open chronicle. Every change goes to disk first, and only then into memory and out as a signal.
class Document : public QObject {
    Q_OBJECT
public:
    static Result<std::unique_ptr<Document>> open(const QString& path, Access access = Access::Write);
    /// `open` in two halves, so that the slow one can run on another thread.
    struct Opened {
        std::unique_ptr<Store> store;
        Loaded loaded;
    };
    static Result<Opened> read(const QString& path, Access access);
    static Result<std::unique_ptr<Document>> adopt(Opened opened);
    ~Document() override; // NOLINT(bugprone-exception-escape): refusals are caught on the way

    const Chronicle& chronicle() const { return m_chronicle; }
    const Cast& cast() const { return m_chronicle.cast; }
    const Stage& stage() const { return m_chronicle.stage; }
    const QString& path() const { return m_store->path(); }
    /// The file's name without its ending.
    QString title() const;
    bool isWritable() const { return m_store->isWritable(); }
    /// A sentence for each character that is in the file but could not be read.
    const QStringList& unreadable() const { return m_unreadable; }

    /// Commits a preview as it is. Refuses one that was resolved before a later commit.
    Result<> commit(const Change& change);
    /// Resolves and commits, rolling any dice that the action leaves out.
    Result<Change> perform(const Action& action);
    Result<Change> perform(const Action& action, Dice& dice);
    /// The hand on the sheet. An edit that changes nothing is no step.
    Result<> edit(const Ids& who, const FieldValues& values);

    /// Typing: one undo step until the burst ends or anything else is done.
    void type(const QUuid& who, Field field, const FieldValue& value, Save save = Save::Shortly);
    /// Saves what is being typed, and ends the burst.
    void endTyping();
    bool isTyping(const QUuid& who, Field field) const;

    Result<Change> undo() { return rewind(Direction::Undo); }
    Result<Change> redo() { return rewind(Direction::Redo); }
    /// The headline of the step that would be undone or redone.
    std::optional<QString> next(Direction direction) const;
    /// The journal number of the newest step that is done; 0 without one.
    qint64 newestEntry() const { return m_store->done().empty() ? 0 : m_store->done().back().entry; }
    /// Whether that journal entry is done and recent enough for `takeBack` to try.
    bool remembers(qint64 entry) const;
    Result<Change> takeBack(qint64 entry);

    Result<QList<JournalEntry>> journal(const JournalPage& page = {}) const;
    /// The image for `Character::portrait`; empty without one.
    QByteArray portrait(const QString& hash) const;

    /// Whether the file at `path()` is still this chronicle.
    bool isIntact() const;
    /// Copies the whole file, with its journal and undo steps.
    Result<> saveCopy(const QString& path);
    /// Writes what is on screen as a new chronicle, without the journal. For when the file is beyond copying.
    Result<> rescueTo(const QString& path) const;
    /// From now on, reports through `fileFailed` as soon as the file is deleted or replaced.
    void watchFile();

    /// Runs its argument on another thread and waits for it, throwing whatever it throws.
    using Waiter = std::function<void(const std::function<void()>&)>;
    /// From now on, very large steps are read and written through `waiter`, which can keep a window alive.
    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }

signals:
    /// After every commit, undo and redo. `change.characters` are the rows touched.
    void changed(const scarbook::Change& change, scarbook::Cause cause);
    /// A write failed, or the file went away. Nothing has changed.
    void fileFailed(const QString& reason);
    /// The rules refused what `perform`, `edit`, `type`, `undo`, `redo` or `takeBack` was asked to do.
    void refused(const QString& reason);

private:
    struct Burst {
        QUuid who;
        Field field;
        std::optional<FieldValue> unsaved;
        std::optional<Character> original; ///< set once the burst has a step in the file
    };

    Document(std::unique_ptr<Store> store, Loaded loaded);

    void useStore(bool slow, const std::function<void()>& work);
    Result<> checkFile();
    Result<> land(const Change& change, Cause cause, const std::function<void()>& write);
    Result<Change> commitResolved(Result<Change> change);
    Result<Change> rewind(Direction direction);
    void saveTyping();
    Refusal announce(const QString& reason);

    std::unique_ptr<Store> m_store;
    Chronicle m_chronicle;
    QStringList m_unreadable;
    Dice m_dice;
    std::optional<Burst> m_burst;
    QTimer m_typingPause;
    Waiter m_waiter;
    bool m_storeLent = false; ///< to another thread, while this one still paints
};

} // namespace scarbook
