#include "model/store/connection.h"

#include "model/store/backups.h"
#include "model/store/checksum.h"
#include "model/store/recovery.h"

namespace scarbook {

std::unique_ptr<Database> connectTo(const QString& path, Access access, const QString& shownAs) {
    return std::make_unique<Database>(path, shownAs,
                                      access == Access::Write ? Database::Mode::Write : Database::Mode::Read);
}

std::unique_ptr<Database> connectMigrated(const QString& path, Access access, std::span<const Migration> steps,
                                          const QString& shownAs) {
    const QString shown = shownAs.isEmpty() ? path : shownAs;
    auto database = connectTo(path, access, shown);
    const int version = database->value("PRAGMA user_version").toInt();
    if (version >= formatVersion(steps))
        return database;
    database->read([&] { checkWhole(*database, shown); });
    if (access == Access::Write) {
        backUpBeforeMigration(*database, path, version);
    } else {
        const QString copy = privateFilePath();
        copyDatabase(*database, copy);
        database = connectTo(copy, Access::Write, shown);
    }
    database->write([&] { renewChecksum(*database, [&] { migrate(*database, version, steps); }); });
    return database;
}

} // namespace scarbook
