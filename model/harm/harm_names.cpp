#include "model/harm/harm.h"

namespace scarbook {

Names<Kind> namesOf(Kind /*tag*/) {
    static constexpr Named<Kind> names[] = {
        {Kind::Kindred, "kindred", QT_TRANSLATE_NOOP("Words", "Kindred")},
        {Kind::ThinBlood, "thin-blood", QT_TRANSLATE_NOOP("Words", "Thin-Blood")},
        {Kind::Ghoul, "ghoul", QT_TRANSLATE_NOOP("Words", "Ghoul")},
        {Kind::Mortal, "mortal", QT_TRANSLATE_NOOP("Words", "Mortal")},
    };
    return names;
}

Names<Stat> namesOf(Stat /*tag*/) {
    static constexpr Named<Stat> names[] = {
        {Stat::Blood, "blood", QT_TRANSLATE_NOOP("Words", "Blood")},
        {Stat::Shadow, "shadow", QT_TRANSLATE_NOOP("Words", "Shadow")},
        {Stat::Resolve, "resolve", QT_TRANSLATE_NOOP("Words", "Resolve")},
        {Stat::Demeanor, "demeanor", QT_TRANSLATE_NOOP("Words", "Demeanor")},
        {Stat::Wits, "wits", QT_TRANSLATE_NOOP("Words", "Wits")},
    };
    return names;
}

Names<Perk> namesOf(Perk /*tag*/) {
    static constexpr Named<Perk> names[] = {
        {Perk::Brutality, "brutality", QT_TRANSLATE_NOOP("Words", "Brutality")},
        {Perk::PsychicPredator, "psychic-predator", QT_TRANSLATE_NOOP("Words", "Psychic Predator")},
        {Perk::Resilience, "resilience", QT_TRANSLATE_NOOP("Words", "Resilience")},
        {Perk::MendingTouch, "mending-touch", QT_TRANSLATE_NOOP("Words", "Mending Touch")},
        {Perk::Duskborn, "duskborn", QT_TRANSLATE_NOOP("Words", "Duskborn")},
    };
    return names;
}

QString effectOf(Perk perk) {
    switch (perk) {
    case Perk::Brutality: return Words::tr("Adds Blood Potency, at least 1, to unarmed Harm.");
    case Perk::PsychicPredator: return Words::tr("Attacks and Feeds with Wits if higher. Sunlight does nothing.");
    case Perk::Resilience: return Words::tr("Adds Blood Potency, at least 1, to HP.");
    case Perk::MendingTouch: return Words::tr("Once a scene, heals another character at a cost in Hunger.");
    case Perk::Duskborn: return Words::tr("Sunlight does only 1 Superficial Harm.");
    }
    return {};
}

Perks::Perks(std::initializer_list<Perk> perks) {
    for (const Perk perk : perks)
        set(perk, true);
}

QList<Perk> Perks::list() const {
    QList<Perk> held = allOf<Perk>();
    held.removeIf([this](Perk perk) { return !has(perk); });
    return held;
}

} // namespace scarbook
