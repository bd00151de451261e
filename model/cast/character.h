#pragma once

#include "model/effects/effect.h"
#include "model/harm/harm.h"
#include "model/health/health.h"
#include "model/rulebook/rulebook.h"

namespace scarbook {

/// A trait of the player's own: a further Attribute or Skill, a Discipline, a merit, a debt.
struct Trait {
    QString section;
    QString name;
    int dots = 0;
    QString note;
    QJsonObject unknown; ///< fields from a later version

    /// Sections match whatever their case.
    bool isIn(const QString& otherSection) const;

    bool operator==(const Trait&) const = default;
};

/// How much of an NPC the player view shows.
enum class Reveal { Hidden, Name, Word, Track };
Names<Reveal> namesOf(Reveal);

/// The rulebook that a character's ids refer to. It is their chronicle's, and no part of their own value.
struct BookInUse : Rulebook {
    BookInUse(Rulebook book = {}) : Rulebook(std::move(book)) {}
    bool operator==(const BookInUse& /*other*/) const { return true; }
};

/// A plain value. Whatever can be computed (maximum, status, Defense) is not stored.
struct Character {
    QUuid id;
    int order = 0; ///< rises in the order that characters were added
    QString name;
    QString group;
    QString player;
    QString characterConcept;
    QString clan;
    QString armorName;
    QString gear;
    QString notes;
    QString storytellerNotes;
    QString portrait; ///< the hash of an image in the chronicle; empty without one
    QString received; ///< a `Receipt` for the sheet as it was last imported, which a merge starts from
    int experience = 0;
    bool playerCharacter = false;
    bool locked = false;
    Reveal reveal = Reveal::Hidden;
    QList<Trait> traits;
    QList<Weapon> weapons;
    QStringList armorTags;
    QList<Effect> running;
    QList<Usage> uses;
    std::variant<HealthSheet, HarmSheet> sheet;
    BookInUse book;
    QJsonObject unknown; ///< fields from a later version

    /// Each is null for a character of the other system.
    HealthSheet* health() { return std::get_if<HealthSheet>(&sheet); }
    const HealthSheet* health() const { return std::get_if<HealthSheet>(&sheet); }
    HarmSheet* harm() { return std::get_if<HarmSheet>(&sheet); }
    const HarmSheet* harm() const { return std::get_if<HarmSheet>(&sheet); }

    Rules rules() const { return health() ? Rules::Health : Rules::Harm; }
    Body& body() { return health() ? health()->body : harm()->body; }
    const Body& body() const { return health() ? health()->body : harm()->body; }
    bool isVampire() const { return harm() && harm()->isVampire(); }

    Track track() const;
    Status status() const;
    bool canAct() const { return status() == Status::Active; }
    Sum maximum() const;
    Sum defense() const;
    std::optional<int> healingRate(Mark mark, const HouseRules& houseRules, bool resting) const;

    /// "Kindred", "Ghoul"; in Health, "Mortal" or "Supernatural".
    QString kindText() const;
    /// The sections of the own traits, in the order that they first appear.
    QStringList sections() const;

    bool operator==(const Character&) const = default;
};

/// Every field at its default, with no id, name or traits.
const Character& blankCharacter(Rules rules);

/// The section in which a Health sheet keeps the customary Attributes that no rule uses.
QString attributesSection();
QString skillsSection();
/// For traits that are imported without a section.
QString unnamedSection();
/// Sections to offer for a new trait.
QStringList usualSections(Rules rules);
/// The usual sections are stored untranslated, so that a sheet is the same in every language. These two convert.
QString sectionLabel(const QString& section);
QString sectionFromLabel(const QString& label);
/// `sections` without those that match any of `unwanted`.
QStringList withoutSections(QStringList sections, const QStringList& unwanted);

/// What names are compared by: no case, no outer spaces, one spelling of each accent.
QString nameKey(const QString& name);

} // namespace scarbook
