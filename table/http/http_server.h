#pragma once

#include "model/core/result.h"

#include <QHash>
#include <QMap>
#include <QObject>

#include <memory>

namespace scarbook {

/// Names a connection for as long as it lasts. Whatever is addressed to one that has gone is dropped.
using ConnectionId = quint64;

struct HttpRequest {
    ConnectionId connection = 0;
    bool isPost = false;
    QByteArray path;
    QByteArray bearer;
    QByteArray idempotencyKey;
    QByteArray body;
};

struct HttpFile {
    QByteArray type;
    QByteArray bytes;
};

/// These are stated for users in docs/phones-protocol.md.
struct HttpLimits {
    int bodyBytes = 64 * 1024;
    int headerBytes = 8 * 1024;
    int connections = 500;
    std::chrono::milliseconds patience = std::chrono::seconds(20); ///< for a whole request, or a whole write
    std::chrono::milliseconds heartbeat = std::chrono::seconds(5);
};

/// Serves fixed files from a thread of its own, and passes every other request to the thread that made it. No call
/// waits for a client.
class HttpServer : public QObject {
    Q_OBJECT
public:
    HttpServer(QHash<QByteArray, HttpFile> files, const HttpLimits& limits);
    ~HttpServer() override;

    /// Call it once. Returns the port, which for 0 is any that is free. Throws a Refusal.
    int listen(const QString& address, int port);
    /// Each request takes either one answer, or events for as long as the connection lasts.
    void answer(ConnectionId connection, int status, const QByteArray& json);
    /// Sends the members of a JSON object as one server-sent event. A slow client gets only the latest of each.
    void push(ConnectionId connection, const QMap<QByteArray, QByteArray>& members);
    void hangUp(ConnectionId connection);

signals:
    void requested(const scarbook::HttpRequest& request);
    /// Of one that was given events.
    void closed(scarbook::ConnectionId connection);
    /// A device other than this computer has asked for something.
    void reachedFromOutside();

private:
    class Connection;
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace scarbook
