#pragma once

#include "model/growth/assessment.h"

// The guided path: what may be chosen at each step, and what each choice would do.
namespace scarbook {

struct BuildChoice {
    QString id; ///< unique in its step
    QString heading;
    QString name;
    QString terms;
    QString text;
    QString price; ///< "2 XP", "+3 XP", "free"; empty where XP has no part
    std::optional<EntryKey> entry;
    bool chosen = false;
    bool single = false;         ///< choosing it unchooses the others under its heading
    std::optional<Build> result; ///< of choosing it, or of unchoosing; none if it cannot be changed
};

class Builder {
public:
    /// The chronicle must outlive it.
    Builder(const Chronicle& chronicle, Foundation foundation, Build build);

    const Chronicle& chronicle() const { return m_chronicle; }
    const Foundation& foundation() const { return m_foundation; }
    const Build& build() const { return m_build; }
    const Assessment& made() const { return m_made; }
    /// Also drops the Powers of any Discipline that it no longer has.
    void setBuild(Build build);
    /// After the chronicle has changed.
    void setFoundation(Foundation foundation);
    /// The storyteller may choose from everything, and any number of it.
    void setOverruled(bool overruled) { m_overruled = overruled; }
    bool isOverruled() const { return m_overruled; }

    /// What the step is about, for this build.
    QString explanation(BuildStep step) const;
    QList<BuildChoice> choicesAt(BuildStep step) const;
    /// What the choice would break; empty if nothing. What it breaks at a later step can be mended there.
    QString whyNot(BuildStep step, const BuildChoice& choice) const;
    /// None if all is well at that step.
    std::optional<Gravity> worstAt(BuildStep step) const;
    QStringList problemsAt(BuildStep step) const;
    /// What keeps the build from being finished, each with its step.
    QStringList obstacles() const;
    /// Where to go on with a build that was put off.
    BuildStep firstUnsettled() const;

    /// What one's own spread may give a stat, highest first.
    QList<int> ratingsFor(Stat stat) const;
    /// The build with that rating in its own spread. It changes places with a stat that has it, so that a legal spread
    /// stays legal; unless the storyteller overrules.
    Build withStat(Stat stat, int rating) const;

private:
    const Rulebook& book() const { return m_chronicle.stage.rulebook; }
    BuildChoice choiceOf(const Entry& entry) const;
    int paidFor(const Purchase& purchase) const;
    QList<BuildChoice> ages() const;
    QList<BuildChoice> playbooks() const;
    QList<BuildChoice> archetypes() const;
    QList<BuildChoice> predatorTypes() const;
    QList<BuildChoice> disciplines() const;
    QList<BuildChoice> freePowers() const;
    QList<BuildChoice> banes() const;
    QList<BuildChoice> features() const;
    QList<BuildChoice> purchases() const;

    const Chronicle& m_chronicle;
    Foundation m_foundation;
    Build m_build;
    Assessment m_made;
    bool m_overruled = false;
};

/// A line of the list of prices, as a choice that leads to no build.
BuildChoice choiceFor(const Rulebook& book, const PricedWare& line);
/// "2 XP"; "+3 XP" for a price below 0; "free".
QString priceText(int price);

} // namespace scarbook
