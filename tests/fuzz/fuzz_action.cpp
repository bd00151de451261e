#include "tests/fuzz/harness.h"

using namespace scarbook;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    Chronicle chronicle = fuzzing::sample();
    for (const QByteArray& line : QByteArray(data, qsizetype(size)).split('\n'))
        std::ignore = attempt([&] { fuzzing::playLine(chronicle, line); });
    return 0;
}
