#pragma once

#include "model/cast/character.h"

#include <map>

// Each field of a character is described once, here. JSON, CSV, validation and the editors all read this table.
namespace scarbook {

// clang-format off
enum class Field {
    // Both systems
    Received,
    Name, Group, Player, Concept, Clan, Experience, PlayerCharacter, Locked, Reveal, Portrait, Traits, Weapons,
    Armor, ArmorName, ArmorWorn, Gear, Notes, StorytellerNotes, Wits, Aggravated, AggravatedProgress, Treated,
    ArmorTags, Running, Uses,
    // Health
    Strength, Dexterity, Stamina, Brawl, Melee, Firearms, Athletics, Awareness, Willpower, MaxWillpower, Mortal, Dead,
    Bashing, Lethal, BashingProgress, LethalProgress,
    // Harm
    Kind, BloodPotency, Blood, Shadow, Resolve, Demeanor, Hunger, Humanity, Stains, Perks, BonusHp, Hp,
    AggravatedArmor, UnarmedBonus, Superficial, SuperficialProgress, Fed, Staked, Patron,
    Convictions, Debts, Bonds,
    Playbook, PredatorType, Age, Bane, Disciplines, Powers, Features, AdvancedMoves,
    Awaited, FreePowers, BaneXp, Unfinished,
};
// clang-format on

enum class FieldRole {
    Trait,     ///< who the character is; guarded by Lock traits
    Play,      ///< changes during play, so it works while locked
    Condition, ///< wounds, Hunger and healing; works while locked, and an import keeps it unless told otherwise
    Prose,     ///< text of several lines, whose range is in bytes of UTF-8
    Scene,     ///< what is running, used up or received; only actions change it, and no script or spreadsheet names it
};

template <typename... Types>
struct FieldTypes {
    using Value = std::variant<Types...>;
    using Pointer = std::variant<Types*...>;
};
using AllFieldTypes =
    FieldTypes<int, bool, QString, std::optional<int>, Kind, Reveal, BaneChoice, QUuid, QStringList, QList<Trait>,
               QList<Weapon>, QList<Effect>, QList<Usage>, QList<Conviction>, QList<Debt>, QList<Bond>>;
using FieldValue = AllFieldTypes::Value;
using FieldValues = std::map<Field, FieldValue>;

/// How to reach one member of a character.
struct FieldAccess {
    AllFieldTypes::Pointer (*locate)(Character&);
    bool (*differs)(const Character&, const Character&);
};

struct FieldInfo {
    Field id;
    const char* key;
    const char* untranslatedLabel;
    FieldAccess access;
    FieldRole role;
    Range range;                      ///< of a number, or of the length of a text or list
    std::span<const EntryKind> kinds; ///< for a field that holds the ids of rulebook entries
    Rules rules = Rules::Health;      ///< whose table this row is in: Wits, for one, differs between them

    QString label() const { return Words::tr(untranslatedLabel); }
    FieldValue defaultValue() const;
    FieldValue get(const Character& character) const;
    /// Stores the value as it is. `applyEdit` is the way that follows the rules.
    void set(Character& character, const FieldValue& value) const;
    AllFieldTypes::Pointer locate(Character& character) const { return access.locate(character); }
    bool differs(const Character& one, const Character& other) const { return access.differs(one, other); }
};

/// In the order that files list them.
std::span<const FieldInfo> fieldsOf(Rules rules);
/// Null if the system has no such field.
const FieldInfo* findField(Rules rules, Field field);
const FieldInfo* findField(Rules rules, QStringView key);

/// The value of a field that the character's system has.
template <typename T>
T valueOf(const Character& character, Field field) {
    return std::get<T>(findField(character.rules(), field)->get(character));
}

/// The values in `to` that differ from `from`, which is of the same system.
FieldValues differences(const Character& from, const Character& to);
void setAll(Character& character, const FieldValues& values);

/// The edit that gives a track these marks.
FieldValues valuesOf(const Marks& marks, Rules rules);
Field fieldOf(Stat stat);
/// The Attributes and Skills of a Health sheet, which can join a pool.
QList<Field> attributeFields();
QList<Field> skillFields();

/// A value in a few words, for the journal and for lists of differences. A patron is only "set" or "none".
QString valueText(const FieldValue& value);
/// The same, with entries by their names.
QString valueText(const FieldInfo& field, const FieldValue& value, const Rulebook& book);

/// Empty for a field that holds no ids.
QStringList entryIdsIn(const FieldInfo& field, const Character& character);
/// Null for an id that is not in the book.
const Entry* findEntry(const Rulebook& book, const FieldInfo& field, const QString& id);

} // namespace scarbook
