#pragma once

#include "model/core/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace scarbook {

/// One connection to an SQLite file that exists. Each function throws a Refusal that names the file and the cause.
class Database {
public:
    /// `shownAs` is the path that messages name, where the file itself is a temporary one.
    explicit Database(const QString& path, const QString& shownAs = {});
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery prepare(const QString& sql) const;
    void run(QSqlQuery& query, std::initializer_list<QVariant> values) const;
    QSqlQuery run(const QString& sql, std::initializer_list<QVariant> values = {}) const;
    /// The first column of the first row; invalid without a row.
    QVariant value(const QString& sql, std::initializer_list<QVariant> values = {}) const;
    /// Tells the end of the rows from a failure to read them.
    bool next(QSqlQuery& query) const;

    /// All of `work` or none of it.
    void write(const std::function<void()>& work) const { transact("BEGIN IMMEDIATE", work); }
    /// `work` sees one state of the file.
    void read(const std::function<void()>& work) const { transact("BEGIN", work); }

private:
    void transact(const QString& begin, const std::function<void()>& work) const;
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_shownPath;
    QSqlDatabase m_connection;
};

[[noreturn]] void refuseDamaged(const QString& path, const QString& detail);

} // namespace scarbook
