#pragma once

#include "model/core/clock.h"
#include "model/rulebook/entry.h"

#include <QMap>
#include <QUuid>

namespace scarbook {

/// Something that is running on a character: a Power, a condition, a Forward, Hold, or a roll that is asked of them.
struct Effect {
    int serial = 0; ///< tells it from the bearer's other effects
    QString id;     ///< of its entry, or a condition's name as an id
    QString name;
    QUuid user; ///< who began it; null for a condition
    std::shared_ptr<const Changes> changes;
    Until until = Until::Scene;
    int length = 0; ///< the turns, scenes or nights that are left
    std::optional<Meter> meter;
    int count = 0;
    QString prompt; ///< a Move to roll, to which its changes are confined
    bool stacks = false;
    bool thisHit = false; ///< never stored: it ends with the hit that it answers
    QMap<QString, int> frozen;
    QList<QUuid> linked; ///< those on whom what its user began of this entry ends with it

    bool hasTrigger(Moment moment) const;
    /// By its state, or as a condition of that name.
    bool isFrenzy() const;
    bool endsWithScene() const { return until == Until::Scene || until == Until::Turns; }
    bool countsNights() const { return until == Until::Slumber || until == Until::Nights; }
    /// "scene", "2 turns", "next roll" or "Hold 2".
    QString remainder() const;

    bool operator==(const Effect& other) const;
};

/// The sum of the counts of the effects that have this meter, and this id if one is given.
int metered(const QList<Effect>& effects, Meter meter, const QString& id = {});

/// Some of a meter that is to be spent.
struct Spent {
    QUuid bearer;
    int serial = 0;
    Meter meter = Meter::Rolls;
    int count = 1;

    bool operator==(const Spent&) const = default;
};

/// A 2d6 roll that has been made, and that others may still Help or Hinder.
struct LastRoll {
    QString name; ///< of its Move or Power, or else of its stat
    Stat stat = Stat::Blood;
    int total = 0;
    Tier tier = Tier::Miss;
    bool hasPeak = false;
    int missBelow = 0; ///< for a Fanged Failure, more than any total
    int help = 0;      ///< what others have added since

    int totalNow() const { return total + help; }
    Tier tierNow() const;
    bool operator==(const LastRoll&) const = default;
};

/// Uses of something with a limit. It names its scene or night, so that the next one rewrites nobody.
struct Usage {
    QString id;
    QUuid target; ///< where the limit is for each target
    Period period = Period::Scene;
    qint64 when = 0;
    int count = 1;
    std::optional<LastRoll> roll; ///< only in the one that stands for the scene's last roll

    bool operator==(const Usage&) const = default;
};

/// In the present scene or night: on that target, or with none in all.
int timesUsed(const QList<Usage>& uses, const Clock& clock, const QString& id, const QUuid& target = {});
/// Also forgets the uses that no longer count.
void countUse(QList<Usage>& uses, const Clock& clock, const QString& id, Period period, const QUuid& target = {});

/// What a modifier comes to, in a word or two: "+2", "Advantage", "armor 1". Empty if that would not be short.
QString briefly(const Modifier& modifier, int amount);

} // namespace scarbook
