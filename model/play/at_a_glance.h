#pragma once

#include "model/cast/character.h"

// What is acting on a character, in as few words as will do.
namespace scarbook {

/// One running effect.
struct Chip {
    QString name;      ///< "Prowess", "Blink −1", or the Move that a prompt asks for
    QString remainder; ///< "scene", "Hold 2"
    QString effect;    ///< the effect's id
    int serial = 0;
    bool ownPower = false; ///< its bearer began it, and it needs no more of them
    bool hold = false;
    std::optional<EntryKey> prompt;
    std::optional<std::pair<EntryKey, QString>> meanwhile; ///< what it lets its bearer do, by name

    /// "Prowess (scene)".
    QString text() const;
};

QList<Chip> chipsOf(const Character& character);
/// What the effect comes from, and what that does in its bearer's numbers; empty for a storyteller's own condition.
QString explanationOf(const Character& bearer, const Chip& chip);
/// The names of what runs in `before` and no longer in `after`.
QStringList endedBetween(const Character& before, const Character& after);

/// What a character draws on in a fight.
struct Reserve {
    Counter counter = Counter::Hunger; ///< Hunger or Willpower
    int value = 0;
    int maximum = 0;

    /// "Hunger 2".
    QString text() const;
    bool operator==(const Reserve&) const = default;
};
/// None for a mortal of the Harm rules.
std::optional<Reserve> reserveOf(const Character& character);

/// What stands between a Harm character and any hit. What acts only on some hits, such as fire, is left out.
struct Protection {
    QString text;        ///< "Armor 1, then half of Superficial"; empty if nothing does
    QStringList working; ///< a line for each part, with where it comes from
};
Protection protectionOf(const Character& character);

/// What Hunger adds to most of a Harm character's rolls: 0 or less.
int hungerTollOf(const Character& character);

} // namespace scarbook
