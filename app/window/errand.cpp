#include "app/window/errand.h"

#ifdef __linux__
#include <pthread.h>
#endif

namespace scarbook {

void sendToAnotherCore([[maybe_unused]] std::thread& thread) {
#ifdef __linux__
    // Linux may queue a new thread behind its maker for as long as an errand takes. Barring that core moves it at once.
    cpu_set_t allowed;
    const int own = sched_getcpu();
    if (own < 0 || sched_getaffinity(0, sizeof(allowed), &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(own, &others);
    if (pthread_setaffinity_np(thread.native_handle(), sizeof(others), &others) == 0)
        pthread_setaffinity_np(thread.native_handle(), sizeof(allowed), &allowed);
#endif
}

} // namespace scarbook
