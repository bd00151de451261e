#include "app/ending.h"

#include <QTimer>

#include <csignal>

namespace scarbook {
namespace {

volatile std::sig_atomic_t askedToEnd = 0;

} // namespace

void whenAskedToEnd(QObject& owner, const std::function<void()>& end) {
    // A handler may only set a flag, so a timer looks at it.
    for (const int number : {SIGTERM, SIGINT})
        std::signal(number, [](int /*number*/) { askedToEnd = 1; });
    auto* watch = new QTimer(&owner);
    watch->callOnTimeout([end] {
        if (askedToEnd)
            end();
    });
    watch->start(std::chrono::milliseconds(200));
}

} // namespace scarbook
