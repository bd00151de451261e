#include "widgets/controls/reading_order.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace scarbook {
namespace {

constexpr QChar startIsolate(0x2068);
constexpr QChar endIsolate(0x2069);

/// R and L are letters of either direction, m a mark on a letter, 9 a digit, [ ] quotation marks, < > the ends of an
/// isolate, and ! an override. What can stand inside a name keeps a sign of its own, and all else is a comma.
char bidiClassOf(char32_t code) {
    switch (QChar::direction(code)) {
    case QChar::DirR:
    case QChar::DirAL: return 'R';
    case QChar::DirL: return 'L';
    case QChar::DirNSM:
    case QChar::DirBN: return 'm';
    case QChar::DirEN:
    case QChar::DirAN: return '9';
    case QChar::DirLRI:
    case QChar::DirRLI:
    case QChar::DirFSI: return '<';
    case QChar::DirPDI: return '>';
    case QChar::DirLRE:
    case QChar::DirRLE:
    case QChar::DirLRO:
    case QChar::DirRLO:
    case QChar::DirPDF: return '!';
    default: break;
    }
    switch (code) {
    case U'“': return '[';
    case U'”': return ']';
    case U' ':
    case U'.':
    case U'-': return char(code);
    case U'\'':
    case U'"':
    case U'’':
    case U'،': return '\'';
    default: return ',';
    }
}

/// A class for each UTF-16 unit; empty if nothing in the text can run from right to left.
QString bidiClassesOf(const QString& text) {
    constexpr char16_t firstRightToLeft = 0x590;
    if (std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < firstRightToLeft; }))
        return {};
    QString classes;
    for (const char32_t code : text.toUcs4())
        classes.resize(classes.size() + (QChar::requiresSurrogates(code) ? 2 : 1), QLatin1Char(bidiClassOf(code)));
    static const QRegularExpression turning("[R<>!]");
    return classes.contains(turning) ? classes : QString();
}

} // namespace

QString isolated(const QString& text) {
    if (bidiClassesOf(text).isEmpty())
        return text;
    // The text's own isolates could end ours early, or never.
    static const QRegularExpression isolates(R"([\x{2066}-\x{2069}])");
    return startIsolate + QString(text).remove(isolates) + endIsolate;
}

QString inReadingOrder(const QString& sentence) {
    const QString classes = bidiClassesOf(sentence);
    if (!classes.contains(u'L') || QGuiApplication::isRightToLeft())
        return sentence;
    static const QRegularExpression pieces(R"(
          (?<fenced> < [^<>]*+ > )
        | (?<stray> [<>!] )
        | (?<= \[ ) [^][R]*+ R [^][]*+ (?= ] )    # a quotation
        | R (?:                                   # a name, which a full stop ends unless it is an initial's
              (?: [m9'\ -] | \.(?!\ ) | (?<=R)(?<![Rm]R)\. )*+ R
            )*+ m*+
            (?: \ 9++ (?![-LR]) )?                # with its number: Thug 2, but not Knife 2-Harm
    )",
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    QString ordered;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : pieces.globalMatch(classes)) {
        ordered += QStringView(sentence).sliced(from, match.capturedStart() - from);
        const QString piece = sentence.sliced(match.capturedStart(), match.capturedLength());
        if (!match.hasCaptured(u"stray"))
            ordered += match.hasCaptured(u"fenced") ? piece : isolated(piece);
        from = match.capturedEnd();
    }
    return ordered.append(QStringView(sentence).sliced(from));
}

QString restFrom(const QString& text, qsizetype start) {
    const QStringView before = QStringView(text).left(start);
    return before.count(startIsolate) > before.count(endIsolate) ? startIsolate + text.mid(start) : text.mid(start);
}

} // namespace scarbook
