#include "model/growth/builder.h"

#include "model/cast/situation.h"
#include "model/growth/buying.h"

namespace scarbook {

Builder::Builder(const Chronicle& chronicle, Foundation foundation, Build build)
    : m_chronicle(chronicle), m_foundation(std::move(foundation)), m_build(std::move(build)),
      m_made(assess(chronicle, m_foundation, m_build)) {}

void Builder::setBuild(Build build) {
    const QStringList had = m_made.character.harm()->disciplines;
    m_build = std::move(build);
    m_made = assess(m_chronicle, m_foundation, m_build);
    const auto isOrphaned = [&](const QString& id) {
        const Entry* power = book().find(EntryKind::Power, id);
        return !power || (had.contains(power->as<PowerFacts>()->discipline) &&
                          !m_made.character.harm()->disciplines.contains(power->as<PowerFacts>()->discipline));
    };
    if (m_build.powers.removeIf(isOrphaned) > 0)
        m_made = assess(m_chronicle, m_foundation, m_build);
}

void Builder::setFoundation(Foundation foundation) {
    m_foundation = std::move(foundation);
    m_made = assess(m_chronicle, m_foundation, m_build);
}

QString Builder::explanation(BuildStep step) const {
    const Character& character = m_made.character;
    const PlaybookTerms* terms = playbookTermsOf(character);
    const AdvancementFacts& rules = advancementOf(book());
    const bool played = m_foundation.takesUp;
    if (!terms && step > BuildStep::Playbook && step <= BuildStep::Powers && step != BuildStep::PredatorType)
        return Words::tr("This follows from your Playbook. Choose that first.");
    switch (step) {
    case BuildStep::Age:
        return played ? Words::tr("Name an age, if you wish. Your Blood Potency and Humanity stay as they are.")
                      : Words::tr("How long you have been dead. The old have more Blood Potency, which gives HP and "
                                  "higher Powers; the young have more Humanity.");
    case BuildStep::Playbook:
        return Words::tr("Your bloodline. It brings Perks, a Bane and a Compulsion, and says which Disciplines come "
                         "easily and what earns you XP.");
    case BuildStep::Stats:
        return played ? Words::tr("Keep your stats, or put an archetype’s in their place.")
                      : Words::tr("You add a stat to each roll of two dice: Blood to fight and feed, Shadow to go "
                                  "unseen, Resolve to hold firm, Demeanor to sway and Wits to notice.");
    case BuildStep::PredatorType:
        if (terms && !terms->hasPredatorType)
            return Words::tr("Your Playbook has no Predator Type.");
        return Words::tr("How you get blood. It names your stat for the Hunt, and brings a Discipline, a knack and a "
                         "drawback. If you also pick its Discipline, you get a second free Power there, of any level "
                         "in your reach.");
    case BuildStep::Disciplines:
        return m_made.picks == 0 ? Words::tr("You have nothing to pick: these come with your other choices.")
                                 : Words::tr("Pick %n Discipline(s). Each brings its Perk, and a free level 1 Power.",
                                             nullptr, m_made.picks);
    case BuildStep::Powers:
        return m_made.places.isEmpty()
                   ? Words::tr("You have no free Power to choose. You can buy Powers with your starting XP.")
                   : Words::tr(
                         "Choose your free Powers, now or later in play. You can buy more with your starting XP.");
    case BuildStep::Features:
        return fill(
            Words::tr("All of this is optional. Merits cost XP and Flaws give it: take up to %1 of them in all. "
                      "Up to %2 Folkloric Banes give XP too, but XP from any Bane is lost at your first slumber."),
            valueOn(character, rules.mostMeritsAndFlaws), rules.mostFolkloricBanes);
    case BuildStep::Experience:
        return Words::tr("What you buy here is yours at once. What you do not spend, you keep.");
    case BuildStep::Ties:
        return fill(Words::tr("Write up to %1 Convictions: things that you always or never do, each with a living "
                              "Touchstone who holds you to it. Breaking one marks Stains. Then agree a Debt or two "
                              "with the other players."),
                    rules.mostConvictions);
    case BuildStep::Name: return Words::tr("Say who they are. The rest will come out in play.");
    }
    return {};
}

QList<BuildChoice> Builder::choicesAt(BuildStep step) const {
    switch (step) {
    case BuildStep::Age: return ages();
    case BuildStep::Playbook: return playbooks();
    case BuildStep::Stats: return archetypes();
    case BuildStep::PredatorType: return predatorTypes();
    case BuildStep::Disciplines: return disciplines();
    case BuildStep::Powers: return freePowers();
    case BuildStep::Features: return banes() + features();
    case BuildStep::Experience: return purchases();
    default: return {};
    }
}

QString Builder::whyNot(BuildStep step, const BuildChoice& choice) const {
    if (choice.chosen || !choice.result)
        return {};
    const Assessment tried = assess(m_chronicle, m_foundation, *choice.result);
    const int left = tried.xp.total();
    const QString overspent = overspentText(-left);
    for (const BuildProblem& problem : tried.problems) {
        if (problem.gravity != Gravity::Broken || problem.step > step || problem.text == overspent ||
            m_made.problems.contains(problem))
            continue;
        const QString own = fill(Words::tr("%1: %2", "a choice, and why it is barred"), choice.name, QString());
        return problem.text.startsWith(own) ? problem.text.sliced(own.size()) : problem.text;
    }
    if (step >= BuildStep::Powers && left < 0 && left < m_made.xp.total())
        return fill(Words::tr("Needs %1 more XP."), -left);
    return {};
}

std::optional<Gravity> Builder::worstAt(BuildStep step) const {
    std::optional<Gravity> worst;
    for (const BuildProblem& problem : m_made.problems)
        if (problem.step == step)
            worst = std::max(problem.gravity, worst.value_or(problem.gravity));
    return worst;
}

QStringList Builder::problemsAt(BuildStep step) const {
    QStringList texts;
    for (const BuildProblem& problem : m_made.problems)
        if (problem.step == step)
            texts.append(problem.text);
    texts.removeDuplicates();
    return texts;
}

QStringList Builder::obstacles() const {
    QStringList texts;
    for (const auto& [step, gravity, text] : m_made.problems)
        if (gravity >= (m_overruled ? Gravity::Impossible : Gravity::Missing))
            texts.append(step == BuildStep::Name
                             ? text
                             : fill(Words::tr("%1 · %2", "a step, and what is wrong there"), labelOf(step), text));
    return texts;
}

BuildStep Builder::firstUnsettled() const {
    for (const BuildProblem& problem : m_made.problems)
        if (problem.gravity >= Gravity::Missing && problem.step != BuildStep::Name)
            return problem.step;
    const BuildStep open = m_made.problems.value(0, BuildProblem{BuildStep::Name}).step;
    // The steps before the ties are optional, so nothing says that they have not been seen.
    return open == BuildStep::Ties && m_build.features.isEmpty() ? BuildStep::Features : open;
}

QList<int> Builder::ratingsFor(Stat stat) const {
    const StatLine spread = spreadOf(book(), m_build.playbook);
    const Range range = findField(Rules::Harm, fieldOf(stat))->range;
    QList<int> ratings;
    for (int rating = range.max; rating >= range.min; --rating)
        if (m_overruled || std::ranges::count(spread, rating) > 0 ||
            m_build.stats.value_or(spread)[std::size_t(stat)] == rating)
            ratings.append(rating);
    return ratings;
}

Build Builder::withStat(Stat stat, int rating) const {
    StatLine stats = m_build.stats.value_or(spreadOf(book(), m_build.playbook));
    int& own = stats[std::size_t(stat)];
    // From the end, since stats are usually set from the first on, and those that are set should stay.
    if (const auto other = std::find(stats.rbegin(), stats.rend(), rating);
        other != stats.rend() && own != rating && !m_overruled)
        *other = own;
    own = rating;
    Build build = m_build;
    build.stats = stats;
    build.archetype.clear();
    return build;
}

BuildChoice choiceFor(const Rulebook& book, const PricedWare& line) {
    const Entry* entry = entryOf(book, line.purchase);
    const QString working =
        line.price.terms().size() > 1 ? fill(Words::tr("Price: %1."), line.price.equation()) : QString();
    return {.id = tokenOf(line.purchase),
            .heading = line.heading,
            .name = line.name,
            .terms = line.terms,
            .text = QStringList{line.text, line.caveat, working}.join(u' ').simplified(),
            .price = priceText(line.price.total()),
            .entry = entry ? std::optional(entry->key()) : std::nullopt};
}

QString priceText(int price) {
    return price == 0 ? Words::tr("free")
                      : fill(Words::tr("%1 XP"), price < 0 ? signedNumeral(-price) : numeral(price));
}

} // namespace scarbook
