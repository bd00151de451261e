#pragma once

#include "model/cast/chronicle.h"
#include "model/store/recovery.h"

namespace scarbook {

class Database;

struct Loaded {
    Chronicle chronicle;
    QStringList unreadable; ///< a sentence for each character that stays in the file but could not be read
    Recovery recovery;
};

/// Checks the file and reads its characters and stage. Call it inside a transaction. Throws a Refusal.
Loaded loadChronicle(const Database& database, const QString& path);

} // namespace scarbook
