#include "app/window/chronicle_files.h"

#include "app/window/preferences.h"
#include "app/window/question.h"
#include "app/window/restore_dialog.h"
#include "model/document/new_chronicle.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/progress.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QUrl>

namespace scarbook {
namespace {

/// Empty until the user has a chronicle of their own.
QString chronicleFolder() {
    const QString last = preferences::recentChronicles().value(0);
    return last.isEmpty() || last == preferences::samplePath() ? QString() : QFileInfo(last).absolutePath();
}

QString chronicleFilter() {
    return ChronicleFiles::tr("Chronicles (*.scarbook)");
}

} // namespace

ChronicleFiles::ChronicleFiles(QWidget* window, Banner* banner) : m_window(window), m_banner(banner) {
    m_backups.setMaxThreadCount(1);
}

bool ChronicleFiles::isSample() const {
    return m_document && m_document->path() == preferences::samplePath();
}

void ChronicleFiles::start(FirstChronicle first) {
    Rulebook::generalRules(); // every sheet asks for these, and a large chronicle leaves time for it
    if (first.reading)
        openWith(first.path, [&] { return first.reading->outcome.get(); });
    else
        openSample();
    if (!m_document)
        emit opened();
}

void ChronicleFiles::openSample() {
    const QString path = preferences::samplePath();
    const bool fresh = !QFileInfo::exists(path);
    if (fresh) {
        QFileInfo(path).dir().mkpath(".");
        if (const auto created = createChronicle(path, Contents::Sample); !created)
            return tellUnopened(path, created.reason());
    }
    open(path);
    if (fresh && isSample())
        m_banner->tell(Banner::Tone::Notice, tr("This sample is your own copy. Try anything: it can all be undone."),
                       {{tr("Start an empty chronicle…"), "startEmpty", [this] { chooseNew(); }}});
}

Result<std::unique_ptr<Document>> ChronicleFiles::load(const Read& read) {
    return attempt([&] {
        std::optional<Document::Opened> opened;
        const auto work = [&](const ReportProgress& /*report*/) { opened = read().orRefuse(); };
        runWithProgress(m_window, tr("Opening the chronicle…"), work, Cancellable::No);
        m_recovery = opened->loaded.recovery;
        return Document::adopt(std::move(*opened)).orRefuse();
    });
}

Result<std::unique_ptr<Document>> ChronicleFiles::loadReadOnly(const QString& path) {
    return load([&] { return Document::read(path, Access::Read); });
}

void ChronicleFiles::open(const QString& path) {
    if (m_document && m_document->isBusy())
        return m_document->whenIdle(this, [this, path] { open(path); });
    // Its own lock would refuse a chronicle that is opened again.
    if (m_document && QFileInfo(m_document->path()) == QFileInfo(path))
        adopt(nullptr);
    openWith(path, [&] { return Document::read(path, Access::Write); });
}

void ChronicleFiles::openWith(const QString& path, const Read& forWriting) {
    auto writable = load(forWriting);
    if (writable)
        adopt(std::move(*writable));
    else if (loadReadOnly(path))
        offerReadOnly(path, writable.reason());
    else
        tellUnopened(path, writable.reason());
}

void ChronicleFiles::adopt(std::unique_ptr<Document> document) {
    if (m_document)
        emit closing();
    m_document = std::move(document);
    m_banner->hide();
    emit opened();
    if (!m_document)
        return;
    preferences::rememberChronicle(m_document->path());
    connect(m_document.get(), &Document::fileFailed, this, &ChronicleFiles::tellFileFailed);
    connect(m_document.get(), &Document::fileLost, this, &ChronicleFiles::tellFileLost);
    m_document->setWaiter([this](const std::function<void()>& work) {
        runWithProgress(
            m_window, tr("Saving…"), [&](const ReportProgress& /*report*/) { work(); }, Cancellable::No);
    });
    if (m_document->isWritable())
        m_document->watchFile();

    // Soon after the first paint, and then again in case the night goes on into another day.
    auto* backupTimer = new QTimer(m_document.get());
    backupTimer->start(std::chrono::seconds(1));
    connect(backupTimer, &QTimer::timeout, this, [this, backupTimer] {
        backupTimer->setInterval(std::chrono::hours(1));
        backUp();
    });

    if (!m_recovery.note.isEmpty())
        tellRecovery(m_recovery);
    if (const QStringList& unreadable = m_document->unreadable(); !unreadable.isEmpty())
        m_banner->tell(Banner::Tone::Trouble,
                       fill(tr("%n character(s) could not be read, and (stays|stay) in the file untouched.\n%1",
                               nullptr, int(unreadable.size())),
                            unreadable.mid(0, 3).join(u'\n')),
                       {{tr("Restore from Backup…"), "offerBackup", [this] { chooseBackup(m_document->path()); }}});
}

void ChronicleFiles::tellRecovery(const Recovery& recovery) {
    QList<Banner::Offer> offers;
    if (!recovery.keptIn.isEmpty())
        offers.append({tr("Show the Folder"), "showKept",
                       [folder = recovery.keptIn] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }});
    m_banner->tell(Banner::Tone::Notice, recovery.note, offers);
}

