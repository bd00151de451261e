#pragma once

#include "model/seats/seat_views.h"
#include "table/http/http_server.h"

namespace scarbook {

/// Keeps each connected device's view up to date. A device is sent nothing while its own view is the same.
class Broadcast : public QObject {
    Q_OBJECT
public:
    Broadcast(SeatViews& views, HttpServer& server);

    void add(ConnectionId connection, const QUuid& seat);
    void hangUpOn(const QUuid& seat);
    int devicesAt(const QUuid& seat) const;
    Ids seats() const;

signals:
    void devicesChanged();

private:
    struct Device {
        ConnectionId connection = 0;
        QUuid seat;
        ViewParts sent;
        bool stale = true;
    };

    void remove(ConnectionId connection);
    void sendSome();

    SeatViews& m_views;
    HttpServer& m_server;
    QList<Device> m_devices; ///< whoever has waited longest is first
    QTimer m_soon;
};

} // namespace scarbook
