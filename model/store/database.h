#pragma once

#include "model/core/result.h"
#include "model/store/statement.h"

#include <QSqlDatabase>

#include <functional>

namespace scarbook {

/// One connection to an SQLite file that exists. Each function throws a Refusal that names the file and the cause.
class Database {
public:
    enum class Mode {
        Write,    ///< commits wait for the disk; refuses to go on beside a leftover journal
        Read,     ///< cannot change the file; refuses likewise
        AsItLies, ///< reads with no regard for journals or locks, and leaves both alone
        Recover,  ///< plays a leftover journal into the file
    };

    /// `shownAs` is the path that messages name, where the file itself is a temporary one.
    explicit Database(const QString& path, const QString& shownAs = {}, Mode mode = Mode::Write);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Whether a rollback journal lies beside the file that no running program is writing.
    static bool hasLeftoverJournal(const QString& path);

    const QString& file() const { return m_file; }
    /// False for a file that SQLite does not take for one of its own.
    bool isSqlite() const;

    Statement prepare(const QString& sql) const;
    void run(Statement& statement, std::initializer_list<QVariant> values) const;
    Statement run(const QString& sql, std::initializer_list<QVariant> values = {}) const;
    /// The first column of the first row; invalid without a row.
    QVariant value(const QString& sql, std::initializer_list<QVariant> values = {}) const;
    /// Tells the end of the rows from a failure to read them.
    bool next(Statement& statement) const;

    /// All of `work` or none of it.
    void write(const std::function<void()>& work) const { transact("BEGIN IMMEDIATE", work); }
    /// `work` sees one state of the file.
    void read(const std::function<void()>& work) const { transact("BEGIN", work); }

private:
    QSqlQuery queryFor(const QString& sql) const;
    void execute(QSqlQuery& query, std::initializer_list<QVariant> values) const;
    void transact(const QString& begin, const std::function<void()>& work) const;
    /// SQLite's extended result code for a look at the header.
    int probe() const;
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_file;
    QString m_journal;
    QString m_shownPath;
    Mode m_mode;
    QSqlDatabase m_connection;
    mutable Statement::Idle m_idle;
    mutable bool m_inTransaction = false;
};

/// Where SQLite puts a file's rollback journal: beside the file itself, not beside a link to it.
QString journalOf(const QString& path);

/// A list as one value, for SQLite's `json_each`.
QString forJsonEach(const QList<qint64>& numbers);

[[noreturn]] void refuseDamaged(const QString& path, const QString& detail);

} // namespace scarbook
