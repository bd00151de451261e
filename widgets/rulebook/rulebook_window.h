#pragma once

#include "model/rulebook/entry.h"

class QWidget;

namespace scarbook {

class Document;

/// Shows the one Rulebook window ("rulebookWindow") of `parent`'s window, turned to `at` if that is given.
void openRulebook(Document& document, QWidget* parent, const std::optional<EntryKey>& at = {});

} // namespace scarbook
