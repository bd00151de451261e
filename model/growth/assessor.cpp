#include "model/growth/assessor.h"

#include "model/cast/editing.h"
#include "model/cast/holdings.h"

namespace scarbook {
namespace {

StatLine highestFirst(StatLine line) {
    std::ranges::sort(line, std::greater());
    return line;
}

} // namespace

StatLine spreadOf(const Rulebook& book, const QString& playbook) {
    const Entry* entry = book.find(EntryKind::Playbook, playbook);
    const QList<Archetype> archetypes = entry ? entry->as<PlaybookFacts>()->terms.archetypes : QList<Archetype>();
    return highestFirst(archetypes.isEmpty() ? advancementOf(book).spread : archetypes.first().stats);
}

Assessment Assessor::run() && {
    character().book = m_book;
    character().running.clear();
    setPlaybook();
    setAge();
    setStats();
    setDisciplines();
    setFeatures();
    makePurchases();
    setPowers();
    checkPredatorType();
    checkFeatures();
    settleXp();
    setTies();
    checkName();
    character().running = m_before.running;
    std::ranges::stable_sort(m_made.problems, {}, &BuildProblem::step);
    return std::move(m_made);
}

void Assessor::noteBarred(BuildStep step, const QString& name, const QString& why) {
    if (!why.isEmpty())
        note(step, Broken, fill(Words::tr("%1: %2", "a choice, and why it is barred"), name, why));
}

void Assessor::edit(BuildStep step, FieldValues values) {
    Character edited = character();
    if (const auto done = attempt([&] { applyEdit(edited, std::move(values)); }))
        character() = std::move(edited);
    else
        note(step, Impossible, done.reason());
}

void Assessor::setPlaybook() {
    if (m_playbook)
        edit(BuildStep::Playbook, {{Field::Playbook, m_playbook->id}});
    else
        note(BuildStep::Playbook, Impossible, Words::tr("Choose a Playbook."));
    if (m_takesUp && sheet().bloodPotency < former().bloodPotency)
        note(BuildStep::Playbook, Broken,
             fill(Words::tr("%1 would lose their Blood Potency with this Playbook."), m_before.name));
    FieldValues details = m_build.details;
    std::erase_if(details, [&](const auto& detail) {
        return !appliesTo(detail.first, character()) ||
               (detail.first == Field::Name && std::get<QString>(detail.second).trimmed().isEmpty());
    });
    if (!details.empty())
        edit(BuildStep::Name, std::move(details));
}

void Assessor::setAge() {
    if (!m_age) {
        if (!m_takesUp)
            note(BuildStep::Age, Missing, Words::tr("Choose an age."));
        return;
    }
    const AgeFacts& age = *m_age->as<AgeFacts>();
    sheet().age = m_age->id;
    if (m_playbook && !age.kinds.contains(sheet().kind))
        note(BuildStep::Playbook, Broken, whyNotOfAge());
    if (sheet().kind == Kind::Kindred && (!m_takesUp || former().kind != Kind::Kindred))
        sheet().bloodPotency = age.bloodPotency;
    if (m_takesUp)
        return;
    const int humanity = m_build.humanity.value_or(age.humanity.min);
    if (!age.humanity.contains(humanity))
        note(BuildStep::Age, Broken, fill(Words::tr("%1 does not start at Humanity %2."), m_age->name, humanity));
    sheet().humanity =
        Range{0, m_terms.mostHumanity}.clamp(humanity + (m_predator ? m_predator->as<PredatorFacts>()->humanity : 0));
}

QString Assessor::whyNotOfAge() {
    QStringList ages;
    for (const Entry* age : m_book.all(EntryKind::Age))
        if (age->as<AgeFacts>()->kinds.contains(sheet().kind))
            ages.append(age->name);
    return ages.size() == 1 ? fill(Words::tr("This Playbook needs the age %1."), ages.first())
                            : fill(Words::tr("This Playbook cannot have the age %1."), m_age->name);
}

void Assessor::setStats() {
    const auto archetype = std::ranges::find(m_terms.archetypes, m_build.archetype, &Archetype::id);
    const auto stats = archetype != m_terms.archetypes.end() ? archetype->stats : m_build.stats;
    if (!stats) {
        if (!m_takesUp)
            note(BuildStep::Stats, Missing, Words::tr("Choose an archetype, or share out the stats."));
        return;
    }
    for (const Stat stat : allOf<Stat>())
        setAll(character(), {{fieldOf(stat), (*stats)[std::size_t(stat)]}});
    const StatLine spread = spreadOf(m_book, m_build.playbook);
    if (archetype == m_terms.archetypes.end() && highestFirst(*stats) != spread) {
        QStringList numbers;
        for (const int number : spread)
            numbers.append(signedNumeral(number));
        note(BuildStep::Stats, Broken, fill(Words::tr("The stats must be %1, in any order."), listed(numbers)));
    }
}

void Assessor::checkPredatorType() {
    if (!m_predator) {
        if (m_terms.hasPredatorType && former().predatorType.isEmpty())
            note(BuildStep::PredatorType, m_age && m_age->as<AgeFacts>()->defersPredatorType ? Open : unlessPlayed(),
                 Words::tr("Choose a Predator Type."));
        return;
    }
    if (!bringsPredatorType())
        return;
    const PredatorFacts& predator = *m_predator->as<PredatorFacts>();
    if (!m_terms.hasPredatorType)
        note(BuildStep::PredatorType, Broken, Words::tr("This Playbook has no Predator Type."));
    noteBarred(BuildStep::PredatorType, m_predator->name, unmetNeed(character(), predator.needs));
    if (predator.folkloricXp > 0 && std::ranges::none_of(holdingsOf(character()), [&](const Entry* held) {
            return held->kind == EntryKind::FolkloricBane && held->as<FeatureFacts>()->xp >= predator.folkloricXp;
        }))
        note(BuildStep::Features, Missing,
             fill(Words::tr("%1 needs a Folkloric Bane that gives %2 XP or more."), m_predator->name,
                  predator.folkloricXp));
}

} // namespace scarbook
