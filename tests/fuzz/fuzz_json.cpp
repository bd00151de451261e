#include "tests/fuzz/harness.h"

using namespace scarbook;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fuzzing::importChecked(QByteArray(data, qsizetype(size)), ExchangeFormat::Json);
    return 0;
}
