#include "tests/support/crash.h"

#include "model/store/database.h"
#include "tests/support/table.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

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

bool isLockedByThisProgram(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    const pid_t child = fork();
    if (child == 0) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        _exit(fcntl(open(name.data(), O_RDONLY), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK ? 1 : 0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WEXITSTATUS(status) == 1;
}

} // namespace scarbook::testing
