#pragma once

#include "model/change/change.h"

namespace scarbook {

/// What a seat is told of a change, built from the events that it may know of; all empty if there are none. A null
/// `seat` is anyone who sees the player view. `chronicle` may be from before the change or after.
Account heardBy(const Chronicle& chronicle, const Change& change, const QUuid& seat);

} // namespace scarbook
