#pragma once

#include "model/change/action.h"

namespace scarbook {

struct TargetOffer {
    bool several = false;
    bool optional = false;
};

struct NumberOffer {
    QString question;
    Range range;
};

/// A 2d6 roll before its dice fall.
struct RollOffer {
    QList<Stat> stats; ///< to choose among
    Stat stat = Stat::Blood;
    Sum bonus;
    std::optional<Edge> edge;
    QList<std::pair<QString, Edge>> edges; ///< where each Advantage and Disadvantage comes from
    QStringList spends;                    ///< the names of the effects that this roll uses up
    std::array<double, 4> chances{};       ///< by Tier
};

struct PickOffer {
    struct Item {
        QString id;
        QString name;
        int price = 1;
        bool picked = false;

        bool operator==(const Item&) const = default;
    };

    Chooser chooser = Chooser::Player;
    std::optional<int> most; ///< none where exactly one is taken
    QList<Item> items;

    bool operator==(const PickOffer&) const = default;
};

/// One member's roll in a Coterie Move.
struct MemberOffer {
    QUuid who;
    RollOffer roll;
    QList<TickOffer> ticks;
};

/// What a picked option of a Coterie Move leaves the table to say.
struct ParticularsOffer {
    QString id;
    QString name;
    int members = 0; ///< how many it falls on
    Ids among;
    QString question; ///< empty if it needs no name
    QStringList suggestions;
};

struct ReactionOffer {
    QUuid who;
    EntryKey what;

    bool operator==(const ReactionOffer&) const = default;
};

/// What may be chosen in an action, as the rules met it on the way. With other answers or dice they may meet others.
struct Options {
    std::optional<TargetOffer> target;
    std::optional<NumberOffer> number;
    QList<TickOffer> ticks;
    std::optional<RollOffer> roll;
    int checkDice = 0; ///< faces in all the Hunger Checks
    int amountDice = 0;
    QString resultText; ///< what the roll's tier means
    QList<PickOffer> picks;
    QList<MemberOffer> members;
    QList<ParticularsOffer> particulars;
    QList<ReactionOffer> reactions;
    std::vector<Options> reaction; ///< of the one that is being made, if any
};

} // namespace scarbook
