#include "model/core/track.h"

#include "model/core/limits.h"

namespace scarbook {

Marking addMarks(Marks& marks, int maximum, Mark mark, int amount) {
    Marking marking;
    marking.filled = std::clamp(maximum - marks.total(), 0, amount);
    marks[mark] += marking.filled;
    marking.excess = amount - marking.filled;
    for (const Mark lighter : lightestFirst) {
        if (lighter == mark)
            break;
        const int replaced = std::min({marking.excess, marks[lighter], limits::marks.max - marks[mark]});
        marks[lighter] -= replaced;
        marks[mark] += replaced;
        marking.replaced += replaced;
        marking.excess -= replaced;
    }
    return marking;
}

Boxes boxesOf(const Track& track) {
    Boxes boxes;
    for (const Mark mark : worstFirst)
        boxes.insert(boxes.size(), track.marks[mark], mark);
    boxes.insert(boxes.size(), track.left(), std::nullopt);
    return boxes;
}

Marks countMarks(const Boxes& boxes) {
    Marks marks;
    for (const auto& box : boxes)
        if (box)
            ++marks[*box];
    return marks;
}

Boxes afterClick(Boxes boxes, qsizetype index, Rules rules) {
    const auto mark = boxes[index];
    if (!mark)
        std::replace(boxes.begin(), boxes.begin() + index + 1, std::optional<Mark>(), std::optional(Mark::Slash));
    else if (*mark == Mark::Fill)
        boxes[index].reset();
    else
        boxes[index] = *mark == Mark::Slash && rules == Rules::Health ? Mark::Cross : Mark::Fill;
    return boxes;
}

QString asText(const Track& track) {
    QString text;
    int count = 0;
    for (const auto& box : boxesOf(track)) {
        if (count++ == track.maximum)
            text += u'+';
        text += !box ? "[ ]" : *box == Mark::Fill ? "[#]" : *box == Mark::Cross ? "[X]" : "[/]";
    }
    return text;
}

QString describe(const Marks& marks, Rules rules) {
    QStringList amounts;
    for (const Mark mark : worstFirst)
        if (marks[mark] > 0)
            amounts.append(amountOf(marks[mark], typeOf(mark, rules), rules));
    return listed(amounts);
}

} // namespace scarbook
