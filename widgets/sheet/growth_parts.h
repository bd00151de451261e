#pragma once

#include "widgets/controls/label.h"
#include "widgets/sheet/sheet_binding.h"

#include <QPushButton>

// A Harm sheet's ways into the guided path and the list of prices.
namespace scarbook {

/// "4 XP · Spend…" with a Playbook, and "Finish making…" on an unfinished sheet; otherwise hidden.
QPushButton* makeGrowthButton(SheetBinding& sheet);
Label* makePendingGrowthLine(SheetBinding& sheet);
QPushButton* makeTakeUpButton(SheetBinding& sheet);

} // namespace scarbook
