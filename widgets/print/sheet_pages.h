#pragma once

#include "widgets/print/press.h"

namespace scarbook {

/// One page for a usual character, and as many more as long notes and lists need.
Pages sheetPages(Press& press, const Character& character);
Pages blankSheetPages(Press& press, Rules rules);

} // namespace scarbook
