#pragma once

#include <QString>

namespace scarbook::testing {

struct Crash {
    QByteArray file;
    QByteArray journal;
};

/// Leaves a closed chronicle as a crash does in the middle of a large save: partly rewritten, with a journal beside it.
Crash crashWhileSaving(const QString& path);

/// Whether another program would find one of SQLite's locks on the file.
bool isLockedByThisProgram(const QString& path);

/// The lock that a synced folder brings from another computer.
inline const QByteArray lockFromElsewhere = "4242\nscarbook\nattic-laptop\n0123456789abcdef\nboot\nines\n";

} // namespace scarbook::testing
