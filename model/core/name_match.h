#pragma once

#include <QStringView>

namespace scarbook {

/// How well what was typed names someone, the best first.
enum class NameMatch { Whole, Start, StartOfAWord, Inside, None };

inline NameMatch matchOf(QStringView name, QStringView typed, Qt::CaseSensitivity cases) {
    qsizetype place = name.indexOf(typed, 0, cases);
    if (place <= 0)
        return place < 0 ? NameMatch::None : name.size() == typed.size() ? NameMatch::Whole : NameMatch::Start;
    while (place > 0 && name[place - 1].isLetterOrNumber())
        place = name.indexOf(typed, place + 1, cases);
    return place > 0 ? NameMatch::StartOfAWord : NameMatch::Inside;
}

} // namespace scarbook
