#pragma once

#include "model/cast/fields.h"

// The nine Attributes and 27 Skills of a Health sheet. Those that the rules use are fields. Each of the others is an
// own trait in the section Attributes or Skills, which need not be on the sheet while it has its default.
namespace scarbook {

enum class TraitKind { Attribute, Skill };

enum class TraitGroup { Physical, Social, Mental };
Names<TraitGroup> namesOf(TraitGroup);

struct UsualTrait {
    const char* key;  ///< "animalKen"; a field's own key
    const char* name; ///< "Animal Ken", untranslated
    TraitKind kind;
    TraitGroup group;
    std::optional<Field> field;

    QString label() const { return Words::tr(name); }
    QString section() const;
    Range range() const;
    int defaultDots() const;
    /// Whether an own trait is this one: it has the section and the name.
    bool is(const Trait& trait) const;
};

/// Attributes and then Skills, each by group, in the order of a printed sheet.
std::span<const UsualTrait> usualTraits();
/// By key, name or label, whatever the case, spaces, hyphens and underscores. Null for any other name.
const UsualTrait* findUsualTrait(const QString& name);
/// Which usual trait an own trait holds, or null.
const UsualTrait* usualTraitOf(const Trait& trait);

/// The place among `traits` of the one that holds `usual`.
std::optional<qsizetype> placeOf(const QList<Trait>& traits, const UsualTrait& usual);
/// The places of the traits that hold no usual one.
QList<qsizetype> placesOfOtherTraits(const QList<Trait>& traits);
/// The character is of the Health system, here and below.
int dotsIn(const Character& character, const UsualTrait& usual);
/// Stores the dots unchecked. A trait that is not on the sheet is added, unless they are its default.
void setDots(Character& character, const UsualTrait& usual, int dots);
/// The same for a list of own traits; `usual` is no field.
void setDots(QList<Trait>& traits, const UsualTrait& usual, int dots);
/// The edit that gives the character those dots.
FieldValues withDots(const Character& character, const UsualTrait& usual, int dots);

} // namespace scarbook
