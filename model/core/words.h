#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace scarbook {

/// The translation context of all text that is not written by a QObject.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

/// Lets untranslated text choose its own plural: "%n mark(s)", "%n box(es)", "%n (die|dice)".
void installEnglishPlurals();

/// A number with a true minus sign.
QString numeral(qint64 number);
/// "+2", "0" or "−1".
QString signedNumeral(int number);
/// "A, B and C" in the user's language, cut short with "and 12 more" after `most` items.
QString listed(const QStringList& items, qsizetype most = 8);
/// Hours in the largest unit that loses little: "5 hours", "8 days", "4 weeks", "2 months".
QString duration(qint64 hours);
/// Users' text cut to a length that fits in a message.
QString excerpt(const QString& text);

/// Fills %1, %2… in one pass, so that a "%2" inside a user's text stays as typed.
template <typename... Arguments>
QString fill(const QString& pattern, const Arguments&... arguments) {
    const auto text = []<typename T>(const T& argument) {
        if constexpr (std::integral<T>)
            return numeral(argument);
        else
            return QString(argument);
    };
    return pattern.arg(text(arguments)...);
}

} // namespace scarbook
