#pragma once

#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>

namespace scarbook::testing {

struct HttpAnswer {
    int status = 0; ///< 0 if the connection closed first
    QByteArray headers;
    QByteArray body;

    QJsonObject json() const;
};

/// One connection to a table that a test has opened on the loopback. It handles events while it waits.
class Phone {
public:
    /// A seat's link, or any URL of the table.
    explicit Phone(const QString& link);

    HttpAnswer get(const QByteArray& path);
    /// Single quotes stand for double ones.
    HttpAnswer act(QByteArray action, const QByteArray& key = {});

    QByteArray request(const QByteArray& path, const std::optional<QByteArray>& body = {},
                       const QByteArray& key = {}) const;
    void write(const QByteArray& bytes);
    HttpAnswer answer();

    /// Asks for events, and returns once the first has come.
    void listen();
    /// All that has arrived since the last answer.
    const QByteArray& heard();
    bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }

private:
    QUrl m_link;
    QTcpSocket m_socket;
    QByteArray m_unread;
};

} // namespace scarbook::testing
