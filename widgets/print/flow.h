#pragma once

#include "widgets/print/press.h"

// Pours a sheet's sections on to as many pages as they need.
namespace scarbook {

/// A strip that is never split between pages.
struct Row {
    Drawing drawing;
    qreal height = linePitch;
    bool keepWithNext = false;
};
using Rows = std::vector<Row>;
void append(Rows& rows, Rows more);
/// As one row, unless they are so high that moving them whole would leave a hole.
Rows unsplit(Rows rows);

/// A sheet is three columns wide.
constexpr int sheetColumns = 3;
qreal widthOfColumns(const Press& press, int count);

struct Section {
    QString title;
    QString aside;       ///< small, at the right of the title
    int span = 1;        ///< how many of the sheet's columns it covers
    bool snakes = false; ///< its rows are one column wide, and run down each column in turn
    Rows rows;
    std::optional<Row> spare; ///< repeated wherever there is room, for the pencil
};

/// Sections side by side.
struct Band {
    std::vector<Section> sections;
    int spareLines = 0; ///< how many more it would like, if the page has room
};

/// Makes the top of a page, and returns where the sections begin.
using PageOpener = std::function<qreal(Drawing& page, bool first)>;

Pages flowBands(Press& press, const std::vector<Band>& bands, const PageOpener& openPage);

/// A title with a rule that runs on to the right, `width` wide.
Row headingRow(Press& press, const QString& title, const QString& aside, qreal width);

} // namespace scarbook
