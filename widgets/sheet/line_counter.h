#pragma once

#include <QList>

class QFont;

namespace scarbook {

/// Counts the lines of a wrapped text by adding up the widths of its words, which it remembers. A layout asks for the
/// height at several widths, and setting the whole text for each took half the time of turning to forty Powers.
class LineCounter {
public:
    LineCounter() = default;
    LineCounter(const QString& text, const QFont& font);

    /// Never less than Qt needs to draw it, and seldom more.
    int heightAt(int width) const;

private:
    struct Word {
        qreal width = 0;
        qreal gap = 0; ///< of the space after it, which may hang over the edge
        bool endsLine = false;
    };

    QList<Word> m_words;
    qreal m_lineHeight = 0;
};

} // namespace scarbook
