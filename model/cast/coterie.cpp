#include "model/cast/coterie.h"

#include "model/cast/editing.h"

#include <QSet>

namespace scarbook {

namespace {

void checkCoterieWords(const QString& what, const QString& text, Range length) {
    if (text.trimmed().size() < length.min)
        refuse(fill(Words::tr("%1 cannot be empty."), what));
    if (text.size() > length.max)
        refuse(fill(Words::tr("%1 can be at most %2 characters long."), what, length.max));
}

} // namespace

QString Coterie::title() const {
    return name.isEmpty() ? Words::tr("The Coterie") : name;
}

int Coterie::cohesionIn(const Clock& clock) const {
    const int cohesion = stats[CoterieStat::Cohesion];
    return stakeScene == clock.scene ? 2 * std::max(0, cohesion) : cohesion;
}

const SharedHold* Coterie::holdOf(const QString& move, const Clock& clock) const {
    const auto found = std::ranges::find_if(holds, [&](const SharedHold& hold) {
        return hold.move == move && hold.scene == clock.scene && hold.count > 0;
    });
    return found == holds.end() ? nullptr : &*found;
}

ProgressClock masqueradeClock(int filled) {
    return {Words::tr("Masquerade"), masqueradeSegments, filled};
}

bool namesMasquerade(const QString& name) {
    return idOf(name) == keyOf(Counter::Masquerade) || nameKey(name) == nameKey(masqueradeClock(0).name);
}

qsizetype indexOfClock(const QList<ProgressClock>& clocks, const QString& name) {
    const auto found =
        std::ranges::find(clocks, nameKey(name), [](const ProgressClock& clock) { return nameKey(clock.name); });
    return found == clocks.end() ? -1 : found - clocks.begin();
}

void checkCoterie(const Coterie& coterie) {
    constexpr Range line{1, limits::nameLength};
    constexpr Range prose{0, limits::traitNoteLength};
    checkCoterieWords(Words::tr("The Coterie’s name"), coterie.name, {0, limits::nameLength});
    checkCoterieWords(Words::tr("The Haven’s description"), coterie.haven, prose);
    checkCoterieWords(Words::tr("The Coterie’s notes"), coterie.notes, prose);
    for (const CoterieStat stat : allOf<CoterieStat>())
        checkRange(keyOf(stat), coterie.stats[stat], coterieStatRange);
    if (std::max({coterie.goodFeatures.size(), coterie.badFeatures.size(), coterie.debts.size()}) > coterieListLength)
        refuse(fill(Words::tr("The Coterie holds at most %1 good Features, %1 bad ones and %1 Debts."),
                    coterieListLength));
    for (const QString& feature : coterie.goodFeatures + coterie.badFeatures)
        checkCoterieWords(Words::tr("A Feature"), feature, line);
    for (const Debt& debt : coterie.debts) {
        checkCoterieWords(Words::tr("The other party to a Debt"), debt.party, line);
        checkCoterieWords(Words::tr("A Debt’s reason"), debt.reason, prose);
    }
}

void checkClocks(const QList<ProgressClock>& clocks) {
    if (clocks.size() > coterieListLength)
        refuse(fill(Words::tr("A chronicle holds at most %1 Clocks. Remove one first."), coterieListLength));
    QSet<QString> names;
    for (const ProgressClock& clock : clocks) {
        checkCoterieWords(Words::tr("A Clock’s name"), clock.name, {1, limits::nameLength});
        checkRange("segments", clock.segments, clockSegments);
        checkRange("filled", clock.filled, {0, clock.segments});
        if (namesMasquerade(clock.name) || names.contains(nameKey(clock.name)))
            refuse(fill(Words::tr("There is already a Clock named %1. Choose another name."), clock.name));
        names.insert(nameKey(clock.name));
    }
}

} // namespace scarbook
