#pragma once

#include <QObject>
#include <QTimer>

#include <deque>
#include <functional>

namespace scarbook {

/// Gives work its turn in the order of arrival, and never one piece inside another, even if events are handled during
/// a turn.
class Line : public QObject {
    Q_OBJECT
public:
    /// While one exists, nothing that waits gets its turn.
    class [[nodiscard]] Hold {
    public:
        explicit Hold(Line& line);
        ~Hold();
        Q_DISABLE_COPY_MOVE(Hold)

    private:
        Line& m_line;
    };

    Line();

    bool isHeld() const { return m_holds > 0; }
    /// Returns at once. The event loop gives out one turn at a time, so a long line does not stall it.
    void join(std::function<void()> work);
    /// Gives all that waits its turn now, unless the line is held.
    void finish();

signals:
    /// The last hold has gone.
    void released();

private:
    void takeTurn();

    std::deque<std::function<void()>> m_waiting;
    QTimer m_nextTurn;
    int m_holds = 0;
};

} // namespace scarbook
