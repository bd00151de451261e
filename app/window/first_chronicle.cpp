#include "app/window/first_chronicle.h"

#include "app/window/preferences.h"

#include <QFileInfo>

namespace scarbook {

FirstChronicle::FirstChronicle(const QString& asked)
    : path(asked.isEmpty() ? preferences::recentChronicles().value(0, preferences::samplePath()) : asked) {
    if (path != preferences::samplePath() || QFileInfo::exists(path))
        reading = std::async(std::launch::async, Document::read, path, Access::Write);
}

bool FirstChronicle::isSlow() const {
    // Any shorter wait costs less than painting the window twice.
    return reading.valid() && reading.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready;
}

} // namespace scarbook
