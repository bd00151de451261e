#include "model/growth/surprise.h"

#include "model/cast/templates.h"
#include "model/growth/builder.h"

#include <QRandomGenerator>

namespace scarbook {

namespace {

class Surprise {
public:
    Surprise(const Chronicle& chronicle, const Foundation& foundation, const Build& build, quint32 seed)
        : m_chronicle(chronicle), m_builder(chronicle, foundation, build), m_random(seed) {}

    Build run() {
        const Build given = m_builder.build();
        const bool played = m_builder.foundation().takesUp;
        if (given.playbook.isEmpty())
            choosePlaybook();
        for (const BuildStep step : {BuildStep::Age, BuildStep::Stats, BuildStep::PredatorType, BuildStep::Disciplines,
                                     BuildStep::Powers, BuildStep::Features})
            complete(step);
        if (!played && given.powers.isEmpty() && given.purchases.isEmpty())
            spendOnPowers();
        return withWords(m_builder.build());
    }

private:
    /// Each Discipline that is still to be picked counts as one.
    static qsizetype openAt(BuildStep step, const Assessment& made) {
        const auto open = std::ranges::count_if(made.problems, [&](const BuildProblem& problem) {
            return problem.step == step && problem.gravity != Gravity::Broken;
        });
        if (step != BuildStep::Disciplines || open == 0)
            return open;
        return limits::listLength - made.places.size();
    }

    static qsizetype brokenIn(const Assessment& made) {
        return std::ranges::count(made.problems, Gravity::Broken, &BuildProblem::gravity);
    }

    template <typename Item>
    QList<Item> shuffled(QList<Item> items) {
        for (qsizetype last = items.size() - 1; last > 0; --last)
            items.swapItemsAt(last, m_random.bounded(int(last) + 1));
        return items;
    }

    template <typename Accepts>
    bool chooseAmong(const QList<Build>& builds, const Accepts& accepts) {
        for (const Build& build : shuffled(builds)) {
            const Assessment tried = assess(m_chronicle, m_builder.foundation(), build);
            if (brokenIn(tried) <= brokenIn(m_builder.made()) && accepts(tried)) {
                m_builder.setBuild(build);
                return true;
            }
        }
        return false;
    }

    QList<Build> resultsAt(BuildStep step, bool (*wanted)(const BuildChoice&)) const {
        QList<Build> builds;
        for (const BuildChoice& choice : m_builder.choicesAt(step))
            if (!choice.chosen && choice.result && wanted(choice))
                builds.append(*choice.result);
        return builds;
    }

    /// Someone new is Kindred, and anyone else keeps their kind, unless the other choices rule that out.
    void choosePlaybook() {
        QList<Build> builds;
        for (const Entry* playbook : m_chronicle.stage.rulebook.all(EntryKind::Playbook))
            builds.emplace_back(m_builder.build()).playbook = playbook->id;
        const Foundation& foundation = m_builder.foundation();
        const Kind wanted = foundation.takesUp ? foundation.character.harm()->kind : Kind::Kindred;
        if (!chooseAmong(builds, [wanted](const Assessment& tried) { return tried.character.harm()->kind == wanted; }))
            chooseAmong(builds, [](const Assessment& /*any*/) { return true; });
    }

    void complete(BuildStep step) {
        const auto isFromTheBook = [](const BuildChoice& choice) { return !choice.id.startsWith(u'-'); };
        const auto isNearer = [&](const Assessment& tried) {
            return openAt(step, tried) < openAt(step, m_builder.made());
        };
        while (openAt(step, m_builder.made()) > 0 && chooseAmong(resultsAt(step, isFromTheBook), isNearer)) {
        }
    }

    void spendOnPowers() {
        const auto isPower = [](const BuildChoice& choice) {
            return choice.entry && choice.entry->kind == EntryKind::Power;
        };
        const auto leavesNoMoreOpen = [&](const Assessment& tried) {
            return tried.xp.total() >= 0 &&
                   openAt(BuildStep::Powers, tried) <= openAt(BuildStep::Powers, m_builder.made());
        };
        while (m_builder.made().xp.total() > 1 &&
               chooseAmong(resultsAt(BuildStep::Experience, isPower), leavesNoMoreOpen)) {
        }
    }

    Build withWords(Build build) {
        const Surprises& words = advancementOf(m_chronicle.stage.rulebook).surprises;
        const Character& character = m_builder.made().character;
        if (character.name.isEmpty()) {
            const QString name = (shuffled(words.names).value(0) + u' ' + shuffled(words.surnames).value(0)).trimmed();
            build.details[Field::Name] =
                namesForCopies(m_chronicle.cast, name.isEmpty() ? Words::tr("New vampire") : name, 1).first();
        }
        if (character.harm()->convictions.isEmpty()) {
            const QStringList touchstones = shuffled(words.touchstones);
            const int count = std::min(2, advancementOf(character.book).mostConvictions);
            QList<Conviction> convictions;
            for (const QString& rule : shuffled(words.convictions).mid(0, count))
                convictions.append({rule, touchstones.value(convictions.size())});
            build.details[Field::Convictions] = convictions;
        }
        return build;
    }

    const Chronicle& m_chronicle;
    Builder m_builder;
    QRandomGenerator m_random;
};

} // namespace

Build surprised(const Chronicle& chronicle, const Foundation& foundation, const Build& build, quint32 seed) {
    return Surprise(chronicle, foundation, build, seed).run();
}

} // namespace scarbook
