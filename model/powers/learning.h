#pragma once

#include "model/powers/entry_search.h"

// Putting rulebook entries on a sheet and taking them off. As with any edit, no price or prerequisite is checked.
namespace scarbook {

/// The field in which a Harm sheet names entries of that kind. A tag has none, since weapons have them too.
std::optional<Field> fieldThatHolds(EntryKind kind);
QStringList idsHeld(const Character& character, Field field);
/// "level 2 · Hunger Check · scene".
QString joinedTerms(QStringList terms);

/// The edit that adds the id, or that puts it in the place of the one that the field holds. A Power brings its
/// Discipline.
FieldValues withEntry(const Character& character, Field field, const QString& id);
/// A Discipline takes its Powers with it.
FieldValues withoutEntry(const Character& character, Field field, const QString& id);

/// A Discipline that the sheet has only by name, as a trait, or whose Perk was ticked by hand.
struct Adoptable {
    const Entry* discipline = nullptr;
    QStringList standIns; ///< "the trait Potence 2", "the Perk Resilience"
};
QList<Adoptable> adoptable(const Character& character);
/// The edit that gives the Discipline, and takes away what stood in for it. A trait with a note stays.
FieldValues withAdopted(const Character& character, const QString& discipline);

/// What a list of things to add is to hold.
struct Wanted {
    QList<EntryKind> kinds;
    bool TagFacts::*fits = nullptr; ///< for tags: those of weapons, or of armor
    QStringList heldTags;
    QString discipline; ///< any, unless given
};

struct EntryOffer {
    EntryKey key;
    QString name;
    QString terms;
    QString text; ///< in the character's numbers
};

/// What the search finds that the character does not have yet. `index` is of their book. A tag's whole name, such as
/// "2-Fireproof", finds that tag with its number.
QList<EntryOffer> offersFor(const EntryIndex& index, const Character& character, const Wanted& wanted,
                            const QString& search);

/// A tag such as N-Fireproof, ready to have its number or its word typed over.
struct TagBlank {
    QString text;
    qsizetype place = 0; ///< of the one character that is to be replaced
};
/// None for an offer that can be taken as it is.
std::optional<TagBlank> blankIn(const EntryOffer& offer);

} // namespace scarbook
