#include "model/core/text_merge.h"

#include <algorithm>

namespace scarbook {
namespace {

/// The one stretch of a text outside of which an edit changed nothing.
struct Stretch {
    qsizetype head = 0; ///< unchanged characters before it
    qsizetype tail = 0; ///< and after it

    QString in(const QString& text) const { return text.mid(head, text.size() - head - tail); }
};

Stretch editedStretch(const QString& before, const QString& after) {
    qsizetype head = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
                     before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {head, tail};
}

QString oneAfterOther(const QString& first, const QString& second) {
    const bool apart = first.isEmpty() || second.isEmpty() || first.back().isSpace() || second.front().isSpace();
    return apart ? first + second : first + u'\n' + second;
}

} // namespace

QString mergedText(const QString& base, const QString& ours, const QString& theirs) {
    if (ours == base || ours == theirs)
        return theirs;
    if (theirs == base)
        return ours;
    const Stretch our = editedStretch(base, ours);
    const Stretch their = editedStretch(base, theirs);
    if (const qsizetype between = our.tail + their.head - base.size(); between > 0)
        return ours.chopped(our.tail) + theirs.mid(their.head - between);
    if (const qsizetype between = their.tail + our.head - base.size(); between > 0)
        return theirs.chopped(their.tail) + ours.mid(our.head - between);
    const Stretch both{std::min(our.head, their.head), std::min(our.tail, their.tail)};
    return base.first(both.head) + oneAfterOther(both.in(ours), both.in(theirs)) + base.last(both.tail);
}

qsizetype positionAfterEdit(const QString& before, const QString& after, qsizetype position) {
    const Stretch edited = editedStretch(before, after);
    return position <= edited.head ? position : std::max(edited.head, position + after.size() - before.size());
}

} // namespace scarbook
