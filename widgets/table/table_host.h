#pragma once

#include "table/open_table.h"

namespace scarbook {

/// Opens and closes one chronicle's table for the window, and remembers the storyteller's choices on this computer.
class TableHost : public QObject {
    Q_OBJECT
public:
    explicit TableHost(Document& document) : m_document(document) {}

    Document& document() const { return m_document; }
    /// Null while it is closed.
    OpenTable* table() const { return m_table.get(); }

    Result<> open(const QString& address, int port);
    void close();

    static QString lastAddress();
    static int lastPort();
    static TableRules rules();
    void setRules(const TableRules& rules);

signals:
    /// It has opened or closed, or its seats, devices or requests have changed.
    void changed();

private:
    Document& m_document;
    std::unique_ptr<OpenTable> m_table;
};

} // namespace scarbook
