#include "model/play/debts.h"

#include "model/cast/editing.h"
#include "model/change/coterie_changes.h"
#include "model/change/running.h"
#include "model/powers/performance.h"
#include "model/rulebook/mechanics_reader.h"
#include "model/vampire/bonds.h"

namespace scarbook {
namespace {

constexpr int invokedDebtBonus = 2;

bool isSameDebt(const Debt& one, const Debt& other) {
    return nameKey(one.party) == nameKey(other.party) && one.owedByParty == other.owedByParty &&
           one.reason == other.reason;
}

/// One action on one of a character's Debts.
class Dealing {
public:
    Dealing(Draft& draft, const HandleDebt& action)
        : m_draft(draft), m_action(action), m_self(draft.get(action.who)),
          m_party(draft.chronicle().cast.findByName(action.party)) {}

    void incur() {
        if (m_party == &m_self)
            refuse(fill(Words::tr("%1 cannot have a Debt with themselves."), m_self.name));
        const Debt debt{m_party ? m_party->name : m_action.party.trimmed(), m_action.owedByParty.value_or(false),
                        m_action.reason.value_or(QString()).trimmed()};
        announce(debt.owedByParty ? Deed::HoldsDebt : Deed::OwesDebt, debt);
        add(m_self, debt);
        if (m_party && hasPlaybook(*m_party))
            add(*m_party, twinOf(debt));
    }

    /// Once a night for each Debt, and once a scene for a Bond's.
    void invoke() {
        const QList<StandingDebt> owed = fitting(true);
        requireCanAct(m_self);
        const Clock& clock = m_draft.stage().clock;
        const auto usageOf = [](const Debt& debt) { return fill("debt %1 %2", nameKey(debt.party), debt.reason); };
        const auto fresh = std::ranges::find_if(owed, [&](const StandingDebt& one) {
            return timesUsed(m_self.uses, clock, usageOf(one.debt)) <
                   std::ranges::count_if(
                       owed, [&](const StandingDebt& other) { return isSameDebt(one.debt, other.debt); });
        });
        if (fresh == owed.end())
            refuse(fill(owed.last().ofBond
                            ? Words::tr("%1 has Invoked that Debt in this scene. A new scene allows it again.")
                            : Words::tr("%1 has Invoked that Debt tonight. A new night allows it again."),
                        m_self.name));
        announce(Deed::InvokesDebt, fresh->debt);
        countUse(m_draft.edit(m_self.id).uses, clock, usageOf(fresh->debt),
                 fresh->ofBond ? Period::Scene : Period::Night);
        const QJsonObject bonus{{"modifier", invokedDebtBonus},
                                {"if", "not hit(attack)"},
                                {"ticked", true},
                                {"ask", Words::tr("this is a social or investigative roll that involves the debtor")}};
        beginEffect(m_draft, m_self.id,
                    {.id = generalTicks::debt,
                     .name = Words::tr("Invoked Debt"),
                     .user = m_self.id,
                     .changes = MechanicsReader().changes(QJsonArray{bonus}),
                     .until = Until::Slumber,
                     .meter = Meter::Rolls,
                     .count = 1,
                     .stacks = true});
    }

    void cashIn() {
        const StandingDebt standing = fitting().first();
        announce(Deed::SettlesDebt, standing.debt);
        if (standing.ofBond)
            m_draft.record(Remarked{m_self.id, Remark::BondDebtStands});
        else
            remove(standing.debt);
    }

    void refuseToHonor() {
        const Debt debt = withoutBond(fitting(false).first());
        announce(Deed::RefusesDebt, debt);
        if (m_self.playerCharacter && m_draft.stage().coterie)
            shiftCoterieStat(m_draft, CoterieStat::Clout, -1);
        else
            m_draft.record(Remarked{m_self.id, Remark::CloutFalls});
        const std::vector<Option> complications{
            {.id = "stain", .name = Words::tr("Guilt: mark 1 Stain"), .instructions = {{Count{Counter::Stains, 1}}}},
            {.id = "enemy", .name = Words::tr("They become an enemy")},
            {.id = "stands", .name = Words::tr("The Debt stands, and they mean to collect")}};
        Performance(m_draft, m_self.id, {}, {}, {}).choose(complications, 1, Chooser::Storyteller);
        if (!m_action.replies.picks.contains(u"stands"))
            remove(debt);
    }

