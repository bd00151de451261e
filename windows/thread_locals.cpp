#include <cxxabi.h>

namespace {

// As a thread ends, MinGW frees the memory of its thread_local variables and runs their destructors, in the order in
// which the program first needed each service. So a destructor is asked for before any such variable is used.
[[gnu::constructor(101)]] void destroyBeforeFreeing() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

} // namespace
