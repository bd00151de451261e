#include "table/addresses.h"

#include <algorithm>
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace scarbook {

// Qt Network would list them too, but loading it would slow every launch.
QList<LocalAddress> localAddresses() {
    QList<LocalAddress> found;
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0)
        all = nullptr;
    for (const ifaddrs* one = all; one; one = one->ifa_next) {
        std::array<char, INET_ADDRSTRLEN> text{};
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET && (one->ifa_flags & IFF_RUNNING) &&
            inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(),
                      text.size()))
            found.append({QString::fromLatin1(text.data()), QString::fromLocal8Bit(one->ifa_name)});
    }
    freeifaddrs(all);
    if (std::ranges::none_of(found, &LocalAddress::isLoopback))
        found.append({QStringLiteral("127.0.0.1")});
    std::ranges::stable_sort(found, {}, [](const LocalAddress& one) {
        return one.isLoopback() ? 3 : one.address.startsWith(u"192.168.") ? 0 : one.address.startsWith(u"10.") ? 1 : 2;
    });
    return found;
}

} // namespace scarbook
