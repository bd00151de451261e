#pragma once

#include "model/cast/chronicle.h"
#include "model/cast/fields.h"

// What a Harm character can do, as their sheet lists it.
namespace scarbook {

/// One entry, in this character's numbers.
struct Ability {
    enum class Handle {
        None,     ///< it belongs to the story
        AlwaysOn, ///< it acts by itself
        Reaction, ///< it is offered when a hit is about to land
        Use,
        Roll,
        End,  ///< it is running
        Adopt ///< a Discipline that the sheet has only as a trait, or as its Perk
    };

    EntryKey key;
    QString name;
    QString terms;
    QString text;
    Handle handle = Handle::None;
    QString refusal;             ///< why it cannot be used just now
    bool dormant = false;        ///< above their reach, or missing from the book
    std::optional<Field> heldIn; ///< none for what comes with something else, and so cannot be removed alone
};

struct AbilityGroup {
    QString title;
    std::optional<EntryKey> discipline;
    bool removable = false; ///< the Discipline is on the sheet
    QList<Ability> abilities;
};

/// Each Discipline, the Playbook, the other Perks, the Merits and Flaws, the Disciplines that could be adopted, and
/// what the book lacks, as far as they have any.
QList<AbilityGroup> repertoireOf(const Chronicle& chronicle, const Character& character);
/// Whether `repertoireOf` would give anything.
bool hasRepertoire(const Character& character);
/// Every Move. One that can be Advanced is `heldIn` that field.
QList<Ability> movesOf(const Chronicle& chronicle, const Character& character);

/// A Perk or a Move that has only so many uses, and so earns a button beside the track.
struct CountedUse {
    Ability ability;
    std::optional<int> left; ///< none where there is only ever one, or one for each target
};
QList<CountedUse> countedUsesOf(const Chronicle& chronicle, const Character& character);

} // namespace scarbook
