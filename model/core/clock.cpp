#include "model/core/clock.h"

#include "model/core/limits.h"

#include <QTime>

namespace scarbook {
namespace {

int lengthOf(TimeUnit unit) {
    switch (unit) {
    case TimeUnit::Hours: return 1;
    case TimeUnit::Weeks: return 7 * hoursPerDay;
    case TimeUnit::Months: return 30 * hoursPerDay;
    case TimeUnit::Slumbers:
    case TimeUnit::Days: break;
    }
    return hoursPerDay;
}

} // namespace

Names<TimeUnit> namesOf(TimeUnit /*tag*/) {
    static constexpr Named<TimeUnit> names[] = {
        {TimeUnit::Hours, "hours", QT_TRANSLATE_NOOP("Words", "Hours")},
        {TimeUnit::Slumbers, "slumbers", QT_TRANSLATE_NOOP("Words", "Slumber")},
        {TimeUnit::Days, "days", QT_TRANSLATE_NOOP("Words", "Days")},
        {TimeUnit::Weeks, "weeks", QT_TRANSLATE_NOOP("Words", "Weeks")},
        {TimeUnit::Months, "months", QT_TRANSLATE_NOOP("Words", "Months")},
    };
    return names;
}

QString spanText(TimeUnit unit, int count) {
    switch (unit) {
    case TimeUnit::Hours: return Words::tr("%n hour(s)", nullptr, count);
    case TimeUnit::Slumbers: return Words::tr("%n slumber(s)", nullptr, count);
    case TimeUnit::Days: return Words::tr("%n day(s)", nullptr, count);
    case TimeUnit::Weeks: return Words::tr("%n week(s)", nullptr, count);
    case TimeUnit::Months: return Words::tr("%n month(s)", nullptr, count);
    }
    return {};
}

int mostAtOnce(TimeUnit unit) {
    return limits::hoursAtOnce / lengthOf(unit);
}

qint64 Clock::hoursIn(TimeUnit unit, int count) const {
    const qint64 hours = qint64(count) * lengthOf(unit);
    return unit == TimeUnit::Slumbers ? hours - hour % hoursPerDay : hours;
}

QString Clock::timeOfDay() const {
    constexpr int dusk = 20;
    return QTime(int((dusk + hour) % hoursPerDay), 0).toString("HH:mm");
}

QString Clock::text() const {
    return fill(Words::tr("Night %1, %2"), night(), timeOfDay());
}

} // namespace scarbook
