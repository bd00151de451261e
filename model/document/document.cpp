#include "model/document/document.h"

#include "model/store/format.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QScopedValueRollback>

namespace scarbook {
namespace {

std::unique_ptr<ChronicleLock> lockCopy(const QString& path, const QString& original) {
    // QFileInfo takes any two files that do not exist for the same, and the original may have been deleted.
    const QFileInfo copy(path);
    if (copy.exists() ? copy == QFileInfo(original) : copy.absoluteFilePath() == original)
        refuse(Document::tr("That is this chronicle’s own file. Choose another name for the copy."));
    return lockChronicle(path);
}

} // namespace

Result<std::unique_ptr<Document>> Document::open(const QString& path, Access access) {
    return attempt([&] { return adopt(read(path, access).orRefuse()).orRefuse(); });
}

Result<Document::Opened> Document::read(const QString& path, Access access) {
    return attempt([&] {
        Opened opened;
        opened.store = std::make_unique<Store>(path, access, opened.loaded);
        opened.store->disconnect();
        return opened;
    });
}

Result<std::unique_ptr<Document>> Document::adopt(Opened opened) {
    return attempt([&] {
        opened.store->reconnect();
        return std::unique_ptr<Document>(new Document(std::move(opened.store), std::move(opened.loaded)));
    });
}

Document::Document(std::unique_ptr<Store> store, Loaded loaded)
    : m_store(std::move(store)), m_chronicle(std::move(loaded.chronicle)), m_unreadable(loaded.unreadable) {}

// NOLINTNEXTLINE(bugprone-exception-escape): refusals are caught on the way
Document::~Document() {
    blockSignals(true);
    m_waiter = {};
    m_line.finish();
}

QString Document::title() const {
    return QFileInfo(path()).completeBaseName();
}

Refusal Document::announce(const QString& reason) {
    emit refused(reason);
    return {reason};
}

bool Document::isSlowToWrite(const Change& change) {
    constexpr int usualRecord = 500;
    qint64 bytes = 0;
    for (const CharacterChange& one : change.characters) {
        const Character& character = one.either();
        bytes += usualRecord + character.notes.size() + character.storytellerNotes.size() + character.gear.size();
    }
    for (const QByteArray& image : change.portraits)
        bytes += image.size();
    // One character is always quick, and may be being typed on.
    return change.characters.size() > 1 && bytes > slowStepBytes;
}

Refusal Document::busyRefusal() {
    return {tr("The chronicle is being saved. Try again in a moment.")};
}

void Document::useStore(bool slow, const std::function<void()>& work) {
    if (!slow || !m_waiter)
        return work();
    m_store->checkUntouched();
    const QScopedValueRollback lent(m_storeLent, {{nextStep(Direction::Undo), nextStep(Direction::Redo)}});
    m_waiter([&] { m_store->borrow(work); });
}

Result<> Document::checkFile() {
    auto untouched = attempt([&] { m_store->checkUntouched(); });
    if (!untouched)
        emit fileFailed(untouched.reason(), Cause::Action);
    return untouched;
}

Result<> Document::land(const Change& change, Cause cause, const Actor& actor, const std::function<void()>& write) {
    auto written = attempt([&] { useStore(isSlowToWrite(change), write); });
    if (!written) {
        emit fileFailed(written.reason(), cause);
        return written;
    }
    applyChange(m_chronicle, change);
    emit changed(change, cause, actor);
    return written;
}

Result<> Document::append(const Change& change, const Actor& actor) {
    const Character* seated = cast().find(actor.seat);
    const Signature by{actor.seat, seated ? seated->name : QString()};
    return land(change, Cause::Action, actor,
                [&] { m_store->append(change, change.stage ? change.stage->after.clock : stage().clock, by); });
}

Result<QList<JournalEntry>> Document::journal(const JournalPage& page) const {
    if (m_storeLent)
        return busyRefusal();
    return attempt([&] { return m_store->journal(page); });
}

QByteArray Document::portrait(const QString& hash) const {
    const auto image = attempt([&] { return hash.isEmpty() || m_storeLent ? QByteArray() : m_store->portrait(hash); });
    return image ? *image : QByteArray();
}

bool Document::isIntact() const {
    return m_storeLent || attempt([&] { m_store->checkUntouched(); });
}

Result<> Document::saveCopy(const QString& path) {
    if (isBusy())
        return busyRefusal();
    endTyping();
    return attempt([&] {
        const auto lock = lockCopy(path, this->path());
        m_store->copyTo(path);
    });
}

Result<> Document::rescueTo(const QString& path) const {
    return attempt([&] {
        Portraits portraits;
        for (const Character& character : cast())
            if (const QByteArray image = portrait(character.portrait); !image.isEmpty())
                portraits.insert(character.portrait, image);
        const auto lock = lockCopy(path, this->path());
        createWhole(path, IfPresent::Replace,
                    [&](const QString& partial) { writeChronicle(partial, path, m_chronicle, portraits); });
    });
}

void Document::watchFile() {
    auto* watcher = new QFileSystemWatcher({path()}, this);
    // A program that saves by deleting and renaming leaves a short gap, which is no loss.
    auto* settled = new QTimer(watcher);
    settled->setSingleShot(true);
    settled->setInterval(std::chrono::milliseconds(200));
    connect(watcher, &QFileSystemWatcher::fileChanged, settled, qOverload<>(&QTimer::start));
    connect(settled, &QTimer::timeout, this, [this, watcher, settled] {
        if (isBusy())
            settled->start();
        else if (const auto untouched = attempt([&] { m_store->checkUntouched(); }); !untouched)
            emit fileLost(untouched.reason());
        else if (watcher->files().isEmpty())
            watcher->addPath(path());
    });
}

} // namespace scarbook
