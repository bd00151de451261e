#pragma once

#include "model/powers/play_notes.h"
#include "widgets/print/flow.h"

// The kinds of row that a sheet's sections are made of. Each is `width` wide.
namespace scarbook {

/// An empty line to write on.
Row ruledRow(qreal width);
/// A name with `value` of `count` dots at the right, and a note under them. Without a count there are no dots.
Rows ratingRows(Press& press, qreal width, const QString& name, int value, int count, const QString& note = {});
/// A name in bold, then its terms, its text and any notes in small type.
Rows entryRows(Press& press, qreal width, const QString& name, const QString& terms, const QString& text,
               const QList<PlayNote>& notes = {});
/// A paragraph for each, which begins with its lead in bold. Lists of picks are grey.
Rows noteRows(Press& press, qreal width, const QList<PlayNote>& notes, qreal size = smallType.size);
/// Large figures in frames, each over its caption.
Row tileRow(Press& press, qreal width, const QList<std::pair<QString, QString>>& captionedFigures);
/// A name with `marked` of `count` boxes struck through.
Row tallyRow(Press& press, qreal width, const QString& name, int marked, int count);
/// Boxes to tick, side by side.
Row tickRow(Press& press, qreal width, const QList<std::pair<QString, bool>>& ticks);
/// A name with a large number at the right, and a note under them.
Rows figureRows(Press& press, qreal width, const QString& name, const QString& figure, const QString& note);
Row captionRow(Press& press, const QString& text);
/// Small grey text.
Row remarkRow(Press& press, qreal width, const QString& text);

/// Writing on ruled lines, to be added to by hand.
Rows ruledProseRows(Press& press, qreal width, const QString& text);
/// Writing set as in a book.
Rows proseRows(Press& press, qreal width, const QString& text);

/// A row for each line of boxes, so that a very long track can run on to another page.
Rows trackRows(qreal width, const Track& track);
/// A box with its mark, and what the mark means.
Row keyRow(Press& press, qreal width, std::optional<Mark> mark, const QString& text, bool overflow = false);

} // namespace scarbook
