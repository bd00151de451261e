#include "model/store/recovery.h"

#include "model/store/backups.h"
#include "model/store/checksum.h"
#include "model/store/folders.h"
#include "model/store/format.h"
#include "model/store/whole_file.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QtEndian>

// Files are read here without SQLite. That is safe only because no connection of ours locks a file that has a leftover
// journal, so there is no lock to lose.
namespace scarbook {
namespace {

void copyBytes(const QString& from, const QString& to) {
    QFile source(from);
    WholeFile copy(to);
    if (source.open(QIODevice::ReadOnly))
        for (QByteArray chunk; !(chunk = source.read(limits::megabyte)).isEmpty();)
            copy.write(chunk);
    if (source.error() != QFile::NoError)
        refuse(fill(Words::tr("%1 cannot be read: %2."), QDir::toNativeSeparators(from), source.errorString()));
    copy.commit();
}

/// SQLite counts a file's transactions in its header.
quint32 changeCounter(const QString& path) {
    constexpr int counterAt = 24;
    quint32_be counter(0);
    if (QFile file(path); file.open(QIODevice::ReadOnly) && file.seek(counterAt))
        file.read(reinterpret_cast<char*>(&counter), sizeof counter);
    return counter;
}

/// Unlike the quick check of every opening, this compares the indexes with their tables.
void checkThoroughly(const Database& database, const QString& path) {
    checkWhole(database, path);
    if (const QString verdict = database.value("PRAGMA integrity_check(1)").toString(); verdict != "ok")
        refuseDamaged(path, verdict.section(u'\n', -1));
}

void playJournal(const QString& file, const QString& shownAs) {
    Database(file, shownAs, Database::Mode::Recover).run("PRAGMA schema_version");
}

/// A private copy with the journal played into it, if the file needs that; none if it is better off without.
std::optional<QString> rehearseRollback(const QString& path) {
    const Result<bool> checksummed = attempt([&] {
        const Database alone(path, {}, Database::Mode::AsItLies);
        checkThoroughly(alone, path);
        return hasChecksum(alone);
    });
    // The save had not begun, or had all but ended; or this is another file, put here since.
    if (checksummed && *checksummed)
        return std::nullopt;

    const QString trial = privateFilePath();
    auto cleanUp = qScopeGuard([&] {
        QFile::remove(trial);
        QFile::remove(trial + "-journal");
    });
    copyBytes(path, trial);
    copyBytes(journalOf(path), trial + "-journal");
    const bool mended = bool(attempt([&] {
        playJournal(trial, path);
        checkThoroughly(Database(trial, path, Database::Mode::Read), path);
    }));
    if (!checksummed && !mended)
        refuseDamaged(path, Words::tr("the “-journal” beside it does not mend it"));
    // Without a checksum a file may only seem whole. Its own journal takes it back by one transaction at most.
    if (checksummed && (!mended || changeCounter(path) - changeCounter(trial) > 1))
        return std::nullopt;
    cleanUp.dismiss();
    return trial;
}

enum class Evidence { Journal, FileAndJournal };

/// Returns the folder that it is kept in.
QString keepEvidence(const QString& path, Evidence evidence) {
    QDir all(recoveryFolder(path));
    if (!all.mkpath(".") || isReadOnlyFolder(all.path()))
        all.setPath(QFileInfo(path).absoluteFilePath() + "-recovered");
    QDir folder(all.filePath(QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd'T'HHmmss.zzz'Z'")));
    const QStringList earlier = all.entryList({"*T*Z"}, QDir::Dirs, QDir::Name | QDir::Reversed);
    // A long name is cut, since Windows allows a whole path only 260 characters.
    const QString kept = folder.filePath(excerpt(QFileInfo(path).completeBaseName()) + ".scarbook");
    const auto copied = attempt([&] {
        folder.mkpath(".");
        // Under a name that SQLite does not look for, so that looking at the kept file cannot change it.
        copyBytes(journalOf(path), kept + "-journal.kept");
        if (evidence == Evidence::FileAndJournal)
            copyBytes(path, kept);
    });
    if (!copied) {
        folder.removeRecursively();
        refuse(fill(Words::tr("A save to %1 was interrupted, and it cannot be mended until a copy has been kept. %2"),
                    QDir::toNativeSeparators(path), copied.reason()));
    }
    for (const QString& name : earlier.mid(recoveriesKept - 1))
        QDir(all.filePath(name)).removeRecursively();
    return folder.path();
}

QString keepAndRemoveJournal(const QString& path) {
    QString folder = keepEvidence(path, Evidence::Journal);
    if (QFile journal(journalOf(path)); !journal.remove())
        refuse(fill(Words::tr("%1 cannot be removed: %2."), QDir::toNativeSeparators(journal.fileName()),
                    journal.errorString()));
    return folder;
}

} // namespace

Recovery recoverInPlace(const QString& path) {
    if (!Database::hasLeftoverJournal(path))
        return {path};
    const QString shown = QDir::toNativeSeparators(path);
    const auto trial = rehearseRollback(path);
    if (!trial) {
        const QString folder = keepAndRemoveJournal(path);
        return {path,
                fill(Words::tr("%1 is whole, so the “-journal” that an interrupted save left beside it was not used. "
                               "That is kept in %2."),
                     shown, QDir::toNativeSeparators(folder)),
                folder};
    }
    QFile::remove(*trial);
    const QString folder = keepEvidence(path, Evidence::FileAndJournal);
    playJournal(path, path);
    return {path,
            fill(Words::tr("A save to %1 was interrupted, so it is as it was before that one action. The files as "
                           "they were found are kept in %2."),
                 shown, QDir::toNativeSeparators(folder)),
            folder};
}

Recovery recoverInCopy(const QString& path) {
    if (!Database::hasLeftoverJournal(path))
        return {path};
    const auto trial = rehearseRollback(path);
    const QString copy = trial ? *trial : privateFilePath();
    if (!trial)
        copyBytes(path, copy);
    return {copy, fill(Words::tr("A save to %1 was interrupted. It is shown as it was last whole, and the file has "
                                 "been left as it is."),
                       QDir::toNativeSeparators(path))};
}

void setJournalAside(const QString& path) {
    if (QFileInfo::exists(journalOf(path)))
        keepAndRemoveJournal(path);
}

QString privateFilePath() {
    static const QTemporaryDir folder;
    if (!folder.isValid())
        refuse(folder.errorString());
    return folder.filePath(QUuid::createUuid().toString(QUuid::Id128));
}

} // namespace scarbook
