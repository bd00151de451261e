#pragma once

#include "model/change/change.h"
#include "model/store/exchange/exchange.h"

namespace scarbook::fuzzing {

/// The sample chronicle, in memory only.
const Chronicle& sample();

/// Reads and resolves one line of script, and applies it if it is an action. Throws a Refusal.
void playLine(Chronicle& chronicle, const QByteArray& line);
/// Applies the change. Aborts if the file could not hold the result, or if undo would not take it back.
void applyChecked(Chronicle& chronicle, const Change& change);

/// Imports the bytes into the sample. Aborts if a plan is refused after all, or if whoever arrives does not come back
/// the same from an export.
void importChecked(const QByteArray& bytes, ExchangeFormat format);

void require(bool holds, const char* promise);

} // namespace scarbook::fuzzing