    void erase() {
        const Debt debt = withoutBond(fitting().first());
        announce(Deed::ErasesDebt, debt);
        remove(debt);
    }

private:
    /// Never empty.
    QList<StandingDebt> fitting(std::optional<bool> owedByParty = {}) const {
        QList<StandingDebt> debts = debtsOf(m_draft.chronicle().cast, m_self);
        debts.removeIf([&](const StandingDebt& one) {
            const auto& [party, theirs, reason, unknown] = one.debt;
            return nameKey(party) != nameKey(m_action.party) || m_action.reason.value_or(reason) != reason ||
                   m_action.owedByParty.value_or(theirs) != theirs || owedByParty.value_or(theirs) != theirs;
        });
        if (debts.isEmpty())
            refuse(fill(!owedByParty   ? Words::tr("There is no such Debt between %1 and %2.")
                        : *owedByParty ? Words::tr("%2 owes %1 no such Debt.")
                                       : Words::tr("%1 owes %2 no such Debt."),
                        m_self.name, excerpt(m_action.party)));
        return debts;
    }

    static Debt withoutBond(const StandingDebt& standing) {
        if (standing.ofBond)
            refuse(Words::tr("The Debt of a Blood Bond cannot be refused or erased while the Bond holds."));
        return standing.debt;
    }

    Debt twinOf(const Debt& debt) const { return {m_self.name, !debt.owedByParty, debt.reason}; }

    void announce(Deed deed, const Debt& debt) {
        m_draft.headline({deed, {m_self.id}, m_party ? Ids{m_party->id} : Ids(), debt.party});
    }

    void add(const Character& holder, const Debt& debt) {
        applyEdit(m_draft.edit(holder.id), {{Field::Debts, holder.harm()->debts + QList<Debt>{debt}}});
    }

    void removeFrom(const Character& holder, const Debt& debt) {
        const QList<Debt>& debts = holder.harm()->debts;
        const auto found = std::ranges::find_if(debts, [&](const Debt& held) { return isSameDebt(held, debt); });
        if (found != debts.end())
            m_draft.edit(holder.id).harm()->debts.removeAt(found - debts.begin());
    }

    void remove(const Debt& debt) {
        removeFrom(m_self, debt);
        if (m_party && m_party->harm() && m_party != &m_self)
            removeFrom(*m_party, twinOf(debt));
    }

    Draft& m_draft;
    const HandleDebt& m_action;
    const Character& m_self; ///< as they were before the action, like the party
    const Character* m_party;
};

} // namespace

QList<StandingDebt> debtsOf(const Cast& cast, const Character& character) {
    QList<StandingDebt> debts;
    for (const Debt& debt : character.harm()->debts)
        debts.append({debt});
    const QString reason = Words::tr("Blood Bond");
    for (const Bond& bond : character.harm()->bonds)
        if (bond.bound && !isBroken(cast, bond))
            debts.append({{bond.regnant, false, reason}, true});
    for (const auto& [thrall, bond] : thrallsOf(cast, character).mid(0, limits::listLength))
        if (bond.bound && !isDead(thrall->status()))
            debts.append({{thrall->name, true, reason}, true});
    return debts;
}

void play(Draft& draft, const HandleDebt& action) {
    draft.dialogue() = Dialogue(action.replies);
    requireHarm(draft.get(action.who), Words::tr("Debts"));
    Dealing dealing(draft, action);
    switch (action.act) {
    case DebtAct::Incur: return dealing.incur();
    case DebtAct::Invoke: return dealing.invoke();
    case DebtAct::CashIn: return dealing.cashIn();
    case DebtAct::Refuse: return dealing.refuseToHonor();
    case DebtAct::Erase: return dealing.erase();
    }
}

} // namespace scarbook
