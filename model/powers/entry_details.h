#pragma once

#include "model/cast/chronicle.h"

// An entry in words, for the Rulebook window and for paper.
namespace scarbook {

/// A part of an entry's page, such as one tier of its roll with the options that it offers.
struct Passage {
    QString heading;
    QString text;
    QStringList items;
    bool refusals = false; ///< its items are what is said when a need is not met
};

/// With its price, where that is not 1.
QString pricedName(const Option& option);
/// "Potence Power", "Merit · Feeding" or "Move".
QString placeOf(const Rulebook& book, const Entry& entry);
/// All that there is to say after its terms and its text. Formulas are in words.
QList<Passage> passagesOf(const Rulebook& book, const Entry& entry);
/// The numbers that it brings this character, as far as a word or two can say them: "armor 2", "+1 Harm".
QStringList gistOf(const Character& character, const Entry& entry);

} // namespace scarbook
