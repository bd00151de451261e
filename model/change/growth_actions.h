#pragma once

#include "model/cast/fields.h"

// The actions that make a character and grow one.
namespace scarbook {

enum class Ware { Power, Discipline, AdvancedMove, Stat, Potency, Feature };
Names<Ware> namesOf(Ware);

/// One thing that XP buys.
struct Purchase {
    Ware ware = Ware::Power;
    QString id; ///< an entry's, or a stat's key; none for Blood Potency

    bool operator==(const Purchase&) const = default;
};

/// The choices of creation. Any of them may still be missing.
struct Build {
    QString age;
    std::optional<int> humanity; ///< within the age's range, before the Predator Type moves it
    QString playbook;
    QString answer; ///< to the Playbook's question
    QString archetype;
    std::optional<StatLine> stats; ///< in place of an archetype
    QString predatorType;
    QStringList disciplines; ///< the Playbook's picks
    QStringList powers;      ///< free while there is a place for them, and then paid for
    BaneChoice bane = BaneChoice::Standard;
    QStringList features;
    QList<Purchase> purchases;
    QStringList debtParties; ///< the other side of each Debt that the Predator Type brings
    FieldValues details;     ///< the name, Convictions, and all else that no rule of creation sets

    bool operator==(const Build&) const = default;
};

/// Makes a new character; or, for someone in the cast, finishes them or has them take up a Playbook.
struct Create {
    Build build;
    QUuid who = QUuid::createUuid();
    bool overruled = false;  ///< the storyteller allows what the book does not
    bool unfinished = false; ///< to be finished later
    bool surprise = false;   ///< chance makes the choices that are left out
};

struct Buy {
    QUuid who;
    Purchase purchase;
    bool taught = false; ///< by a teacher, where that lowers the price
    bool overruled = false;
};

struct Award {
    QList<QUuid> who;
    int xp = 0;
};

/// Triggers and questions are counted from 0.
struct EndEvening {
    struct Player {
        QUuid who;
        QList<int> triggers;
    };
    QList<Player> players;
    QList<int> yeses;
    int award = 0;
};

} // namespace scarbook
