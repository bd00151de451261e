#include "model/cast/holdings.h"
#include "model/growth/assessor.h"
#include "model/growth/buying.h"

namespace scarbook {

void Assessor::addStartingDebts() {
    QList<Debt>& debts = m_made.startingDebts;
    const auto* predator = bringsPredatorType() ? m_predator->as<PredatorFacts>() : nullptr;
    for (int index = 0; predator && index < predator->debtsOwed + predator->debtsHeld; ++index) {
        const QString party = m_build.debtParties.value(index).simplified();
        debts.append({party.isEmpty() ? Words::tr("Someone") : party, index >= predator->debtsOwed, m_predator->name});
    }
    m_made.debtsToName = int(debts.size());
    if (!bringsPlaybook() || !character().playerCharacter)
        return;
    for (const QUuid& id : eveningPlayers(m_chronicle.cast)) {
        const Character& mate = *m_chronicle.cast.find(id);
        if (id == character().id || !mate.harm()->unfinished.isEmpty() || debts.size() >= limits::listLength / 2)
            continue;
        debts += QList<Debt>(m_terms.debtsFromEachMate, Debt{mate.name, true, m_playbook->name});
        // So that it does not matter which of the two was made first.
        if (const PlaybookTerms* theirs = playbookTermsOf(mate); theirs && former().playbook.isEmpty())
            debts += QList<Debt>(theirs->debtsFromEachMate, Debt{mate.name, false, playbookNameOf(mate)});
    }
}

void Assessor::setTies() {
    const QList<Conviction> convictions = sheet().convictions;
    if (convictions.isEmpty())
        note(BuildStep::Ties, Open, Words::tr("Write a Conviction."));
    else if (convictions.size() >
             std::max<qsizetype>(m_rules.mostConvictions, m_takesUp ? former().convictions.size() : 0))
        note(BuildStep::Ties, Broken,
             Words::tr("You start with %n Conviction(s) at most.", nullptr, m_rules.mostConvictions));
    else if (std::ranges::any_of(convictions, [](const Conviction& one) { return one.touchstone.isEmpty(); }))
        note(BuildStep::Ties, Open, Words::tr("Name a Touchstone for each Conviction."));
    addStartingDebts();
    if (!m_made.startingDebts.isEmpty())
        edit(BuildStep::Ties, {{Field::Debts, sheet().debts + m_made.startingDebts}});
}

void Assessor::checkName() {
    if (const QString answer = m_build.answer.simplified(); m_terms.question && !answer.isEmpty())
        edit(BuildStep::Name,
             {{Field::Traits,
               character().traits + QList<Trait>{{m_playbook->name, m_terms.question->name, 0, answer}}}});
    else if (m_terms.question && bringsPlaybook())
        note(BuildStep::Name, Open, m_terms.question->ask);
    const Character* namesake = m_chronicle.cast.findByName(character().name);
    if (character().name.isEmpty())
        note(BuildStep::Name, Impossible, Words::tr("Give them a name."));
    else if (namesake && namesake->id != character().id)
        note(BuildStep::Name, Impossible,
             fill(Words::tr("There is already someone named %1. Choose another name."), namesake->name));
}

} // namespace scarbook
