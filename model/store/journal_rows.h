#pragma once

#include "model/store/journal.h"

namespace scarbook {

class Database;

/// One page of the journal, newest first. Throws a Refusal.
QList<JournalEntry> readJournal(const Database& database, const JournalPage& page);

} // namespace scarbook
