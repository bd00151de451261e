#pragma once

#include <QList>
#include <QString>

namespace scarbook {

struct LocalAddress {
    QString address;
    QString interfaceName; ///< "wlan0"; may be empty

    bool isLoopback() const { return address.startsWith(u"127."); }
};

/// This computer's IPv4 addresses, with the likeliest for a home network first and the loopback last.
QList<LocalAddress> localAddresses();

} // namespace scarbook