void ChronicleFiles::backUp() {
    m_backups.start([this, path = m_document->path()] {
        const auto backedUp = backUpDaily(path);
        if (backedUp || !QFileInfo::exists(path))
            return;
        QMetaObject::invokeMethod(this, [this, reason = backedUp.reason()] {
            if (m_banner->isHidden())
                m_banner->tell(Banner::Tone::Trouble, fill(tr("Today’s backup was not made. %1"), reason));
        });
    });
}

Banner::Offer ChronicleFiles::copyOffer() {
    return {tr("Go On in a Copy…"), "goOnInCopy", [this] { goOnInCopy(); }};
}

void ChronicleFiles::offerReadOnly(const QString& path, const QString& reason) {
    const auto openReadOnly = [this, path] {
        auto readable = loadReadOnly(path);
        if (!readable)
            return tellUnopened(path, readable.reason());
        adopt(std::move(*readable));
        const QString text = tr("This chronicle is open read-only: you can look, print and export.");
        m_banner->tell(Banner::Tone::Notice, QStringList{text, m_recovery.note}.join(u'\n').trimmed(),
                       {copyOffer(), {tr("Try to Open for Writing"), "reopen", [this, path] { open(path); }}});
    };
    QList<Banner::Offer> offers{{tr("Open Read-Only"), "readOnly", openReadOnly}};
    if (canTakeOverLock(path))
        offers.append({tr("Take It Over"), "takeOver", [this, path] { takeOver(path); }});
    askWhatNext(m_window, tr("Cannot Change This Chronicle"), reason, offers);
}

void ChronicleFiles::takeOver(const QString& path) {
    if (const auto taken = takeOverLock(path); !taken)
        return showMessage(m_window, tr("Cannot Change This Chronicle"), taken.reason());
    open(path);
}

void ChronicleFiles::tellUnopened(const QString& path, const QString& reason) {
    QList<Banner::Offer> offers;
    if (!backupsOf(path).isEmpty())
        offers.append({tr("Restore from Backup…"), "offerBackup", [this, path] { chooseBackup(path); }});
    m_banner->tell(Banner::Tone::Trouble, reason, offers);
}

QList<Banner::Offer> ChronicleFiles::waysOn() {
    const QString path = m_document->path();
    if (QFileInfo::exists(path))
        return {copyOffer(), {tr("Open the File Again"), "reopen", [this, path] { open(path); }}};
    return {copyOffer(), {tr("Find the File…"), "findFile", [this] { chooseOpen(); }}};
}

void ChronicleFiles::tellFileLost(const QString& reason) {
    // A write may have found that out first, and then something was not saved.
    if (m_banner->text().startsWith(reason))
        return;
    m_failure = fill(tr("%1 Every action until then was saved in it, but no more can be."), reason);
    m_banner->tell(Banner::Tone::Trouble, m_failure, waysOn());
    if (!m_failureBox || m_failureBox->isHidden())
        m_failureBox = interrupt(m_window, tr("The File Is Gone or Replaced"), m_failure, waysOn());
}

