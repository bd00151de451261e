#include "tests/support/crash.h"

#include "model/store/database.h"
#include "tests/support/table.h"

namespace scarbook::testing {

Crash crashWhileSaving(const QString& path) {
    Crash crash;
    {
        const Database file(path);
        // With so small a cache, SQLite writes pages out long before the commit.
        file.run("PRAGMA cache_size = 1");
        file.run("BEGIN");
        file.run("UPDATE chronicle SET value = 'unfinished' WHERE key = 'checksum'");
        file.run("UPDATE characters SET record = replace(record, 'old ', 'cut ')");
        file.run("UPDATE undo SET data = zeroblob(100000)");
        crash = {readFile(path), readFile(path + "-journal")};
    }
    writeFile(path, crash.file);
    writeFile(path + "-journal", crash.journal);
    return crash;
}

} // namespace scarbook::testing
