#pragma once

#include "model/core/damage.h"

#include <array>

namespace scarbook {

inline constexpr std::array<Mark, 3> lightestFirst{Mark::Slash, Mark::Cross, Mark::Fill};
inline constexpr std::array<Mark, 3> worstFirst{Mark::Fill, Mark::Cross, Mark::Slash};

/// One number for each shape of mark.
struct Marks {
    int slash = 0;
    int cross = 0;
    int fill = 0;

    int& operator[](Mark mark) { return mark == Mark::Slash ? slash : mark == Mark::Cross ? cross : fill; }
    int operator[](Mark mark) const { return mark == Mark::Slash ? slash : mark == Mark::Cross ? cross : fill; }
    int total() const { return slash + cross + fill; }
    bool operator==(const Marks&) const = default;
};

struct Track {
    Rules rules = Rules::Health;
    int maximum = 0;
    Marks marks;

    int left() const { return std::max(0, maximum - marks.total()); }
    bool full() const { return left() == 0; }
    /// Marks past the maximum, which are kept and shown.
    int overflow() const { return std::max(0, marks.total() - maximum); }
    bool operator==(const Track&) const = default;
};

/// Where each point of a blow went.
struct Marking {
    int filled = 0;
    int replaced = 0;
    int excess = 0;

    void operator+=(const Marking& more) {
        filled += more.filled;
        replaced += more.replaced;
        excess += more.excess;
    }
};

/// Fills the empty boxes, then replaces lighter marks, the lightest first.
Marking addMarks(Marks& marks, int maximum, Mark mark, int amount);

/// A track box by box, as it is drawn. Boxes from `Track::maximum` on are overflow.
using Boxes = QList<std::optional<Mark>>;

/// Worst first, then the empty boxes.
Boxes boxesOf(const Track& track);
Marks countMarks(const Boxes& boxes);
/// A click: an empty box and the empty ones before it get a slash; a marked box worsens, and after a fill is empty.
Boxes afterClick(Boxes boxes, qsizetype index, Rules rules);

/// "[#][X][/][ ]", with any overflow after a plus sign.
QString asText(const Track& track);
/// "2 Aggravated and 3 Superficial"; empty without marks.
QString describe(const Marks& marks, Rules rules);

} // namespace scarbook
