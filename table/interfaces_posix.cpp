#include "table/interfaces.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace scarbook {

QList<LocalAddress> interfaceAddresses() {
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
    return found;
}

} // namespace scarbook
