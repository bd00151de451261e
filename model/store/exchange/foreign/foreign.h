#pragma once

#include "model/store/exchange/arrival.h"

// JSON that Scarbook did not write. docs/import-export.md says what carries over.
namespace scarbook {

/// Progeny or Foundry, if the object has the shape of one of their characters.
std::optional<FileKind> programThatSaved(const QJsonObject& object);
/// Gives `arrival` the values of a Health character, and returns the warnings. Throws a Refusal.
QStringList readForeign(FileKind program, const QJsonObject& object, Arrival& arrival);

/// Whether an object is a character in Scarbook's own keys. Any JSON may have a `name`.
bool looksLikeOurs(const QJsonObject& object);
[[noreturn]] void refuseOtherProgram();

} // namespace scarbook
