#pragma once

#include <QColor>
#include <QFont>
#include <QGlyphRun>
#include <QHash>

#include <map>
#include <set>

// Paper is measured in points throughout.
namespace scarbook {

/// Qt's font sizes are whole numbers, so glyphs are placed on a finer grid than points.
constexpr int glyphUnitsPerPoint = 20;

constexpr QRgb blackInk = 0xff000000;
constexpr QRgb greyInk = 0xff555555;
constexpr QRgb redInk = 0xff7d1522;

enum class Face { Serif, SerifBold, Sans, SansBold, Capitals };

struct Type {
    Face face = Face::Sans;
    qreal size = 9;
    QRgb color = blackInk;

    constexpr qreal leading() const { return size * 1.25; }
};

/// Shaped glyphs, from the left end of their baseline. They belong to the thread that set them.
struct TextLine {
    QList<QGlyphRun> runs;
    qreal width = 0;
    QRgb color = blackInk;
    int start = 0; ///< in its paragraph
    bool rightToLeft = false;
};
using TextLines = QList<TextLine>;

struct FittedText {
    TextLines lines;
    Type type;

    qreal height() const { return lines.size() * type.leading(); }
};

/// Sets plain text in lines that are the same on every device, and that read back from a PDF as they were typed.
class Typesetter {
public:
    TextLine line(const QString& text, const Type& type);
    /// All of the text. Empty text has no lines.
    TextLines wrapped(const QString& text, const Type& type, qreal width);
    /// As one paragraph that ends in an ellipsis if it needs more than `most` lines.
    TextLines elided(const QString& text, const Type& type, qreal width, int most = 1);
    /// All of the text, in smaller type if that is what it takes.
    FittedText fitted(const QString& text, Type type, const QSizeF& room);

    /// Names the characters met so far that no font can print; empty if there were none.
    QString warning() const;

private:
    struct Request {
        QString text;
        Face face;
        qreal size;
        QRgb color;
        qreal width;

        bool operator==(const Request&) const = default;
        friend size_t qHash(const Request& request, size_t seed) {
            return qHashMulti(seed, request.text, request.size, request.width);
        }
    };

    const QFont& fontFor(const Type& type);
    TextLines setParagraph(const QString& text, const Type& type, qreal width);
    void noteUnprintable(const QString& text, const QFont& font);

    std::map<std::pair<Face, int>, QFont> m_fonts;
    QHash<Request, TextLines> m_recent; ///< most of a sheet's words were on the one before
    std::set<char32_t> m_examined;
    QStringList m_unprintable;
};

} // namespace scarbook
