#include "model/store/connection.h"

#include "model/store/backups.h"

#include <QTemporaryDir>

namespace scarbook {

std::unique_ptr<Database> connectTo(const QString& path, const QString& shownAs) {
    auto database = std::make_unique<Database>(path, shownAs);
    database->run("PRAGMA synchronous = FULL");
    return database;
}

std::unique_ptr<Database> connectMigrated(const QString& path, Access access, std::span<const Migration> steps) {
    auto database = connectTo(path);
    const int version = database->value("PRAGMA user_version").toInt();
    if (version >= formatVersion(steps))
        return database;
    checkWhole(*database, path);
    if (access == Access::Write) {
        backUpBeforeMigration(*database, path, version);
    } else {
        static const QTemporaryDir copies; // goes when the program ends
        if (!copies.isValid())
            refuse(copies.errorString());
        const QString copy = copies.filePath(QUuid::createUuid().toString(QUuid::Id128));
        copyDatabase(*database, copy);
        database = connectTo(copy, path);
    }
    database->write([&] { migrate(*database, version, steps); });
    return database;
}

} // namespace scarbook
