#pragma once

#include "tests/widgets/print/printing.h"

#include <QRegularExpression>
#include <QTest>

#define VERIFY_HOLDS(text, part) QVERIFY2((text).contains(part), qPrintable(QString(part) + " is not in: " + (text)))

namespace scarbook::testing {

inline void addPaperRows() {
    QTest::addColumn<Paper>("paper");
    for (const Paper paper : allOf<Paper>())
        QTest::newRow(qPrintable(keyOf(paper))) << paper;
}

inline QStringList wordsLike(const QString& text, const QString& stem) {
    return text.split(u' ').filter(QRegularExpression("^" + stem + "\\d+$"));
}

/// The first word that strays into a margin or lies on another; empty if there is none.
inline QString misplacedWord(const Pdf& pdf, Paper paper) {
    const QRectF printable = QRectF(pageSizeOf(paper).rectPoints()).adjusted(28, 22, -28, -22);
    // A word's box has room for accents and descenders, which may overlap the next line's.
    const auto core = [](const QRectF& box) {
        return box.adjusted(0.5, box.height() * 0.3, -0.5, -box.height() * 0.3);
    };
    const QList<PdfWord> words = pdf.words();
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!printable.contains(word->box))
            return fill("%1 is in the margin of page %2", word->text, word->page + 1);
        for (auto other = word + 1; other != words.end() && other->page == word->page; ++other)
            if (core(word->box).intersects(core(other->box)))
                return fill("%1 lies on %2 on page %3", word->text, other->text, word->page + 1);
    }
    return {};
}

} // namespace scarbook::testing
