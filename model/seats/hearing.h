#pragma once

#include "model/change/change.h"

namespace scarbook {

/// Whom it happened to; null for what happens to the table.
QUuid subjectOf(const Event& event);

/// What a seat is told of a change, built from the events that it may know of; all empty if there are none. A null
/// `seat` is anyone who sees the player view. `chronicle` is as the change left it.
Account heardBy(const Chronicle& chronicle, const Change& change, const QUuid& seat);

} // namespace scarbook
