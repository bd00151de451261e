#pragma once

#include <QJsonObject>

namespace scarbook {

/// What a vampire will always or never do, and the mortal who keeps them to it.
struct Conviction {
    QString rule;
    QString touchstone;
    QJsonObject unknown; ///< fields from a later version

    bool operator==(const Conviction&) const = default;
};

/// A favour between its holder, a character or the Coterie, and anyone at all, who need not be on the roster.
struct Debt {
    QString party;
    bool owedByParty = false; ///< otherwise the holder owes it
    QString reason;
    QJsonObject unknown; ///< fields from a later version

    bool operator==(const Debt&) const = default;
};

/// The Vitae that a character has drunk from one vampire, who need not be on the roster.
struct Bond {
    QString regnant;
    int drinks = 1;
    bool bound = false;  ///< the Blood Bond has taken hold, and lasts until no drink is left
    int dryNights = 0;   ///< since the last drink was taken, or wore off
    QJsonObject unknown; ///< fields from a later version

    bool operator==(const Bond&) const = default;
};

/// Each in a line: "Never kill (Ana)", "owes Vlad (a life)", "Blood Bound to Vlad".
QString tieText(const Conviction& conviction);
QString tieText(const Debt& debt);
QString tieText(const Bond& bond);

template <typename Item>
concept Tie = std::same_as<Item, Conviction> || std::same_as<Item, Debt> || std::same_as<Item, Bond>;

} // namespace scarbook
