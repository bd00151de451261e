#include "table/broadcast.h"

#include <QDeadlineTimer>

namespace scarbook {
namespace {

constexpr int devicesPerSeat = 6;
/// After this long the window gets its turn, and the rest are sent after it.
constexpr std::chrono::milliseconds slice(3);

} // namespace

Broadcast::Broadcast(SeatViews& views, HttpServer& server) : m_views(views), m_server(server) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Broadcast::sendSome);
    connect(&server, &HttpServer::closed, this, &Broadcast::remove);
    connect(&views, &SeatViews::mayHaveChanged, this, [this](const QUuid& seat) {
        for (Device& device : m_devices)
            device.stale |= seat.isNull() || device.seat == seat;
        m_soon.start();
    });
}

void Broadcast::add(ConnectionId connection, const QUuid& seat) {
    if (devicesAt(seat) >= devicesPerSeat) {
        const ConnectionId oldest = std::ranges::min(m_devices, {}, [&](const Device& device) {
                                        return std::pair(device.seat != seat, device.connection);
                                    }).connection;
        m_server.hangUp(oldest);
        remove(oldest);
    }
    m_devices.append({connection, seat});
    m_soon.start();
    emit devicesChanged();
}

void Broadcast::remove(ConnectionId connection) {
    if (m_devices.removeIf([&](const Device& device) { return device.connection == connection; }) > 0)
        emit devicesChanged();
}

void Broadcast::hangUpOn(const QUuid& seat) {
    for (const Device& device : QList(m_devices)) {
        if (device.seat == seat) {
            m_server.hangUp(device.connection);
            remove(device.connection);
        }
    }
}

int Broadcast::devicesAt(const QUuid& seat) const {
    return int(std::ranges::count(m_devices, seat, &Device::seat));
}

Ids Broadcast::seats() const {
    Ids seats;
    for (const Device& device : m_devices)
        seats.append(device.seat);
    return seats;
}

void Broadcast::sendSome() {
    const QDeadlineTimer deadline(slice, Qt::PreciseTimer);
    for (qsizetype left = m_devices.size(); left > 0; --left) {
        if (deadline.hasExpired())
            return m_soon.start();
        m_devices.append(m_devices.takeFirst());
        Device& device = m_devices.last();
        if (!std::exchange(device.stale, false))
            continue;
        const ViewParts now = m_views.partsOf(device.seat);
        ViewParts fresh = now;
        fresh.removeIf([&](const ViewParts::iterator& part) { return device.sent.value(part.key()) == part.value(); });
        device.sent = now;
        if (!fresh.isEmpty())
            m_server.push(device.connection, fresh);
    }
}

} // namespace scarbook