void ChronicleFiles::tellFileFailed(const QString& reason, Cause cause) {
    const QString text = fill(
        tr("%1 The screen shows what was saved. Text typed since then stays there until it can be saved."), reason);
    // Unsaved text is tried again and again, which must not replace a button under the pointer.
    const QList<Banner::Offer> offers = waysOn();
    if (m_banner->text() != text)
        m_banner->tell(Banner::Tone::Trouble, text, offers);
    m_failure = text;
    // Keys are lost while a dialog comes up, so someone who is typing gets only the banner.
    if (cause != Cause::Typing && (!m_failureBox || m_failureBox->isHidden()))
        m_failureBox = interrupt(m_window, tr("Not Saved"), text, offers);
}

void ChronicleFiles::forgetFailure() {
    if (!m_failure.isEmpty() && m_banner->text() == m_failure)
        m_banner->hide();
    m_failure.clear();
}

void ChronicleFiles::askForPath(const QString& title, const QString& name,
                                const std::function<void(const QString&)>& use) {
    chooseFileToSave(m_window, title, chronicleFilter(), suggestPath(chronicleFolder(), name, "scarbook"), use);
}

void ChronicleFiles::chooseNew(const std::function<void()>& then) {
    askForPath(tr("New Chronicle"), tr("My chronicle"), [this, then](const QString& path) {
        if (const auto created = createChronicle(path, Contents::Empty, IfPresent::Replace); !created)
            return showMessage(m_window, tr("New Chronicle"), created.reason());
        open(path);
        if (then && m_document)
            then();
    });
}

void ChronicleFiles::offerOwnChronicle(const std::function<void()>& add) {
    if (!isSample() || preferences::addsToSample())
        return add();
    const auto stay = [add] {
        preferences::rememberAddingToSample();
        add();
    };
    askWhatNext(m_window, tr("A Chronicle of Your Own"),
                tr("This is the sample chronicle. Would you like a chronicle of your own for your characters?"),
                {{tr("Start My Own…"), "startOwn", [this, add] { chooseNew(add); }},
                 {tr("Add to the Sample"), "addToSample", stay}});
}

void ChronicleFiles::chooseOpen() {
    chooseFileToOpen(m_window, tr("Open Chronicle"), chronicleFilter(), chronicleFolder(),
                     [this](const QString& path) { open(path); });
}

bool ChronicleFiles::copy(const QString& from, const QString& to) {
    const auto copied = attempt([&] {
        if (QFileInfo(from) == QFileInfo(to))
            refuse(tr("That is the chronicle’s own file. Choose another name for the copy."));
        const auto lock = lockChronicle(to);
        const auto work = [&](const ReportProgress& /*report*/) { copyChronicle(from, to).orRefuse(); };
        runWithProgress(m_window, tr("Copying the chronicle…"), work, Cancellable::No);
    });
    if (!copied)
        showMessage(m_window, tr("No Copy Was Made"), copied.reason());
    return bool(copied);
}

void ChronicleFiles::chooseCopy() {
    m_document->endTyping();
    if (!m_document->isIntact())
        return goOnInCopy();
    askForPath(tr("Save a Copy"), fill(tr("%1 copy"), m_document->title()),
               [this](const QString& path) { copy(m_document->path(), path); });
}

void ChronicleFiles::goOnInCopy() {
    askForPath(tr("Go On in a Copy"), fill(tr("%1 copy"), m_document->title()), [this](const QString& path) {
        if (m_document->isIntact()) {
            if (copy(m_document->path(), path))
                open(path);
            return;
        }
        // Only the open connection, or at worst the screen, still has the chronicle.
        const bool whole = bool(m_document->saveCopy(path));
        if (const auto rescued = whole ? Result<>(std::monostate()) : m_document->rescueTo(path); !rescued)
            return showMessage(m_window, tr("No Copy Was Made"), rescued.reason());
        open(path);
        if (!whole)
            m_banner->tell(Banner::Tone::Notice, tr("The copy has every character and the clock. The journal and the "
                                                    "undo steps were only in the lost file; a backup may have them."));
    });
}

void ChronicleFiles::chooseBackup(const QString& ofChronicle) {
    openRestoreDialog(ofChronicle, m_window, [this](const Backup& backup) {
        askForPath(tr("Restore as a Copy"), fill("%1 %2", backup.chronicle, backup.day.toString(Qt::ISODate)),
                   [this, backup](const QString& path) {
                       if (copy(backup.path, path))
                           open(path);
                   });
    });
}

} // namespace scarbook
