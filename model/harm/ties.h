#pragma once

#include <QString>

namespace scarbook {

/// What a vampire will always or never do, and the mortal who keeps them to it.
struct Conviction {
    QString rule;
    QString touchstone;

    bool operator==(const Conviction&) const = default;
};

/// A favour between its holder, a character or the Coterie, and anyone at all, who need not be on the roster.
struct Debt {
    QString party;
    bool owedByParty = false; ///< otherwise the holder owes it
    QString reason;

    bool operator==(const Debt&) const = default;
};

} // namespace scarbook
