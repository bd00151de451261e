#pragma once

#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace scarbook {

/// A prepared statement, on loan from a Database that must outlive it. It goes back to be used again, since preparing
/// a write with its triggers takes SQLite longer than running it.
class Statement {
public:
    ~Statement();
    Q_DISABLE_COPY_MOVE(Statement)

    /// Of the present row.
    QVariant value(int column) const;
    int columnCount() const;
    qint64 lastInsertId() const { return m_query.lastInsertId().toLongLong(); }

private:
    friend class Database;
    /// Those that are not on loan, by their SQL.
    using Idle = std::map<QString, QSqlQuery>;

    Statement(QSqlQuery query, Idle& idle);

    QSqlQuery m_query;
    Idle& m_idle;
    mutable bool m_worthKeeping;
};

} // namespace scarbook
