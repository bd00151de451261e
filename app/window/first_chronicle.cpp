#include "app/window/first_chronicle.h"

#include "app/window/preferences.h"
#include "model/cast/holdings.h"

#include <QFileInfo>

namespace scarbook {
namespace {

Result<Document::Opened> readWithEntries(const QString& path) {
    auto opened = Document::read(path, Access::Write);
    // The rulebook reads an entry when it is first asked for, and the roster's first rows will ask for these.
    constexpr int firstRows = 20;
    for (int place = 0; opened && place < std::min(firstRows, opened->loaded.chronicle.cast.size()); ++place)
        holdingsOf(opened->loaded.chronicle.cast[place]);
    return opened;
}

} // namespace

FirstChronicle::FirstChronicle(const QString& asked)
    : path(asked.isEmpty() ? preferences::recentChronicles().value(0, preferences::samplePath()) : asked) {
    if (path != preferences::samplePath() || QFileInfo::exists(path))
        reading = std::make_unique<Errand<Result<Document::Opened>>>([file = path] { return readWithEntries(file); });
}

bool FirstChronicle::isSlow() const {
    // Any shorter wait costs less than painting the window twice.
    return reading && reading->outcome.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready;
}

} // namespace scarbook
