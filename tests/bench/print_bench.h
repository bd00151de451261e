#pragma once

#include <QtGlobal>

namespace scarbook {

struct PrintFigures {
    double baselineMs = 0; ///< a bare QPdfWriter: 100 pages of 150 texts and 150 shapes
    double hundredSheetsMs = 0;
    qint64 hundredSheetsBytes = 0;
    double thousandSheetsMs = 0;
};

/// Prints the sample cast over and over, without portraits. Each time is the best of three. Needs a QGuiApplication;
/// throws a Refusal if the temporary folder cannot be written.
PrintFigures measurePrinting();

} // namespace scarbook
