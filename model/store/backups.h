#pragma once

#include "model/core/result.h"

#include <QDate>
#include <QList>

// Rolling copies of each chronicle, in the user's data folder.
namespace scarbook {

class Database;

constexpr int dailyBackupsKept = 10;

struct Backup {
    QString path;
    QString chronicle; ///< the name of the chronicle's file, without its ending
    QDate day;
    bool beforeMigration = false;
};

QString backupRoot();
/// Where what a recovery found is kept, in a folder for each time.
QString recoveryFolder(const QString& chroniclePath);
/// Newest first. Without a path, those of every chronicle.
QList<Backup> backupsOf(const QString& chroniclePath = {});

/// Copies the chronicle unless it has a backup for that day, and drops the oldest. It opens a connection of its own,
/// so it can run on any thread. A damaged file is refused, so that it never pushes out a good backup.
Result<> backUpDaily(const QString& chroniclePath, QDate day = QDate::currentDate());
/// Throws a Refusal. These backups are never dropped.
void backUpBeforeMigration(const Database& database, const QString& chroniclePath, int version);

/// Copies a backup, or any other chronicle, replacing what is at `to`. It can run on any thread.
Result<> copyChronicle(const QString& from, const QString& to);

} // namespace scarbook
