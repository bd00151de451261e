#pragma once

#include <QByteArrayList>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace scarbook::testing {

/// A stand-in for CUPS on the loopback address, with one printer, "Attic". Making it points the process at it for
/// good, so that no test can reach a real printer.
class PrintServer {
public:
    enum class State { Ready, Rejecting, NoPrinter };

    PrintServer();
    ~PrintServer();
    Q_DISABLE_COPY_MOVE(PrintServer)

    /// Also forgets the jobs so far.
    void reset(State state = State::Ready);

    struct Job {
        QByteArray options; ///< the request that made the job, in IPP's encoding
        QByteArray pdf;
    };
    QList<Job> jobs() const;

private:
    void serve(int connection);
    QByteArray answerTo(const QByteArray& request);

    int m_listener = -1;
    int m_port = 0;
    std::atomic<State> m_state = State::Ready;
    mutable std::mutex m_mutex;
    QList<Job> m_jobs;
    std::vector<std::pair<int, std::jthread>> m_connections;
    std::thread m_accepting;
};

} // namespace scarbook::testing
