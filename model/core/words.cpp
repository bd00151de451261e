#include "model/core/words.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace scarbook {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override {
        if (count < 0)
            return {};
        static const QRegularExpression choice(R"(\((?:([^()|]+)\|([^()|]+)|(e?s))\))");
        return QString::fromUtf8(source).replace(choice, count == 1 ? R"(\1)" : R"(\2\3)");
    }
};

} // namespace

void installEnglishPlurals() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

QString numeral(qint64 number) {
    return QString::number(number).replace(u'-', u'−');
}

QString signedNumeral(int number) {
    return number > 0 ? u'+' + numeral(number) : numeral(number);
}

QString listed(const QStringList& items, qsizetype most) {
    if (items.size() < 2)
        return items.value(0);
    // The last name is no longer than "1 more".
    const bool cut = items.size() > most + 1;
    const QString head = items.first(cut ? most : items.size() - 1).join(Words::tr(", ", "between list items"));
    return cut ? fill(Words::tr("%1 and %n more", nullptr, int(items.size() - most)), head)
               : fill(Words::tr("%1 and %2"), head, items.last());
}

QString duration(qint64 hours) {
    if (hours < 48 && hours != 24)
        return Words::tr("%n hour(s)", nullptr, int(hours));
    const int days = int((hours + 23) / 24);
    if (days % 30 == 0)
        return Words::tr("%n month(s)", nullptr, days / 30);
    if (days % 7 == 0)
        return Words::tr("%n week(s)", nullptr, days / 7);
    return Words::tr("%n day(s)", nullptr, days);
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 60;
    QString shown =
        text.size() <= longest ? text : text.first(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + u'…';
    // A terminal would obey an escape code that a message quotes from a file.
    for (QChar& unit : shown)
        if (unit.category() == QChar::Other_Control && !unit.isSpace())
            unit = QChar::ReplacementCharacter;
    return shown;
}

} // namespace scarbook
