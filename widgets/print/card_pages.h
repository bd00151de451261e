#pragma once

#include "widgets/print/press.h"

namespace scarbook {

int cardPageCount(const PrintJob& job);
/// Eight cards with lines to cut along.
Drawing cardPage(Press& press, int index);

} // namespace scarbook
