#include "model/store/statement.h"

#include <QSqlError>
#include <QSqlRecord>

namespace scarbook {

// SQLite carries out some pragmas while it prepares them.
Statement::Statement(QSqlQuery query, Idle& idle)
    : m_query(std::move(query)), m_idle(idle), m_worthKeeping(!m_query.lastQuery().startsWith("PRAGMA")) {}

Statement::~Statement() {
    if (!m_worthKeeping || m_query.lastError().isValid())
        return;
    // Or rows that were left unread would keep the file locked.
    m_query.finish();
    for (int position = int(m_query.boundValues().size()); position-- > 0;)
        m_query.bindValue(position, {});
    const QString sql = m_query.lastQuery();
    m_idle.try_emplace(sql, std::move(m_query));
}

QVariant Statement::value(int column) const {
    // Qt holds on to the last row, which may be a portrait or the undo data of a whole cast.
    constexpr qsizetype largeBlob = 100'000;
    QVariant value = m_query.value(column);
    if (value.typeId() == QMetaType::QByteArray && value.toByteArray().size() > largeBlob)
        m_worthKeeping = false;
    return value;
}

int Statement::columnCount() const {
    return m_query.record().count();
}

} // namespace scarbook
