#include "model/store/store.h"

#include "model/core/json_reader.h"
#include "model/store/checksum.h"
#include "model/store/connection.h"
#include "model/store/recovery.h"
#include "model/store/stage_json.h"
#include "model/store/step_json.h"
#include "model/store/whole_file.h"

#include <QDir>
#include <QScopeGuard>

namespace scarbook {
namespace {

QString sealOf(const Database& database) {
    return database.value("SELECT value FROM chronicle WHERE key = 'seal'").toString();
}

QDateTime changeTimeOf(const QString& path) {
    return QFileInfo(path).fileTime(QFile::FileMetadataChangeTime);
}

Recovery recoverAsReader(const QString& path) {
    if (!Database::hasLeftoverJournal(path))
        return {path};
    // Mending the file itself keeps the journal from whatever program opens it next.
    auto inPlace = attempt([&] {
        const ChronicleLock lock(path);
        return QFileInfo(path).isWritable() ? recoverInPlace(path) : recoverInCopy(path);
    });
    return inPlace ? *inPlace : recoverInCopy(path);
}

} // namespace

Store::Store(const QString& path, Access access, Loaded& loaded, std::span<const Migration> steps)
    : m_path(QFileInfo(path).absoluteFilePath()) {
    checkHeader(m_path, formatVersion(steps));
    if (access == Access::Write) {
        if (!QFileInfo(m_path).isWritable())
            refuse(fill(Words::tr("%1 cannot be written: it is read-only."), QDir::toNativeSeparators(m_path)));
        m_lock = lockChronicle(m_path);
        clearStrayPartials(QFileInfo(m_path).path());
    }
    const Recovery recovery = access == Access::Write ? recoverInPlace(m_path) : recoverAsReader(m_path);
    m_database = connectMigrated(recovery.file, access, steps, m_path);
    m_file = m_database->file();
    m_database->read([&] {
        loaded = loadChronicle(*m_database, m_path);
        m_seal = sealOf(*m_database);
        Statement rows = m_database->run("SELECT entry, length(data), headline, undone, seat, actor, rolled"
                                         " FROM undo JOIN journal USING (entry) ORDER BY entry");
        while (m_database->next(rows)) {
            m_history.kept.append({rows.value(0).toLongLong(),
                                   rows.value(1).toLongLong(),
                                   rows.value(2).toString(),
                                   {QUuid::fromString(rows.value(4).toString()), rows.value(5).toString()},
                                   rows.value(6).toBool()});
            m_history.done += rows.value(3).toBool() ? 0 : 1;
        }
    });
    loaded.recovery = recovery;
    m_modified = changeTimeOf(m_path);
}

Store::~Store() = default;

std::unique_ptr<Database> Store::connect() const {
    return connectTo(m_file, isWritable() ? Access::Write : Access::Read, m_path);
}

void Store::disconnect() {
    m_database.reset();
}

void Store::reconnect() {
    m_database = connect();
}

void Store::borrow(const std::function<void()>& work) {
    auto owners = std::exchange(m_database, connect());
    const auto giveBack = qScopeGuard([&] { m_database = std::move(owners); });
    work();
}

void Store::checkSeal(const Database& database) const {
    // A file copied over this one can carry the same change counter, so cached pages prove nothing.
    database.run("PRAGMA shrink_memory");
    if (sealOf(database) != m_seal)
        refuse(fill(Words::tr("%1 has been replaced or changed by another program while it was open."),
                    QDir::toNativeSeparators(m_path)));
}

void Store::checkUntouched() {
    const QDateTime modified = changeTimeOf(m_path);
    if (!modified.isValid())
        refuse(fill(Words::tr("%1 has been moved, renamed or deleted while it was open."),
                    QDir::toNativeSeparators(m_path)));
    if (m_lock)
        m_lock->check();
    if (modified == m_modified)
        return;
    // A folder that syncs may have put back the very same chronicle as a new file, which is no reason to stop.
    checkHeader(m_path);
    auto fresh = connect();
    checkSeal(*fresh);
    m_database = std::move(fresh);
    m_modified = modified;
    m_wroteLast = false;
}

void Store::write(const std::function<void(History&, RunningChecksum&)>& work) {
    if (!isWritable())
        refuse(
            fill(Words::tr("%1 is open read-only. Go on in a copy to change it."), QDir::toNativeSeparators(m_path)));
    checkUntouched();
    // A write that fails is followed by a fresh connection: this one may have been opened while the file was read-only.
    m_modified = {};
    History history = m_history;
    const QString seal = idText(QUuid::createUuid());
    m_database->run("PRAGMA shrink_memory");
    // By itself, so that the file has one before the action can be cut off.
    if (!m_wroteLast && !hasChecksum(*m_database))
        m_database->write([&] {
            checkSeal(*m_database);
            renewChecksum(*m_database);
        });
    m_database->write([&] {
        checkSeal(*m_database);
        RunningChecksum checksum(*m_database);
        work(history, checksum);
        checksum.finish();
        m_database->run("UPDATE chronicle SET value = ? WHERE key = 'seal'", {seal});
    });
    m_history = history;
    m_seal = seal;
    m_modified = changeTimeOf(m_path);
    m_wroteLast = true;
}

void Store::writeRecords(RunningChecksum& checksum, const Change& change, const Step& step,
                         const QList<QByteArray>& patches) {
    const Database& database = *m_database;
    RecordWriter writer;
    QList<qint64> positions;
    for (const CharacterChange& one : change.characters)
        positions.append(one.either().order);
    // A large step passes over the records several times.
    database.run(positions.size() > 1000 ? "PRAGMA cache_size = -16000" : "PRAGMA cache_size = -2000");
    checksum.changeCharacters(positions, [&] {
        Statement put = database.prepare("INSERT OR REPLACE INTO characters VALUES (?, ?)");
        Statement remove = database.prepare("DELETE FROM characters WHERE position = ?");
        // A step on a whole cast gives most of it the same few patches.
        QHash<QByteArray, QList<qint64>> patched;
        for (qsizetype index = 0; index < positions.size(); ++index) {
            const CharacterChange& one = change.characters[index];
            const Delta& delta = step.deltas[index];
            const QByteArray json =
                patches.isEmpty() ? encodePatch(writer, delta, one.either().rules()) : patches[index];
            if (!one.after)
                database.run(remove, {positions[index]});
            else if (delta.whole)
                database.run(put, {positions[index], QString::fromUtf8(json)});
            else
                patched[json].append(positions[index]);
        }
        // Patching leaves alone whatever a later version has put in a record.
        Statement patch = database.prepare("UPDATE characters SET record = json_patch(record, ?)"
                                           " WHERE position IN (SELECT value FROM json_each(?))");
        for (auto those = patched.cbegin(); those != patched.cend(); ++those)
            database.run(patch, {QString::fromUtf8(those.key()), forJsonEach(those.value())});
    });
    if (change.stage)
        checksum.changeStage([&] {
            database.run("UPDATE chronicle SET value = json_patch(value, ?) WHERE key = 'stage'",
                         {QString::fromUtf8(compactJson(stageJson(change.stage->after, &change.stage->before)))});
        });
    for (auto portrait = change.portraits.begin(); portrait != change.portraits.end(); ++portrait)
        database.run("INSERT OR IGNORE INTO portraits VALUES (?, ?)", {portrait.key(), portrait.value()});
}

void Store::addStep(History& history, const Change& change, const Clock& clock, const QByteArray& undoData,
                    const Signature& by) {
    const Database& database = *m_database;
    if (history.done < history.kept.size())
        database.run("DELETE FROM undo WHERE entry >= ?", {history.kept[history.done].entry});
    history.kept.resize(history.done);

    const qint64 entry = addJournalRow(database, change, clock, by);
    database.run("INSERT INTO undo VALUES (?, ?)", {entry, undoData});
    history.kept.append({entry, undoData.size(), change.account.headline, by, !change.rolls().isEmpty()});

    // The newest step is kept whatever its size.
    qsizetype oldest = history.kept.size() - 1;
    qint64 bytes = undoData.size();
    while (oldest > 0 && history.kept.size() - oldest < limits::undoSteps &&
           bytes + history.kept[oldest - 1].bytes <= limits::undoBytes)
        bytes += history.kept[--oldest].bytes;
    if (oldest > 0)
        database.run("DELETE FROM undo WHERE entry < ?", {history.kept[oldest].entry});
    history.kept.remove(0, oldest);
    history.done = history.kept.size();
}

void Store::append(const Change& change, const Clock& clock, const Signature& by) {
    write([&](History& history, RunningChecksum& checksum) {
        const Step step = stepOf(change);
        EncodedStep encoded = encodeStep(change, step);
        writeRecords(checksum, change, step, std::exchange(encoded.patches, {}));
        addStep(history, change, clock, encoded.undoData, by);
    });
}

void Store::amend(const Change& change, const Change& merged, const Clock& clock) {
    write([&](History& history, RunningChecksum& checksum) {
        writeRecords(checksum, change, stepOf(change));
        const qint64 entry = history.kept.takeLast().entry;
        --history.done;
        m_database->run("DELETE FROM undo WHERE entry = ?", {entry});
        m_database->run("DELETE FROM journal WHERE entry = ?", {entry});
        if (!merged.changesNothing())
            addStep(history, merged, clock, encodeStep(merged, stepOf(merged)).undoData);
    });
}

void Store::rewind(const Change& change, Direction direction, qsizetype steps) {
    const bool undo = direction == Direction::Undo;
    write([&](History& history, RunningChecksum& checksum) {
        writeRecords(checksum, change, stepOf(change));
        Statement mark = m_database->prepare("UPDATE journal SET undone = ? WHERE entry = ?");
        for (qsizetype step = 0; step < steps; ++step)
            m_database->run(mark, {undo, history.kept[undo ? --history.done : history.done++].entry});
    });
}

void Store::forgetUndo() {
    write([&](History& history, RunningChecksum& /*checksum*/) {
        m_database->run("DELETE FROM undo");
        history = {};
    });
}

const Store::Kept* Store::next(Direction direction) const {
    const qsizetype index = direction == Direction::Undo ? m_history.done - 1 : m_history.done;
    return index >= 0 && index < m_history.kept.size() ? &m_history.kept[index] : nullptr;
}

Step Store::step(const Kept& kept, std::optional<Direction> only) const {
    const QByteArray data = m_database->value("SELECT data FROM undo WHERE entry = ?", {kept.entry}).toByteArray();
    auto step = attempt([&] { return decodeStep(data, only); });
    if (!step)
        refuse(fill(Words::tr("The record of “%1” cannot be read. %2"), kept.headline, step.reason()));
    step->entry = kept.entry;
    step->headline = kept.headline;
    return std::move(*step);
}

QList<JournalEntry> Store::journal(const JournalPage& page) const {
    return readJournal(*m_database, page);
}

QByteArray Store::portrait(const QString& hash) const {
    return m_database->value("SELECT image FROM portraits WHERE hash = ?", {hash}).toByteArray();
}

void Store::copyTo(const QString& path) const {
    if (isWritable())
        checkSeal(*m_database);
    copyDatabase(*m_database, path);
}

} // namespace scarbook
