#pragma once

#include "model/store/exchange/arrival.h"

// Characters in JSON files, as docs/import-export.md gives them.
namespace scarbook {

constexpr int exchangeVersion = 2;

/// Reads an export, the output of `show --json`, a list of characters or one character, from UTF-8.
/// Throws a Refusal for what stops the reading; mistakes in characters are gathered in the result.
Arrivals readJsonCharacters(const QByteArray& text, const ImportContext& context);

/// An export is the opening, an entry for each character, and the ending with their homebrew.
QByteArray jsonOpening();
/// `portrait` is the image itself.
QByteArray jsonEntry(const Character& character, const Cast& cast, const QByteArray& portrait, bool storytellerNotes,
                     bool first);
QByteArray jsonEnding(const QJsonArray& homebrew, const CoteriePapers& papers = {});

} // namespace scarbook
