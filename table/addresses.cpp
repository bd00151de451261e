#include "table/addresses.h"

#include "table/interfaces.h"

#include <algorithm>

namespace scarbook {

QList<LocalAddress> localAddresses() {
    QList<LocalAddress> found = interfaceAddresses();
    if (std::ranges::none_of(found, &LocalAddress::isLoopback))
        found.append({QStringLiteral("127.0.0.1")});
    std::ranges::stable_sort(found, {}, [](const LocalAddress& one) {
        return one.isLoopback() ? 3 : one.address.startsWith(u"192.168.") ? 0 : one.address.startsWith(u"10.") ? 1 : 2;
    });
    return found;
}

} // namespace scarbook
