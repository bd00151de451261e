#pragma once

#include "widgets/print/press.h"

namespace scarbook {

struct RosterLine {
    const Character* character = nullptr;
    qreal height = 0;
};
/// The lines of each page.
using RosterPlan = std::vector<std::vector<RosterLine>>;

/// Sets no type, so that it is quick for any cast.
RosterPlan planRoster(const Press& press);
Drawing rosterPage(Press& press, const RosterPlan& plan, int index);

} // namespace scarbook
