#pragma once

#include <functional>

class QObject;

namespace scarbook {

/// From now on SIGINT and SIGTERM call `end` from the event loop, for as long as `owner` lives.
void whenAskedToEnd(QObject& owner, const std::function<void()>& end);

} // namespace scarbook
