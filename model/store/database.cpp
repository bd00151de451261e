#include "model/store/database.h"

#include "model/core/words.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace scarbook {
namespace {

/// SQLite's primary result codes.
enum class SqliteCode {
    Sql = 1,
    Busy = 5,
    Locked = 6,
    NoMemory = 7,
    ReadOnly = 8,
    Io = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

/// SQLITE_READONLY_ROLLBACK: a connection that cannot write has met a journal that it would have to play.
constexpr int rollbackNeeded = 776;

/// SQLite takes no host, so the server of a Windows share stays in the path, where QUrl would not leave it.
QString uriOf(const QString& path) {
    return (path.startsWith(u'/') ? "file://" : "file:///") + QString::fromLatin1(QUrl::toPercentEncoding(path, "/:"));
}

QString uriOptions(Database::Mode mode) {
    switch (mode) {
    case Database::Mode::Read: return "?mode=ro";
    case Database::Mode::AsItLies: return "?mode=ro&immutable=1";
    case Database::Mode::Write:
    case Database::Mode::Recover: break;
    }
    // This never creates the file, and falls back to reading where it cannot be written.
    return "?mode=rw";
}

[[noreturn]] void refuseInterrupted(const QString& path) {
    refuse(fill(Words::tr("%1 has the “-journal” of an interrupted save beside it. Open it again."),
                QDir::toNativeSeparators(path)));
}

[[noreturn]] void refuseForMemory(const QString& path) {
    refuse(fill(Words::tr("There is not enough memory to do this in %1. Nothing has changed."),
                QDir::toNativeSeparators(path)));
}

} // namespace

void refuseDamaged(const QString& path, const QString& detail) {
    refuse(fill(Words::tr("%1 is damaged (%2). It has been left as it is. Restore a backup."),
                QDir::toNativeSeparators(path), detail));
}

QString forJsonEach(const QList<qint64>& numbers) {
    QJsonArray list;
    std::ranges::copy(numbers, std::back_inserter(list));
    return QJsonDocument(list).toJson(QJsonDocument::Compact);
}

QString journalOf(const QString& path) {
    const QFileInfo file(path);
    return (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + "-journal";
}

Database::Database(const QString& path, const QString& shownAs, Mode mode)
    : m_file(QFileInfo(path).absoluteFilePath()), m_journal(journalOf(path)),
      m_shownPath(shownAs.isEmpty() ? path : shownAs), m_mode(mode) {
    static std::atomic<int> connections = 0;
    m_connection = QSqlDatabase::addDatabase("QSQLITE", fill("scarbook-%1", ++connections));
    auto giveUp = qScopeGuard([this] { close(); });
    m_connection.setDatabaseName(uriOf(m_file) + uriOptions(mode));
    m_connection.setConnectOptions("QSQLITE_OPEN_URI");
    if (!m_connection.open())
        fail(m_connection.lastError());
    // A chronicle may come from anyone.
    run("PRAGMA trusted_schema = OFF");
    run("PRAGMA cell_size_check = ON");
    if (mode == Mode::Write) {
        // A commit is the removal of the journal, and only EXTRA waits for that. macOS needs telling twice.
        run("PRAGMA synchronous = EXTRA");
        run("PRAGMA fullfsync = ON");
        // Or text that was removed would stay in the file. Debian's SQLite does this unasked, and others do not.
        run("PRAGMA secure_delete = ON");
    }
    giveUp.dismiss();
}

int Database::probe() const {
    QSqlQuery query(m_connection);
    return query.exec("PRAGMA schema_version") ? 0 : query.lastError().nativeErrorCode().toInt();
}

bool Database::isSqlite() const {
    return SqliteCode(probe()) != SqliteCode::NotADatabase;
}

bool Database::hasLeftoverJournal(const QString& path) {
    if (!QFileInfo::exists(journalOf(path)))
        return false;
    const Database reader(path, {}, Mode::Read);
    // Whoever keeps the file busy is still at work on the journal.
    reader.run("PRAGMA busy_timeout = 0");
    return reader.probe() == rollbackNeeded;
}

Database::~Database() {
    close();
}

void Database::close() {
    m_idle.clear();
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

void Database::fail(const QSqlError& error) const {
    const QString path = QDir::toNativeSeparators(m_shownPath);
    const int code = error.nativeErrorCode().toInt();
    if (code == rollbackNeeded)
        refuseInterrupted(m_shownPath);
    switch (SqliteCode(code & 0xff)) {
    case SqliteCode::Busy:
    case SqliteCode::Locked: refuse(fill(Words::tr("%1 is busy: another program is using it. Try again."), path));
    case SqliteCode::NoMemory: refuseForMemory(m_shownPath);
    case SqliteCode::ReadOnly:
        refuse(fill(Words::tr("%1 cannot be written: it is read-only, or has been moved."), path));
    case SqliteCode::Full: refuse(fill(Words::tr("%1 cannot be written: the disk is full."), path));
    case SqliteCode::Io:
        refuse(
            fill(Words::tr("%1 cannot be read or written: the disk failed, or the file reached a size limit."), path));
    case SqliteCode::CannotOpen: refuse(fill(Words::tr("%1 cannot be used: its folder is read-only or gone."), path));
    case SqliteCode::Sql: // the statements are fixed, so a table or a column is missing
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase: refuseDamaged(m_shownPath, error.databaseText());
    }
    refuse(fill(Words::tr("%1 cannot be used: %2."), path, error.text()));
}

QSqlQuery Database::queryFor(const QString& sql) const {
    // SQLite looks for a journal whenever it takes a lock, and a folder that syncs can deliver one at any time.
    if (m_mode == Mode::Write && !m_inTransaction && QFileInfo::exists(m_journal) && hasLeftoverJournal(m_file))
        refuseInterrupted(m_shownPath);
    if (auto idle = m_idle.extract(sql))
        return std::move(idle.mapped());
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    return query;
}

void Database::execute(QSqlQuery& query, std::initializer_list<QVariant> values) const {
    int position = 0;
    for (const QVariant& value : values)
        query.bindValue(position++, value);
    if (!query.exec())
        fail(query.lastError());
}

Statement Database::prepare(const QString& sql) const {
    return {queryFor(sql), m_idle};
}

void Database::run(Statement& statement, std::initializer_list<QVariant> values) const {
    execute(statement.m_query, values);
}

Statement Database::run(const QString& sql, std::initializer_list<QVariant> values) const {
    QSqlQuery query = queryFor(sql);
    execute(query, values);
    return {std::move(query), m_idle};
}

bool Database::next(Statement& statement) const {
    QSqlQuery& query = statement.m_query;
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

QVariant Database::value(const QString& sql, std::initializer_list<QVariant> values) const {
    Statement row = run(sql, values);
    return next(row) ? row.value(0) : QVariant();
}

void Database::transact(const QString& begin, const std::function<void()>& work) const {
    run(begin);
    const QScopedValueRollback inTransaction(m_inTransaction, true);
    // SQLite may have rolled back already, so a failure here means nothing.
    auto rollBack = qScopeGuard([this] { QSqlQuery(m_connection).exec("ROLLBACK"); });
    try {
        work();
    } catch (const std::bad_alloc&) {
        refuseForMemory(m_shownPath);
    }
    run("COMMIT");
    rollBack.dismiss();
}

} // namespace scarbook
