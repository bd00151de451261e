#pragma once

#include "model/powers/learning.h"

#include <functional>

class QWidget;

namespace scarbook {

struct EntryQuestion {
    QString title;
    Wanted wanted;
};

/// Opens "entryPicker", a list to search for something to add to the character's sheet, and returns at once.
void openEntryPicker(const Character& character, const EntryQuestion& question,
                     const std::function<void(const EntryKey&)>& chosen, QWidget* parent);

} // namespace scarbook
