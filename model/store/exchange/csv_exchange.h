#pragma once

#include "model/store/exchange/arrival.h"

// Characters in CSV and TSV, as docs/import-export.md gives them.
namespace scarbook {

/// Reads UTF-8 with any usual delimiter. Throws a Refusal for what stops the reading; mistakes in cells are gathered
/// in the result.
Arrivals readCsvCharacters(const QByteArray& text, const ImportContext& context);

/// The keys of an export's columns.
QStringList csvColumns(bool storytellerNotes);
QStringList csvCells(const Character& character, const Cast& cast, const QStringList& columns);

} // namespace scarbook
