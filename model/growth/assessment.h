#pragma once

#include "model/growth/prices.h"

// What the choices of creation come to: the sheet, the XP, and all that is wrong or still open.
namespace scarbook {

enum class BuildStep { Age, Playbook, Stats, PredatorType, Disciplines, Powers, Features, Experience, Ties, Name };
Names<BuildStep> namesOf(BuildStep);

/// From the least to the worst.
enum class Gravity {
    Open,       ///< may be left for later
    Missing,    ///< must be chosen, unless the storyteller overrules
    Broken,     ///< against the book, unless the storyteller overrules
    Impossible, ///< no sheet can be made so
};
Names<Gravity> namesOf(Gravity);

struct BuildProblem {
    BuildStep step = BuildStep::Age;
    Gravity gravity = Gravity::Open;
    QString text;

    bool operator==(const BuildProblem&) const = default;
};

/// What a build is laid on.
struct Foundation {
    Character character;
    bool takesUp = false; ///< they have been played, and keep all that they have
};

/// Room for a Power or a Ritual that costs nothing.
struct FreePlace {
    QString discipline;
    PowerForm form = PowerForm::Power;
    Range levels;
    QString taken;

    bool fits(const Entry& power) const;
};

struct Assessment {
    Character character; ///< as they would be, finished
    QList<BuildProblem> problems;
    Sum xp; ///< all that is given and spent; below 0 when overspent
    QList<FreePlace> places;
    QStringList pool; ///< the Disciplines that may be picked
    int picks = 0;    ///< and how many of them
    QList<Debt> startingDebts;
    int debtsToName = 0; ///< the first so many take their parties from the build

    /// The texts of the problems that are at least that grave.
    QStringList faults(Gravity least) const;
};

Assessment assess(const Chronicle& chronicle, const Foundation& foundation, const Build& build);
/// The numbers that a Playbook's player shares out among the stats, highest first.
StatLine spreadOf(const Rulebook& book, const QString& playbook);
QString overspentText(int by);
/// Whether `Build::details` may hold it.
bool isDetail(Field field);

} // namespace scarbook
