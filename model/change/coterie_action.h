#pragma once

#include "model/cast/coterie.h"
#include "model/effects/ticks.h"

#include <map>

// What can be done to the Coterie's own sheet, and to Clocks.
namespace scarbook {

/// The hand on the Coterie's sheet. Where there is none it founds one, with the stats of its type.
struct EditCoterie {
    std::optional<QString> name;
    std::optional<QString> type;
    std::map<CoterieStat, int> stats;
    std::optional<QString> haven;
    std::optional<QStringList> goodFeatures;
    std::optional<QStringList> badFeatures;
    std::optional<QList<Debt>> debts;
    std::optional<QString> notes;
    std::optional<bool> halfRoundsDown;
    std::optional<bool> allButOne;
};

struct DisbandCoterie {};

struct StakeClout {
    int amount = 1;
};

struct SettleStake {
    bool won = false;
};

/// Erases the first Debt with that party, or the one in that place of the list.
struct SettleCoterieDebt {
    std::variant<QString, qsizetype> debt;
    bool refused = false; ///< by the Coterie, which costs it Clout
};

struct MemberRoll {
    QUuid who;
    std::optional<Stat> stat;
    int modifier = 0;
    std::optional<Edge> edge;
    GivenDice dice;
    Ticks ticks;
};

/// An option of a Coterie Move, with what it leaves open.
struct GroupPick {
    QString id;
    QList<QUuid> who; ///< whom it falls on
    QString name;     ///< of a Clock, a Feature, or the other party to a Debt
};

struct MakeCoterieMove {
    QString move;
    QList<MemberRoll> rolls;
    QList<GroupPick> picks;
    Ticks ticks;        ///< for what follows the rolls
    bool force = false; ///< waives once an evening
};

/// A point for each pick.
struct SpendSharedHold {
    QString move;
    QList<GroupPick> picks;
    Ticks ticks;
};

/// Changes the Clock of that name, or starts one.
struct SetClock {
    QString name;
    std::optional<int> filled;
    int by = 0; ///< after `filled`, and no further than the Clock goes
    std::optional<int> segments;
    std::optional<bool> secret;
    std::optional<QString> newName;
};

struct RemoveClock {
    QString name;
};

} // namespace scarbook
