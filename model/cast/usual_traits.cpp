#include "model/cast/usual_traits.h"

#include <QHash>

namespace scarbook {
namespace {

QString lettersOfTrait(const QString& name) {
    return nameKey(name).remove(u' ').remove(u'-').remove(u'_');
}

} // namespace

Names<TraitGroup> namesOf(TraitGroup /*tag*/) {
    static constexpr Named<TraitGroup> names[] = {
        {TraitGroup::Physical, "physical", QT_TRANSLATE_NOOP("Words", "Physical")},
        {TraitGroup::Social, "social", QT_TRANSLATE_NOOP("Words", "Social")},
        {TraitGroup::Mental, "mental", QT_TRANSLATE_NOOP("Words", "Mental")},
    };
    return names;
}

QString UsualTrait::section() const {
    return kind == TraitKind::Attribute ? attributesSection() : skillsSection();
}

Range UsualTrait::range() const {
    return field ? findField(Rules::Health, *field)->range : limits::dots;
}

int UsualTrait::defaultDots() const {
    return kind == TraitKind::Attribute ? HealthSheet().strength : HealthSheet().brawl;
}

bool UsualTrait::is(const Trait& trait) const {
    return usualTraitOf(trait) == this;
}

std::span<const UsualTrait> usualTraits() {
    using enum TraitGroup;
    static constexpr UsualTrait all[] = {
        {"strength", QT_TRANSLATE_NOOP("Words", "Strength"), TraitKind::Attribute, Physical, Field::Strength},
        {"dexterity", QT_TRANSLATE_NOOP("Words", "Dexterity"), TraitKind::Attribute, Physical, Field::Dexterity},
        {"stamina", QT_TRANSLATE_NOOP("Words", "Stamina"), TraitKind::Attribute, Physical, Field::Stamina},
        {"charisma", QT_TRANSLATE_NOOP("Words", "Charisma"), TraitKind::Attribute, Social},
        {"manipulation", QT_TRANSLATE_NOOP("Words", "Manipulation"), TraitKind::Attribute, Social},
        {"composure", QT_TRANSLATE_NOOP("Words", "Composure"), TraitKind::Attribute, Social},
        {"intelligence", QT_TRANSLATE_NOOP("Words", "Intelligence"), TraitKind::Attribute, Mental},
        {"wits", QT_TRANSLATE_NOOP("Words", "Wits"), TraitKind::Attribute, Mental, Field::Wits},
        {"resolve", QT_TRANSLATE_NOOP("Words", "Resolve"), TraitKind::Attribute, Mental},
        {"athletics", QT_TRANSLATE_NOOP("Words", "Athletics"), TraitKind::Skill, Physical, Field::Athletics},
        {"brawl", QT_TRANSLATE_NOOP("Words", "Brawl"), TraitKind::Skill, Physical, Field::Brawl},
        {"craft", QT_TRANSLATE_NOOP("Words", "Craft"), TraitKind::Skill, Physical},
        {"drive", QT_TRANSLATE_NOOP("Words", "Drive"), TraitKind::Skill, Physical},
        {"firearms", QT_TRANSLATE_NOOP("Words", "Firearms"), TraitKind::Skill, Physical, Field::Firearms},
        {"larceny", QT_TRANSLATE_NOOP("Words", "Larceny"), TraitKind::Skill, Physical},
        {"melee", QT_TRANSLATE_NOOP("Words", "Melee"), TraitKind::Skill, Physical, Field::Melee},
        {"stealth", QT_TRANSLATE_NOOP("Words", "Stealth"), TraitKind::Skill, Physical},
        {"survival", QT_TRANSLATE_NOOP("Words", "Survival"), TraitKind::Skill, Physical},
        {"animalKen", QT_TRANSLATE_NOOP("Words", "Animal Ken"), TraitKind::Skill, Social},
        {"etiquette", QT_TRANSLATE_NOOP("Words", "Etiquette"), TraitKind::Skill, Social},
        {"insight", QT_TRANSLATE_NOOP("Words", "Insight"), TraitKind::Skill, Social},
        {"intimidation", QT_TRANSLATE_NOOP("Words", "Intimidation"), TraitKind::Skill, Social},
        {"leadership", QT_TRANSLATE_NOOP("Words", "Leadership"), TraitKind::Skill, Social},
        {"performance", QT_TRANSLATE_NOOP("Words", "Performance"), TraitKind::Skill, Social},
        {"persuasion", QT_TRANSLATE_NOOP("Words", "Persuasion"), TraitKind::Skill, Social},
        {"streetwise", QT_TRANSLATE_NOOP("Words", "Streetwise"), TraitKind::Skill, Social},
        {"subterfuge", QT_TRANSLATE_NOOP("Words", "Subterfuge"), TraitKind::Skill, Social},
        {"academics", QT_TRANSLATE_NOOP("Words", "Academics"), TraitKind::Skill, Mental},
        {"awareness", QT_TRANSLATE_NOOP("Words", "Awareness"), TraitKind::Skill, Mental, Field::Awareness},
        {"finance", QT_TRANSLATE_NOOP("Words", "Finance"), TraitKind::Skill, Mental},
        {"investigation", QT_TRANSLATE_NOOP("Words", "Investigation"), TraitKind::Skill, Mental},
        {"medicine", QT_TRANSLATE_NOOP("Words", "Medicine"), TraitKind::Skill, Mental},
        {"occult", QT_TRANSLATE_NOOP("Words", "Occult"), TraitKind::Skill, Mental},
        {"politics", QT_TRANSLATE_NOOP("Words", "Politics"), TraitKind::Skill, Mental},
        {"science", QT_TRANSLATE_NOOP("Words", "Science"), TraitKind::Skill, Mental},
        {"technology", QT_TRANSLATE_NOOP("Words", "Technology"), TraitKind::Skill, Mental},
    };
    return all;
}

const UsualTrait* findUsualTrait(const QString& name) {
    static const auto byLetters = [] {
        QHash<QString, const UsualTrait*> index;
        for (const UsualTrait& usual : usualTraits())
            index.insert(lettersOfTrait(usual.label()), &usual);
        for (const UsualTrait& usual : usualTraits())
            index.insert(lettersOfTrait(usual.name), &usual);
        return index;
    }();
    return byLetters.value(lettersOfTrait(name));
}

const UsualTrait* usualTraitOf(const Trait& trait) {
    const UsualTrait* usual = findUsualTrait(trait.name);
    return usual && !usual->field && trait.isIn(usual->section()) ? usual : nullptr;
}

std::optional<qsizetype> placeOf(const QList<Trait>& traits, const UsualTrait& usual) {
    const QString section = usual.section();
    for (qsizetype place = 0; place < traits.size(); ++place)
        if (traits[place].isIn(section) && usual.is(traits[place]))
            return place;
    return std::nullopt;
}

QList<qsizetype> placesOfOtherTraits(const QList<Trait>& traits) {
    QList<qsizetype> places;
    for (qsizetype place = 0; place < traits.size(); ++place)
        if (const UsualTrait* usual = usualTraitOf(traits[place]); !usual || placeOf(traits, *usual) != place)
            places.append(place);
    return places;
}

int dotsIn(const Character& character, const UsualTrait& usual) {
    if (usual.field)
        return valueOf<int>(character, *usual.field);
    const auto place = placeOf(character.traits, usual);
    return place ? character.traits[*place].dots : usual.defaultDots();
}

void setDots(Character& character, const UsualTrait& usual, int dots) {
    setAll(character, withDots(character, usual, dots));
}

void setDots(QList<Trait>& traits, const UsualTrait& usual, int dots) {
    if (const auto place = placeOf(traits, usual))
        traits[*place].dots = dots;
    else if (dots != usual.defaultDots())
        traits.append({usual.section(), usual.label(), dots});
}

FieldValues withDots(const Character& character, const UsualTrait& usual, int dots) {
    if (usual.field)
        return {{*usual.field, dots}};
    QList<Trait> traits = character.traits;
    setDots(traits, usual, dots);
    return {{Field::Traits, traits}};
}

} // namespace scarbook
