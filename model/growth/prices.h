#pragma once

#include "model/cast/chronicle.h"
#include "model/change/growth_actions.h"

// What XP buys a Harm character, at what price, and what the book forbids.
namespace scarbook {

/// A homebrew entry of that kind takes the place of the book's, so that a table can have prices of its own.
const AdvancementFacts& advancementOf(const Rulebook& book);
/// Null without a Playbook, or with one that is missing from the book.
const PlaybookTerms* playbookTermsOf(const Character& character);
/// The formula on this sheet; `level` and `discipline()` ask about `entry`.
int valueOn(const Character& character, const Formula& formula, const Entry* entry = nullptr);
/// The words of the first need that the sheet does not meet; empty if it meets them all.
QString unmetNeed(const Character& character, const QList<Need>& needs);

/// Whether a Move has an Advanced form.
bool canAdvance(const Entry& move);
/// The kinds of entry that a ware may be; none for a stat or Blood Potency.
QList<EntryKind> kindsOf(Ware ware);
const Entry* entryOf(const Rulebook& book, const Purchase& purchase);
/// "Prowess", "Advanced Hunt", "Blood +1".
QString nameOf(const Rulebook& book, const Purchase& purchase);

bool owns(const Character& character, const Purchase& purchase);
void grant(Character& character, const Purchase& purchase);
/// Below 0 for a Flaw, which gives XP.
Sum priceOf(const Character& buyer, const Purchase& purchase, bool taught = false);
/// Why the book does not allow it, whatever the price and whether or not they own it; empty if it does.
QString whyBarred(const Chronicle& chronicle, const Character& buyer, const Purchase& purchase);

/// A Power that creation owes, and that has not been chosen.
struct FreePower {
    QString discipline;
    int highestLevel = 1;

    /// As the sheet holds it: "presence:1".
    QString token() const;
    static FreePower fromToken(const QString& token);
};
/// The place in the sheet's `freePowers` that would pay for it, or −1.
qsizetype freePowerFor(const Character& buyer, const Purchase& purchase);

/// A line of the list of what can be bought.
struct PricedWare {
    Purchase purchase;
    QString heading; ///< the Discipline of a Power, or what kind of thing it is
    QString name;
    QString terms;
    QString text;
    Sum price;
    QString caveat; ///< what the story must supply, such as a teacher
    QString barred;
};
PricedWare priced(const Chronicle& chronicle, const Character& buyer, const Purchase& purchase, bool taught = false);
/// All of that ware, owned or not. The Powers are those of the buyer's Disciplines.
QList<Purchase> purchasesOf(const Character& buyer, Ware ware);

} // namespace scarbook
