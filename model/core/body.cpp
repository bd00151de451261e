#include "model/core/body.h"

namespace scarbook {

bool hasNewWound(const Marks& before, const Marks& after) {
    return after.cross > before.cross || after.fill > before.fill;
}

void forgetHealedWounds(Body& body) {
    for (const Mark mark : lightestFirst)
        if (body.marks[mark] == 0)
            body.progress[mark] = 0;
    if (body.marks.total() == 0)
        body.treated = false;
}

Marking wound(Body& body, int maximum, Mark mark, int amount) {
    const Marks before = body.marks;
    const Marking marking = addMarks(body.marks, maximum, mark, amount);
    if (hasNewWound(before, body.marks))
        body.treated = false;
    forgetHealedWounds(body);
    return marking;
}

int heal(Body& body, Mark mark, int amount) {
    const int healed = std::clamp(amount, 0, body.marks[mark]);
    body.marks[mark] -= healed;
    forgetHealedWounds(body);
    return healed;
}

qint64 hoursToNextMark(const Body& body, Mark mark, int rate) {
    // Progress made at a slower rate heals one mark in the next hour, and no backlog.
    return std::max(1, rate - body.progress[mark]);
}

qint64 hoursToLastMark(const Body& body, Mark mark, int rate) {
    return body.marks[mark] == 0 ? 0 : hoursToNextMark(body, mark, rate) + qint64(body.marks[mark] - 1) * rate;
}

void runClock(Body& body, Mark mark, int rate, qint64 hours) {
    if (body.marks[mark] == 0)
        return;
    const qint64 afterFirst = hours - hoursToNextMark(body, mark, rate);
    if (afterFirst < 0) {
        body.progress[mark] += int(hours);
        return;
    }
    body.progress[mark] = int(afterFirst % rate);
    heal(body, mark, int(std::min<qint64>(1 + afterFirst / rate, body.marks[mark])));
}

} // namespace scarbook
