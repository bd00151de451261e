#pragma once

#include "table/addresses.h"

namespace scarbook {

/// The IPv4 addresses of the interfaces that are running, in the system's order.
/// Qt Network would list them too, but loading it would slow every launch.
QList<LocalAddress> interfaceAddresses();

} // namespace scarbook
