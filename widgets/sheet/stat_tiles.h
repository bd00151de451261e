#pragma once

class QBoxLayout;

namespace scarbook {

class SheetBinding;

/// A tile for each stat, in a row that already belongs to its card. A stat's value edits, and its name rolls.
void addStatTiles(SheetBinding& sheet, QBoxLayout* row);

} // namespace scarbook
