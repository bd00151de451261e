#pragma once

#include "table/broadcast.h"
#include "table/ledger.h"
#include "table/seat_tokens.h"

#include <QElapsedTimer>

namespace scarbook {

constexpr int usualTablePort = 7420;

/// A chronicle that players' devices can reach, for as long as this lives. It must not outlive its document.
class OpenTable : public QObject {
    Q_OBJECT
public:
    /// Throws a Refusal.
    OpenTable(Document& document, const QString& address, int port, const TableRules& rules,
              const HttpLimits& limits = {});

    Seating& seating() { return m_seating; }
    const QString& url() const { return m_url; }
    /// The player characters, in the roster's order.
    const Ids& seats() const { return m_seats; }
    /// A null seat is the screen, here and below. Empty while it is withdrawn.
    QString linkOf(const QUuid& seat) const;
    int devicesAt(const QUuid& seat) const { return m_broadcast.devicesAt(seat); }
    /// Whether any device but this computer has ever got through.
    bool isReached() const { return m_reached; }

    Result<> withdraw(const QUuid& seat);
    /// A new link, in place of any earlier one.
    Result<> renew(const QUuid& seat);

signals:
    /// The seats, their links, or who is connected.
    void changed();

private:
    /// Counts a seat's requests of the last second.
    class Pace {
    public:
        bool allows(int perSecond, qint64 now);

    private:
        std::deque<qint64> m_times;
    };

    void findSeats();
    void follow(const Change& change);
    void take(const HttpRequest& request);
    void takeAction(const HttpRequest& request, const QUuid& seat);
    void takeEnquiry(const HttpRequest& request, const QUuid& seat);
    void complain(const HttpRequest& request, int status, const QString& reason);

    QString m_folder;
    SeatTokens m_tokens;
    Ledger m_ledger;
    Seating m_seating;
    SeatViews m_views;
    HttpServer m_server;
    Broadcast m_broadcast;
    QString m_url;
    Ids m_seats;
    bool m_reached = false;
    QElapsedTimer m_clock;
    QHash<QUuid, Pace> m_actionPace;
    QHash<QUuid, Pace> m_readingPace;
    QMap<std::pair<QUuid, QByteArray>, QList<ConnectionId>> m_inLine; ///< who waits for the answer to each tap
};

} // namespace scarbook
