#pragma once

#include <QtGlobal>

#include <concepts>
#include <future>
#include <thread>

namespace scarbook {

/// Has a thread that was just made begin on another core than the caller's.
void sendToAnotherCore(std::thread& thread);

/// Work that a launch has done beside its own. It is waited for at the latest when this goes.
template <typename Outcome>
class Errand {
public:
    explicit Errand(std::invocable auto work) {
        std::packaged_task<Outcome()> task(std::move(work));
        outcome = task.get_future();
        m_thread = std::thread(std::move(task));
        sendToAnotherCore(m_thread);
    }
    ~Errand() { m_thread.join(); }
    Q_DISABLE_COPY_MOVE(Errand)

    std::future<Outcome> outcome;

private:
    std::thread m_thread;
};

} // namespace scarbook
