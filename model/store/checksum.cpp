#include "model/store/checksum.h"

#include "model/core/words.h"

#include <QtEndian>

namespace scarbook {
namespace {

constexpr int hexadecimal = 16;
constexpr qint64 stagePosition = -1;

/// Part of the file format, which rules out qHash. Qt's cryptographic hashes would slow the launch.
quint64 stirred(quint64 hash, QByteArrayView bytes) {
    const auto stir = [&hash](quint64 word) {
        hash = (hash ^ word) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    };
    const char* data = bytes.data();
    const qsizetype size = bytes.size();
    stir(size);
    qsizetype at = 0;
    for (; at + 8 <= size; at += 8)
        stir(qFromLittleEndian<quint64>(data + at));
    for (; at < size; ++at)
        stir(quint8(data[at]));
    return hash;
}

quint64 stageShare(const Database& database) {
    return shareOf(stagePosition,
                   database.value("SELECT CAST(value AS BLOB) FROM chronicle WHERE key = 'stage'").toByteArray());
}

quint64 characterShares(const Database& database, Statement rows) {
    quint64 sum = 0;
    while (database.next(rows))
        sum += shareOf(rows.value(0).toLongLong(), rows.value(1).toByteArray());
    return sum;
}

quint64 characterShares(const Database& database) {
    return characterShares(database, database.run("SELECT position, CAST(record AS BLOB) FROM characters"));
}

/// The other tables only gain rows at the end or lose them, so their extent and their newest rows tell enough.
/// Very large undo data counts by its length alone, since reading it takes twice its size in memory.
quint64 historyHash(const Database& database) {
    quint64 hash = 0;
    for (const char* sql :
         {"SELECT count(*), sum(entry), sum(length(data)), sum(undone) FROM undo LEFT JOIN journal USING (entry)",
          "SELECT CASE WHEN length(data) <= 4194304 THEN data END FROM undo ORDER BY entry DESC LIMIT 1",
          "SELECT entry, hour, scene, headline, steps, about FROM journal ORDER BY entry DESC LIMIT 1",
          "SELECT count(*) FROM portraits", "SELECT hash, image FROM portraits ORDER BY rowid DESC LIMIT 1"}) {
        Statement row = database.run(sql);
        const int columns = database.next(row) ? row.columnCount() : 0;
        for (int column = 0; column < columns; ++column)
            hash = stirred(hash, row.value(column).toByteArray());
    }
    return hash;
}

QString checksumText(const Database& database, quint64 records) {
    return QString::number(records, hexadecimal) + u' ' + QString::number(historyHash(database), hexadecimal);
}

QVariant storedChecksum(const Database& database) {
    return database.value("SELECT value FROM chronicle WHERE key = 'checksum'");
}

/// The triggers leave this value alone, so a write that is cut off never looks like another program's edit.
void markUnfinished(const Database& database) {
    database.run("INSERT INTO chronicle VALUES ('checksum', 'unfinished')"
                 " ON CONFLICT (key) DO UPDATE SET value = excluded.value");
}

void storeChecksum(const Database& database, quint64 records) {
    database.run("UPDATE chronicle SET value = ? WHERE key = 'checksum'", {checksumText(database, records)});
}

void addTriggers(const Database& database) {
    const auto add = [&](const QString& event, const QString& table, const QString& condition = {}) {
        database.run(fill("CREATE TRIGGER IF NOT EXISTS %2_%1 AFTER %1 ON %2 %3"
                          " BEGIN DELETE FROM chronicle WHERE key = 'checksum' AND value <> 'unfinished'; END",
                          event, table, condition));
    };
    for (const char* event : {"insert", "update", "delete"})
        for (const char* table : {"characters", "portraits", "journal", "undo"})
            add(event, table);
    for (const char* event : {"insert", "update"})
        add(event, "chronicle", "WHEN new.key = 'stage'");
}

} // namespace

quint64 shareOf(qint64 position, QByteArrayView record) {
    return stirred(stirred(0, QByteArray::number(position)), record);
}

bool hasChecksum(const Database& database) {
    return storedChecksum(database).isValid();
}

void verifyChecksum(const Database& database, const QString& path, std::optional<quint64> characters) {
    const QVariant stored = storedChecksum(database);
    if (!stored.isValid())
        return;
    const quint64 records = (characters ? *characters : characterShares(database)) + stageShare(database);
    if (stored.toString() != checksumText(database, records))
        refuseDamaged(path, Words::tr("its parts do not agree, as when a file is copied in the middle of a save, or "
                                      "after a crash without its “-journal”"));
}

void renewChecksum(const Database& database, const std::function<void()>& work) {
    markUnfinished(database);
    if (work)
        work();
    addTriggers(database);
    storeChecksum(database, characterShares(database) + stageShare(database));
}

RunningChecksum::RunningChecksum(const Database& database) : m_database(database) {
    if (!hasChecksum(database))
        renewChecksum(database);
    m_records = storedChecksum(database).toString().section(u' ', 0, 0).toULongLong(nullptr, hexadecimal);
    markUnfinished(database);
}

void RunningChecksum::changeCharacters(const QList<qint64>& positions, const std::function<void()>& change) {
    // Reading everyone once is quicker than reading most of them twice.
    if (positions.size() > 100 &&
        2 * positions.size() > m_database.value("SELECT max(position) FROM characters").toLongLong()) {
        change();
        m_records = characterShares(m_database) + stageShare(m_database);
        return;
    }
    const auto shares = [this, json = forJsonEach(positions)] {
        return characterShares(m_database, m_database.run("SELECT position, CAST(record AS BLOB) FROM characters"
                                                          " WHERE position IN (SELECT value FROM json_each(?))",
                                                          {json}));
    };
    m_records -= shares();
    change();
    m_records += shares();
}

void RunningChecksum::changeStage(const std::function<void()>& change) {
    m_records -= stageShare(m_database);
    change();
    m_records += stageShare(m_database);
}

void RunningChecksum::finish() const {
    storeChecksum(m_database, m_records);
}

} // namespace scarbook
