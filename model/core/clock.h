#pragma once

#include "model/core/named.h"

namespace scarbook {

constexpr int hoursPerDay = 24;

enum class TimeUnit { Hours, Slumbers, Days, Weeks, Months };
Names<TimeUnit> namesOf(TimeUnit);

/// "1 week", "3 slumbers".
QString spanText(TimeUnit unit, int count);
/// The most of a unit that may pass at once.
int mostAtOnce(TimeUnit unit);

struct Clock {
    qint64 hour = 0; ///< since the chronicle's first dusk
    int scene = 1;
    int evening = 1; ///< of play at the table, however many nights it covers

    qint64 night() const { return hour / hoursPerDay + 1; }
    qint64 hoursIn(TimeUnit unit, int count) const;
    /// How often vampires wake in the next `hours`.
    qint64 wakingsIn(qint64 hours) const { return (hour + hours) / hoursPerDay - hour / hoursPerDay; }
    /// "23:00".
    QString timeOfDay() const;
    /// "Night 12, 23:00".
    QString text() const;
    bool operator==(const Clock&) const = default;
};

} // namespace scarbook
