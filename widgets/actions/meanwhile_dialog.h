#pragma once

#include "widgets/actions/play_dialogs.h"

namespace scarbook {

/// What an entry lets the bearer of its effect do while that runs, in the dialog of `openUse`.
void openMeanwhile(Document& document, const QUuid& who, const EntryKey& what, QWidget* parent); // useDialog

} // namespace scarbook
