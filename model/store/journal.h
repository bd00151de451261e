#pragma once

#include "model/core/clock.h"

#include <QStringList>
#include <QUuid>

namespace scarbook {

struct JournalEntry {
    qint64 number = 0;
    Clock clock; ///< as the action left it
    bool undone = false;
    QString headline;
    QStringList steps;
    QUuid subject; ///< the first character that it concerns; may be null

    bool operator==(const JournalEntry&) const = default;
};

/// Asks for entries, newest first.
struct JournalPage {
    QUuid about; ///< null for everyone
    qint64 before = std::numeric_limits<qint64>::max();
    int size = 100;
};

} // namespace scarbook
