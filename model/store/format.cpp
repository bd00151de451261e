#include "model/store/format.h"

#include "model/core/json_reader.h"
#include "model/store/database.h"
#include "model/store/format_2.h"
#include "model/store/stage_json.h"

#include <QDir>
#include <QScopeGuard>
#include <QtEndian>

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
    constexpr int userVersionAt = 60;
    constexpr int applicationIdAt = 68;
    const QByteArray magic("SQLite format 3\0", 16);

    const QString shown = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.exists())
        refuse(fill(Words::tr("%1 does not exist."), shown));
    if (!QFileInfo(file).isFile())
        refuse(fill(Words::tr("%1 is not a Scarbook chronicle."), shown));
    if (!file.open(QIODevice::ReadOnly))
        refuse(fill(Words::tr("%1 cannot be read: %2."), shown, file.errorString()));
    const QByteArray header = file.read(headerSize);
    if (header.isEmpty())
        refuse(fill(Words::tr("%1 is empty, so it is not a Scarbook chronicle."), shown));
    if (header.size() < headerSize && header.startsWith(magic.left(header.size())))
        refuseDamaged(path, Words::tr("it is cut short"));
    if (!header.startsWith(magic) || qFromBigEndian<qint32>(header.data() + applicationIdAt) != applicationId)
        refuse(fill(Words::tr("%1 is not a Scarbook chronicle."), shown));
    const auto version = qFromBigEndian<qint32>(header.data() + userVersionAt);
    if (version > newestVersion)
        refuse(
            fill(Words::tr("%1 was saved by a newer Scarbook (format %2; this one reads up to %3). Update Scarbook."),
                 shown, version, newestVersion));
    if (version < 1)
        refuseDamaged(path, Words::tr("it has no format version"));
}

void checkWhole(const Database& database, const QString& path) {
    const qint64 size = database.value("PRAGMA page_count").toLongLong() * database.value("PRAGMA page_size").toInt();
    if (QFileInfo(path).size() < size)
        refuseDamaged(path, Words::tr("it is cut short"));
    if (const QString verdict = database.value("PRAGMA quick_check(1)").toString(); verdict != "ok")
        refuseDamaged(path, verdict.section(u'\n', -1));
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
        QSqlQuery insert = database.prepare("INSERT INTO characters VALUES (?, ?)");
        for (const Character& character : chronicle.cast)
            database.run(insert, {character.order, QString::fromUtf8(compactJson(recordOf(character)))});
        for (auto portrait = portraits.begin(); portrait != portraits.end(); ++portrait)
            database.run("INSERT INTO portraits VALUES (?, ?)", {portrait.key(), portrait.value()});
    });
}

void createWhole(const QString& path, IfPresent ifPresent, const std::function<void(const QString&)>& write) {
    WholeFile file(path, ifPresent);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(file.partialPath() + "-journal"); });
    write(file.partialPath());
    // A journal left by a crash belongs to the old file, and SQLite would play it into the new one.
    QFile::remove(file.destination() + "-journal");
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
