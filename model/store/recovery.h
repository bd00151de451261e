#pragma once

#include <QString>

// What follows a crash. SQLite would play a leftover rollback journal into whatever file it finds beside it, so no
// other connection is let near one. Each function throws a Refusal.
namespace scarbook {

constexpr int recoveriesKept = 10;

struct Recovery {
    QString file;   ///< the one to connect to
    QString note;   ///< for the user; empty if there was nothing to recover from
    QString keptIn; ///< the folder with what was found; empty if nothing was changed
};

/// Rolls an interrupted save back, or sets aside a journal that the file does not need. Whatever it changes or removes
/// is first kept in `recoveryFolder`. The caller holds the lock.
Recovery recoverInPlace(const QString& path);
/// The same in a copy that lasts as long as the program, for a reader who may not touch the file.
Recovery recoverInCopy(const QString& path);

/// For a file that is about to be replaced: moves any journal out of the way, and keeps it.
void setJournalAside(const QString& path);

/// A name for a file that goes when the program ends.
QString privateFilePath();

} // namespace scarbook
