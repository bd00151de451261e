#include "widgets/table/table_host.h"

#include <QSettings>

namespace scarbook {
namespace {

constexpr const char* addressKey = "table/address";
constexpr const char* portKey = "table/port";
constexpr const char* atOnceKey = "table/appliesAtOnce";
constexpr const char* typedDiceKey = "table/allowsTypedDice";

} // namespace

Result<> TableHost::open(const QString& address, int port) {
    return attempt([&] {
        if (!m_document.isWritable())
            refuse(tr("This chronicle is read-only, so players could change nothing in it."));
        m_table = std::make_unique<OpenTable>(m_document, address, port, rules());
        QSettings().setValue(addressKey, address);
        QSettings().setValue(portKey, port);
        connect(m_table.get(), &OpenTable::changed, this, &TableHost::changed);
        connect(&m_table->seating(), &Seating::requestsChanged, this, &TableHost::changed);
        emit changed();
    });
}

void TableHost::close() {
    m_table.reset();
    emit changed();
}

QString TableHost::lastAddress() {
    return QSettings().value(addressKey).toString();
}

int TableHost::lastPort() {
    return QSettings().value(portKey, usualTablePort).toInt();
}

TableRules TableHost::rules() {
    const QSettings settings;
    return {settings.value(atOnceKey, false).toBool(), settings.value(typedDiceKey, true).toBool()};
}

void TableHost::setRules(const TableRules& rules) {
    QSettings().setValue(atOnceKey, rules.appliesAtOnce);
    QSettings().setValue(typedDiceKey, rules.allowsTypedDice);
    if (m_table)
        m_table->seating().setRules(rules);
}

} // namespace scarbook
