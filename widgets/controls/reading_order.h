#pragma once

#include <QString>

// Left to itself, a Hebrew or Arabic name draws the numbers and the names beside it into its own direction, and at the
// start of a sentence turns the whole of it round. These fence it in with Unicode's isolates. They are for drawing
// only, which is why the model cannot reach them, and text that runs left to right comes back as it is.
namespace scarbook {

/// One user's text, to be set among other words.
QString isolated(const QString& text);

/// For a sentence that has users' text in it already, as the journal's have: isolates each quotation and each run of
/// words that goes from right to left. Text without a left-to-right letter is no such sentence, and stays as it is.
QString inReadingOrder(const QString& sentence);

/// The end of a text that may hold isolates, still in its own reading order.
QString restFrom(const QString& text, qsizetype start);

} // namespace scarbook
