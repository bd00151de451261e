#include "table/interfaces.h"

#include <array>
#include <vector>
#include <ws2tcpip.h>

// This needs the socket types first.
#include <iphlpapi.h>

namespace scarbook {

QList<LocalAddress> interfaceAddresses() {
    constexpr ULONG onlyUnicast = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> adapters;
    ULONG bytes = 0;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    while (status == ERROR_BUFFER_OVERFLOW) {
        adapters.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        status = GetAdaptersAddresses(AF_INET, onlyUnicast, nullptr, adapters.data(), &bytes);
    }

    QList<LocalAddress> found;
    for (const auto* adapter = status == NO_ERROR ? adapters.data() : nullptr; adapter; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp)
            continue;
        for (const auto* one = adapter->FirstUnicastAddress; one; one = one->Next) {
            std::array<char, INET_ADDRSTRLEN> text{};
            if (inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(one->Address.lpSockaddr)->sin_addr, text.data(),
                          text.size()))
                found.append({QString::fromLatin1(text.data()), QString::fromWCharArray(adapter->FriendlyName)});
        }
    }
    return found;
}

} // namespace scarbook
