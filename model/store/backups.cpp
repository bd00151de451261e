#include "model/store/backups.h"

#include "model/store/database.h"
#include "model/store/folders.h"
#include "model/store/format.h"
#include "model/store/recovery.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace scarbook {
namespace {

constexpr int pathHashLength = 8;
constexpr int isoDateLength = 10;

/// Named for the chronicle, and told apart from its namesakes by a hash of where it is.
QDir backupFolder(const QString& chroniclePath) {
    const QFileInfo file(chroniclePath);
    const QByteArray hash = QCryptographicHash::hash(file.absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    const QString name = fill("%1-%2", file.completeBaseName().left(60), QString(hash.toHex().first(pathHashLength)));
    return {QDir(backupRoot()).filePath(name)};
}

QString newBackupPath(const QString& chroniclePath, const QString& name) {
    const QDir folder = backupFolder(chroniclePath);
    folder.mkpath(".");
    return folder.filePath(name + ".scarbook");
}

} // namespace

QString backupRoot() {
    return userFolder().filePath("backups");
}

QString recoveryFolder(const QString& chroniclePath) {
    return QDir::cleanPath(backupRoot() + "/../recovered/" + backupFolder(chroniclePath).dirName());
}

QList<Backup> backupsOf(const QString& chroniclePath) {
    QList<Backup> backups;
    QDirIterator files(chroniclePath.isEmpty() ? backupRoot() : backupFolder(chroniclePath).path(), {"*.scarbook"},
                       QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = file.completeBaseName();
        const QDate day = QDate::fromString(name.left(isoDateLength), Qt::ISODate);
        if (day.isValid())
            backups.append(
                {file.filePath(), file.dir().dirName().section(u'-', 0, -2), day, name.size() > isoDateLength});
    }
    std::ranges::sort(backups, std::greater(), [](const Backup& backup) { return std::pair(backup.day, backup.path); });
    return backups;
}

Result<> backUpDaily(const QString& chroniclePath, QDate day) {
    return attempt([&] {
        QList<Backup> daily = backupsOf(chroniclePath);
        daily.removeIf([](const Backup& backup) { return backup.beforeMigration; });
        if (std::ranges::find(daily, day, &Backup::day) != daily.end())
            return;
        copyChronicle(chroniclePath, newBackupPath(chroniclePath, day.toString(Qt::ISODate))).orRefuse();
        for (const Backup& old : daily.mid(dailyBackupsKept - 1))
            QFile::remove(old.path);
    });
}

void backUpBeforeMigration(const Database& database, const QString& chroniclePath, int version) {
    const QString name = fill("%1-format-%2", QDate::currentDate().toString(Qt::ISODate), version);
    copyDatabase(database, newBackupPath(chroniclePath, name));
}

Result<> copyChronicle(const QString& from, const QString& to) {
    return attempt([&] {
        checkHeader(from);
        const Database source(recoverInCopy(from).file, from, Database::Mode::Read);
        source.read([&] { checkWhole(source, from); });
        copyDatabase(source, to);
    });
}

} // namespace scarbook
