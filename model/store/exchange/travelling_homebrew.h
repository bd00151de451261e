#pragma once

#include "model/cast/character.h"

#include <QJsonArray>
#include <QSet>

// Homebrew goes out in an export with the characters who use it, and comes in with them.
namespace scarbook {

/// Gathers the homebrew that characters of one chronicle use, and all that it refers to.
class HomebrewInUse {
public:
    void add(const Character& character);
    /// In the chronicle's order.
    QJsonArray definitions() const;

private:
    void use(const Entry* entry);
    void useAllNamedIn(const QString& key, const QJsonValue& json);

    Rulebook m_book;
    QMultiHash<QString, const Entry*> m_homebrewById;
    QSet<const Entry*> m_used;
};

struct ArrivingHomebrew {
    Rulebook book;    ///< the chronicle's, with `added`
    QJsonArray added; ///< those that it lacked
};

/// Never refuses. An entry that is bad, or that the chronicle has otherwise, is left out with a warning.
ArrivingHomebrew receiveHomebrew(const Rulebook& book, const QJsonArray& definitions, QStringList& warnings);
/// A sentence that names the entries; empty without any.
QString homebrewNotice(const QJsonArray& added);
/// The ids on a sheet, its weapons' tags among them, that its book lacks.
QStringList missingIds(const Character& character);

} // namespace scarbook
