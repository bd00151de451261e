#include "widgets/sheet/line_counter.h"

#include <QFontMetricsF>
#include <QHash>
#include <QTextBoundaryFinder>

#include <cmath>

namespace scarbook {

LineCounter::LineCounter(const QString& text, const QFont& font) {
    constexpr qsizetype mostRemembered = 20'000;
    static QString rememberedFont;
    static QHash<QString, qreal> widths;
    if (const QString key = font.key(); std::exchange(rememberedFont, key) != key || widths.size() > mostRemembered)
        widths.clear();
    const QFontMetricsF metrics(font);
    const auto widthOf = [&](const QString& word) {
        qreal& width = widths[word];
        if (width == 0)
            width = metrics.horizontalAdvance(word);
        return width;
    };
    m_lineHeight = std::ceil(metrics.lineSpacing());
    const qreal space = widthOf(QStringLiteral(" "));
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype from = 0, to = breaks.toNextBoundary(); to > 0; from = std::exchange(to, breaks.toNextBoundary())) {
        const QString word = QStringView(text).sliced(from, to - from).trimmed().toString();
        m_words.append({widthOf(word), space * qreal(to - from - word.size()),
                        breaks.boundaryReasons().testFlag(QTextBoundaryFinder::MandatoryBreak)});
    }
}

int LineCounter::heightAt(int width) const {
    constexpr int slack = 3; // for kerning between words, and a last letter that leans out
    int lines = 0;
    qreal left = -1;
    for (const Word& word : m_words) {
        if (word.width > left) {
            ++lines;
            left = width - slack;
        }
        left = word.endsLine ? -1 : left - word.width - word.gap;
    }
    return int(lines * m_lineHeight);
}

} // namespace scarbook
