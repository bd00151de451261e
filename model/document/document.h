#pragma once

#include "model/document/actor.h"
#include "model/document/line.h"
#include "model/document/played_rolls.h"
#include "model/store/store.h"

#include <QObject>
#include <QTimer>

namespace scarbook {

enum class Cause { Action, Typing, Undo, Redo };

/// A field's value as it stands in a burst of typing.
struct Typed {
    enum class Outcome { Saved, Refused, NotWritten };

    QUuid who;
    Field field;
    FieldValue value;
    QUuid burst;

    bool isIn(const QUuid& character, Field theirField) const { return who == character && field == theirField; }
    bool operator==(const Typed&) const = default;
};

/// A step that could be undone or redone.
struct NextStep {
    qint64 entry = 0;
    QString headline;
    Actor actor;
    QString actorName;   ///< of the seat's character, at the time; empty for the storyteller
    bool rolled = false; ///< dice fell in it, Scarbook's or the table's
};

/// The open chronicle. Every change goes to disk first, and only then into memory and out as a signal.
///
/// It takes one action at a time, in the order of arrival. `perform`, `edit`, `undo`, `undoTo`, `redo` and `takeBack`
/// are the storyteller's, and return once the change is on disk. Called while the document is busy, as from a slot of
/// `changed` or a timer during a long write, they join the line instead, and return a refusal that says so.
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

    /// Commits a preview as it is. Refuses one that was resolved before a later commit, so it never waits in line.
    Result<> commit(const Change& change);
    /// Resolves and commits, rolling any dice that the action leaves out.
    Result<Change> perform(const Action& action);
    Result<Change> perform(const Action& action, Dice& dice);
    /// The hand on the sheet. An edit that changes nothing is no step.
    Result<> edit(const Ids& who, const FieldValues& values);

    PlayedRolls& playedRolls() { return m_playedRolls; }

    using Reply = std::function<void(const Result<Change>&)>;
    using Resolver = std::function<Result<Change>(const Chronicle&)>;
    /// Puts anyone's action in line, and returns at once. `resolver` gets the chronicle as its turn finds it, and an
    /// edit that changes nothing is no step. `reply` is called exactly once, never from inside this call: when the
    /// change is on disk, or is refused.
    void submit(const Actor& actor, const Resolver& resolver, const Reply& reply);
    /// Puts in line the undoing of that entry, which is refused unless it is then the newest.
    void submitUndo(const Actor& actor, qint64 entry, const Reply& reply);

    /// Saves what is typed, now or in its turn. It takes the place of its burst's step while that is the newest.
    void saveTyped(const Typed& typed, const std::function<void(Typed::Outcome)>& reply);
    /// Has the window hand in what is being typed. Each of the storyteller's actions does this first.
    void endTyping();

    /// Whether an action has its turn, or the line is held. A busy document must not be deleted.
    bool isBusy() const { return m_line.isHeld(); }
    /// Calls `work` from the event loop, once the document is not busy.
    void whenIdle(QObject* context, const std::function<void()>& work);
    /// Keeps actions waiting, for work that reads the chronicle on another thread.
    Line::Hold hold() { return Line::Hold(m_line); }

    Result<Change> undo();
    /// Undoes every step after that entry, in one write and one `changed`.
    Result<Change> undoTo(qint64 entry);
    /// Why `undoTo` would refuse; none if it would not.
    std::optional<Refusal> whyNotUndoTo(qint64 entry) const;
    Result<Change> redo();
    std::optional<NextStep> nextStep(Direction direction) const;
    /// The headline of the step that would be undone or redone.
    std::optional<QString> next(Direction direction) const;
    /// The journal number of the newest step that is done; 0 without one.
    qint64 newestEntry() const;
    /// Whether that journal entry is done and recent enough for `takeBack` to try.
    bool remembers(qint64 entry) const;
    Result<Change> takeBack(qint64 entry);
    Result<TakeBacks> takeBacks() const;

    Result<QList<JournalEntry>> journal(const JournalPage& page = {}) const;
    /// The image for `Character::portrait`; empty without one.
    QByteArray portrait(const QString& hash) const;

    /// Whether the file at `path()` is still this chronicle.
    bool isIntact() const;
    /// Copies the whole file, with its journal and undo steps.
    Result<> saveCopy(const QString& path);
    /// Writes what is on screen as a new chronicle, without the journal. For when the file is beyond copying.
    Result<> rescueTo(const QString& path) const;
    /// From now on, reports through `fileLost` as soon as the file is moved, deleted or replaced.
    void watchFile();

    /// Runs its argument on another thread and waits for it, throwing whatever it throws.
    using Waiter = std::function<void(const std::function<void()>&)>;
    /// From now on, very large steps are read and written through `waiter`, which can keep a window alive.
    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }

signals:
    /// After every commit, undo and redo. `change.characters` are the rows touched.
    void changed(const scarbook::Change& change, scarbook::Cause cause, const scarbook::Actor& actor);
    /// A write failed, or found the file gone. Nothing has changed.
    void fileFailed(const QString& reason, scarbook::Cause cause);
    /// The file went away between writes, so everything until then was saved in it.
    void fileLost(const QString& reason);
    /// The rules refused something of the storyteller's. Anyone else hears of it only in their reply.
    void refused(const QString& reason);
    /// See `endTyping`.
    void typingWanted();

private:
    /// The newest step, while it is a burst of typing.
    struct Growing {
        QUuid burst;
        Character original;
        qint64 revision = 0;
    };
    /// What the store would answer, for while it is lent to another thread and this one still paints.
    struct Lent {
        std::optional<NextStep> undo;
        std::optional<NextStep> redo;
    };

    /// Steps of fewer bytes are written in far less than half a second.
    static constexpr qint64 slowStepBytes = limits::megabyte;

    Document(std::unique_ptr<Store> store, Loaded loaded);

    template <typename Work, typename... Inputs>
    auto inTurn(const Work& work, Inputs&... inputs);
    void useStore(bool slow, const std::function<void()>& work);
    Result<> checkFile();
    Result<> land(const Change& change, Cause cause, const Actor& actor, const std::function<void()>& write);
    Result<> append(const Change& change, const Actor& actor = {});
    Result<Change> commitResolved(Result<Change> change, const Actor& actor = {});
    Result<Change> rewind(Direction direction, const Actor& actor = {});
    Result<Change> rewindTo(qint64 entry);
    Result<Change> landRewound(Result<Change> change, Direction direction, std::span<const Store::Kept> steps,
                               const Actor& actor = {});
    Result<Change> resolveTakeBack(qint64 entry);
    Typed::Outcome writeTyped(const Typed& typed);
    static Refusal busyRefusal();
    static bool isSlowToWrite(const Change& change);
    Refusal announce(const QString& reason);

    std::unique_ptr<Store> m_store;
    Chronicle m_chronicle;
    QStringList m_unreadable;
    Dice m_dice;
    PlayedRolls m_playedRolls;
    Line m_line;
    std::optional<Growing> m_growing;
    Waiter m_waiter;
    std::optional<Lent> m_storeLent;
};

} // namespace scarbook
