#include "widgets/print/typesetter.h"

#include "model/core/words.h"
#include "widgets/controls/reading_order.h"
#include "widgets/theme/fonts.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace scarbook {
namespace {

constexpr qreal endlessLine = 100'000;
constexpr qreal smallestType = 4;
constexpr qsizetype longestRemembered = 600;
constexpr qsizetype mostRemembered = 4'000;

/// Coloured glyphs are pictures, which Qt leaves out of a PDF.
bool isPrintable(const QGlyphRun& run) {
    const QRawFont font = run.rawFont();
    if (run.glyphIndexes().contains(0))
        return false;
    return font.familyName() == sansFamily() || font.familyName() == serifFamily() ||
           std::ranges::all_of(std::array{"CBLC", "sbix", "COLR"},
                               [&](const char* table) { return font.fontTable(table).isEmpty(); });
}

/// A PDF holds the step to each glyph. Whole steps are short, and rounding the steps, not the places, makes a word the
/// same wherever it stands, which packs well.
QGlyphRun placedFrom(QGlyphRun run, const QPointF& origin) {
    constexpr qreal mostDrift = glyphUnitsPerPoint / 8.0;
    QList<QPointF> positions = run.positions();
    QPointF exactBefore = origin;
    QPointF placed;
    for (QPointF& position : positions) {
        placed += (position - std::exchange(exactBefore, position)).toPoint();
        if ((position - origin - placed).manhattanLength() > mostDrift)
            placed = (position - origin).toPoint();
        position = placed;
    }
    run.setPositions(positions);
    return run;
}

QString withoutControls(QString paragraph) {
    for (QChar& character : paragraph)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return paragraph.normalized(QString::NormalizationForm_C);
}

} // namespace

const QFont& Typesetter::fontFor(const Type& type) {
    const int size = qRound(type.size * glyphUnitsPerPoint);
    const auto [entry, isNew] = m_fonts.try_emplace({type.face, size}, sansFamily());
    QFont& font = entry->second;
    if (!isNew)
        return font;

    const bool serif = type.face == Face::Serif || type.face == Face::SerifBold;
    if (serif)
        font.setFamilies({serifFamily(), sansFamily()});
    font.setWeight(type.face == Face::SerifBold       ? QFont::Bold
                   : serif || type.face == Face::Sans ? QFont::Normal
                                                      : QFont::DemiBold);
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any spacing at all turns off ligatures, which would not read back as their letters.
    font.setLetterSpacing(QFont::AbsoluteSpacing, type.face == Face::Capitals ? size * 0.04 : 0.1);
    return font;
}

TextLines Typesetter::setParagraph(const QString& text, const Type& type, qreal width) {
    const QFont& font = fontFor(type);
    const bool rightToLeft = text.isRightToLeft();
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);

    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width * glyphUnitsPerPoint);
    layout.endLayout();

    TextLines lines;
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        TextLine set{{}, line.naturalTextWidth() / glyphUnitsPerPoint, type.color, line.textStart(), rightToLeft};
        for (const QGlyphRun& run : line.glyphRuns()) {
            if (!isPrintable(run))
                noteUnprintable(text.mid(line.textStart(), line.textLength()), font);
            set.runs.append(placedFrom(run, {line.naturalTextRect().left(), line.ascent()}));
        }
        lines.append(set);
    }
    return lines;
}

void Typesetter::noteUnprintable(const QString& text, const QFont& font) {
    for (const char32_t code : text.toUcs4()) {
        if (!m_examined.insert(code).second)
            continue;
        const QString character = QString::fromUcs4(&code, 1);
        QTextLayout alone(character, font);
        alone.beginLayout();
        alone.createLine();
        alone.endLayout();
        if (!std::ranges::all_of(alone.glyphRuns(), isPrintable))
            m_unprintable.append(
                fill("%1 (U+%2)", character, QString::number(code, 16).toUpper().rightJustified(4, u'0')));
    }
}

TextLines Typesetter::wrapped(const QString& text, const Type& type, qreal width) {
    if (text.isEmpty())
        return {};
    const Request request{text, type.face, type.size, type.color, width};
    if (const auto known = m_recent.constFind(request); known != m_recent.constEnd())
        return *known;

    static const QRegularExpression lineBreak(R"(\R)");
    TextLines lines;
    for (const QString& paragraph : (type.face == Face::Capitals ? text.toUpper() : text).split(lineBreak))
        lines += setParagraph(withoutControls(paragraph), type, width);
    if (m_recent.size() >= mostRemembered)
        m_recent.clear();
    if (text.size() <= longestRemembered)
        m_recent.insert(request, lines);
    return lines;
}

TextLine Typesetter::line(const QString& text, const Type& type) {
    return wrapped(text, type, endlessLine).value(0);
}

TextLines Typesetter::elided(const QString& text, const Type& type, qreal width, int most) {
    // No letter is narrower than this, so a megabyte of notes need not be set to fill three lines.
    const qreal narrowest = type.size / 8;
    static const QRegularExpression gaps(R"((?:\R|[ \t])+)");
    const QString start =
        withoutControls(QString(text).replace(gaps, QStringLiteral(" ")).left(qsizetype(most * width / narrowest)));
    TextLines lines = wrapped(start, type, width);
    if (lines.size() <= most)
        return lines;
    lines.resize(most);
    const QFontMetricsF metrics(fontFor(type));
    lines.last() =
        line(metrics.elidedText(restFrom(start, lines.last().start), Qt::ElideRight, width * glyphUnitsPerPoint), type);
    return lines;
}

FittedText Typesetter::fitted(const QString& text, Type type, const QSizeF& room) {
    for (;; type.size *= 0.9) {
        FittedText result{wrapped(text, type, room.width()), type};
        if (result.height() <= room.height() || type.size <= smallestType)
            return result;
    }
}

QString Typesetter::warning() const {
    if (m_unprintable.isEmpty())
        return {};
    return fill(Words::tr("No installed font can print %1. A box or a gap stands in on paper; install a font that is "
                          "not coloured and has the character, or reword the text."),
                listed(m_unprintable, 5));
}

} // namespace scarbook
