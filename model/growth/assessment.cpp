#include "model/growth/assessment.h"

#include "model/growth/assessor.h"

namespace scarbook {

Names<BuildStep> namesOf(BuildStep /*tag*/) {
    using enum BuildStep;
    static constexpr Named<BuildStep> names[] = {
        {Age, "age", QT_TRANSLATE_NOOP("Words", "Age")},
        {Playbook, "playbook", QT_TRANSLATE_NOOP("Words", "Playbook")},
        {Stats, "stats", QT_TRANSLATE_NOOP("Words", "Stats")},
        {PredatorType, "predator-type", QT_TRANSLATE_NOOP("Words", "Predator Type")},
        {Disciplines, "disciplines", QT_TRANSLATE_NOOP("Words", "Disciplines")},
        {Powers, "powers", QT_TRANSLATE_NOOP("Words", "Powers")},
        {Features, "features", QT_TRANSLATE_NOOP("Words", "Merits and Flaws")},
        {Experience, "xp", QT_TRANSLATE_NOOP("Words", "Starting XP")},
        {Ties, "ties", QT_TRANSLATE_NOOP("Words", "Ties")},
        {Name, "name", QT_TRANSLATE_NOOP("Words", "Name")},
    };
    return names;
}

Names<Gravity> namesOf(Gravity /*tag*/) {
    using enum Gravity;
    static constexpr Named<Gravity> names[] = {
        {Open, "open"},
        {Missing, "missing"},
        {Broken, "broken"},
        {Impossible, "impossible"},
    };
    return names;
}

bool FreePlace::fits(const Entry& power) const {
    const PowerFacts& facts = *power.as<PowerFacts>();
    return facts.form == form && levels.contains(facts.level) && facts.discipline == discipline;
}

QStringList Assessment::faults(Gravity least) const {
    QStringList texts;
    for (const BuildProblem& problem : problems)
        if (problem.gravity >= least)
            texts.append(problem.text);
    return texts;
}

Assessment assess(const Chronicle& chronicle, const Foundation& foundation, const Build& build) {
    return Assessor(chronicle, foundation, build).run();
}

QString overspentText(int by) {
    return fill(Words::tr("This costs %1 XP more than you have."), by);
}

bool isDetail(Field field) {
    using enum Field;
    static constexpr std::array details{
        Name,  Group,     Player,    Concept,   PlayerCharacter, Locked,      Reveal, Traits,           Gear,   Weapons,
        Armor, ArmorName, ArmorWorn, ArmorTags, Notes,           Convictions, Debts,  StorytellerNotes, Hunger, Patron};
    return std::ranges::count(details, field) > 0;
}

} // namespace scarbook
