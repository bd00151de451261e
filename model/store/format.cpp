#include "model/store/format.h"

#include "model/core/json_reader.h"
#include "model/store/checksum.h"
#include "model/store/database.h"
#include "model/store/format_2.h"
#include "model/store/recovery.h"
#include "model/store/stage_json.h"

#include <QDir>
#include <QScopeGuard>

namespace scarbook {
namespace {

constexpr const char* firstSchema[] = {
    "CREATE TABLE chronicle (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE characters (position INTEGER PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE portraits (hash TEXT PRIMARY KEY, image BLOB NOT NULL)",
    ("CREATE TABLE journal (entry INTEGER PRIMARY KEY, hour INTEGER NOT NULL, scene INTEGER NOT NULL,"
     " undone INTEGER NOT NULL, headline TEXT NOT NULL, steps TEXT NOT NULL, about TEXT NOT NULL)"),
    "CREATE TABLE undo (entry INTEGER PRIMARY KEY, data BLOB NOT NULL)",
};

} // namespace

std::span<const Migration> migrations() {
    static const std::vector<Migration> steps{migrateToFormat2};
    return steps;
}

int formatVersion(std::span<const Migration> steps) {
    return int(steps.size()) + 1;
}

void checkHeader(const QString& path, int newestVersion) {
    constexpr int headerSize = 100;
    const QString shown = QDir::toNativeSeparators(path);
    const auto refuseAsForeign = [&] { refuse(fill(Words::tr("%1 is not a Scarbook chronicle."), shown)); };
    const QFileInfo file(path);
    if (!file.exists())
        refuse(fill(Words::tr("%1 does not exist."), shown));
    if (!file.isFile())
        refuseAsForeign();
    if (!file.isReadable())
        refuse(fill(Words::tr("%1 cannot be read: you do not have permission."), shown));
    if (file.size() == 0)
        refuse(fill(Words::tr("%1 is empty, so it is not a Scarbook chronicle."), shown));

    // Through SQLite, since closing a file opened in any other way drops every lock that this program has on it.
    const Database header(path, {}, Database::Mode::AsItLies);
    // Lets it read the header of a file that is shorter than the header says, as one is in the middle of a save.
    header.run("PRAGMA writable_schema = ON");
    if (!header.isSqlite())
        refuseAsForeign();
    if (file.size() < headerSize)
        refuseDamaged(path, Words::tr("it is cut short"));
    if (header.value("PRAGMA application_id").toInt() != applicationId)
        refuseAsForeign();
    const int version = header.value("PRAGMA user_version").toInt();
    if (version > newestVersion)
        refuse(
            fill(Words::tr("%1 was saved by a newer Scarbook (format %2; this one reads up to %3). Update Scarbook."),
                 shown, version, newestVersion));
    if (version < 1)
        refuseDamaged(path, Words::tr("it has no format version"));
}

void checkPages(const Database& database, const QString& path) {
    const qint64 size = database.value("PRAGMA page_count").toLongLong() * database.value("PRAGMA page_size").toInt();
    if (QFileInfo(database.file()).size() < size)
        refuseDamaged(path, Words::tr("it is cut short"));
    if (const QString verdict = database.value("PRAGMA quick_check(1)").toString(); verdict != "ok")
        refuseDamaged(path, verdict.section(u'\n', -1));
}

void checkWhole(const Database& database, const QString& path) {
    checkPages(database, path);
    verifyChecksum(database, path);
}

void migrate(const Database& database, int from, std::span<const Migration> steps) {
    for (const Migration& step : steps.subspan(from - 1))
        step(database);
    database.run(fill("PRAGMA user_version = %1", formatVersion(steps)));
}

void writeChronicle(const QString& emptyFile, const QString& shownAs, const Chronicle& chronicle,
                    const Portraits& portraits) {
    const Database database(emptyFile, shownAs);
    database.write([&] {
        database.run(fill("PRAGMA application_id = %1", applicationId));
        for (const char* statement : firstSchema)
            database.run(statement);
        migrate(database, 1);
        database.run("INSERT INTO chronicle VALUES ('seal', ?), ('stage', ?)",
                     {idText(QUuid::createUuid()), QString::fromUtf8(compactJson(stageJson(chronicle.stage)))});
        Statement insert = database.prepare("INSERT INTO characters VALUES (?, ?)");
        for (const Character& character : chronicle.cast)
            database.run(insert, {character.order, QString::fromUtf8(compactJson(recordOf(character)))});
        for (auto portrait = portraits.begin(); portrait != portraits.end(); ++portrait)
            database.run("INSERT INTO portraits VALUES (?, ?)", {portrait.key(), portrait.value()});
        renewChecksum(database);
    });
}

void createWhole(const QString& path, IfPresent ifPresent, const std::function<void(const QString&)>& write) {
    WholeFile file(path, ifPresent);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(file.partialPath() + "-journal"); });
    write(file.partialPath());
    // A journal left by a crash belongs to the old file, and SQLite would play it into the new one.
    setJournalAside(file.destination());
    file.commit();
}

void copyDatabase(const Database& database, const QString& path) {
    createWhole(path, IfPresent::Replace, [&](const QString& partial) {
        const auto copied = attempt([&] { database.run("VACUUM INTO ?", {QFileInfo(partial).absoluteFilePath()}); });
        if (!copied)
            refuse(
                fill(Words::tr("The copy %1 could not be made. %2"), QDir::toNativeSeparators(path), copied.reason()));
        const Database copy(partial, path);
        copy.run("UPDATE chronicle SET value = ? WHERE key = 'seal'", {idText(QUuid::createUuid())});
    });
}

} // namespace scarbook
