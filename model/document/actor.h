#pragma once

#include <QUuid>

namespace scarbook {

/// Who asks for an action. `Actor()` is the storyteller at this computer.
struct Actor {
    QUuid seat; ///< the character whose player is asking

    bool isStoryteller() const { return seat.isNull(); }
    bool operator==(const Actor&) const = default;
};

} // namespace scarbook
