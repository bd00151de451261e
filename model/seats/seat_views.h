#pragma once

#include "model/document/live_board.h"
#include "model/seats/seating.h"

namespace scarbook {

/// A view's keys, each with its value as JSON text. Only those that differ need to be sent again.
using ViewParts = QMap<QByteArray, QByteArray>;

/// All that each seat is shown. A part is worked out when it is asked for, and kept until it may have changed.
class SeatViews : public QObject {
    Q_OBJECT
public:
    explicit SeatViews(const Seating& seating);

    /// A null seat is the screen, which has only the board.
    ViewParts partsOf(const QUuid& seat);

signals:
    /// Also for what a seat cannot see, so pass on only parts that differ. A null seat is everyone.
    void mayHaveChanged(const QUuid& seat);

private:
    void follow(const Change& change);
    void forget(QHash<QUuid, ViewParts>& kept, const QUuid& seat);

    const Seating& m_seating;
    LiveBoard m_liveBoard;
    QByteArray m_board;
    QHash<QUuid, ViewParts> m_sheets;
    QHash<QUuid, ViewParts> m_news;
    QHash<QUuid, ViewParts> m_hands;
};

} // namespace scarbook
