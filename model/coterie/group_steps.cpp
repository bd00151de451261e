#include "model/coterie/group_steps.h"

#include "model/cast/editing.h"
#include "model/change/coterie_changes.h"
#include "model/change/running.h"
#include "model/healing/healing.h"
#include "model/powers/performance.h"

namespace scarbook {

namespace {

void requireParticulars(const ParticularsOffer& wanted, const GroupPick& pick) {
    const auto isAmong = [&](const QUuid& id) { return wanted.among.contains(id); };
    if (pick.who.size() != wanted.members || !std::ranges::all_of(pick.who, isAmong) ||
        (!pick.who.isEmpty() && distinct(pick.who) != pick.who))
        refuse(fill(wanted.members == 0
                        ? Words::tr("“%1” falls on nobody in particular.")
                        : Words::tr("“%1” falls on %n of those who rolled. Say who.", nullptr, wanted.members),
                    wanted.name));
    if (!wanted.question.isEmpty() && pick.name.trimmed().isEmpty())
        refuse(fill(Words::tr("“%1” needs a name: %2."), wanted.name, wanted.question));
}

} // namespace

QList<MemberResult> GroupSteps::present() const {
    QList<MemberResult> results = m_hold.results;
    results.removeIf([this](const MemberResult& one) {
        return !m_draft.chronicle().cast.find(one.who) || isDead(m_draft.get(one.who).status());
    });
    return results;
}

Ids GroupSteps::membersFor(Whom whom, const GroupPick& pick) const {
    const QList<MemberResult> results = present();
    if (whom == Whom::One || whom == Whom::Two || results.isEmpty())
        return pick.who;
    const auto measure = [&](const MemberResult& one) {
        return whom == Whom::LowestRoll       ? one.total
               : whom == Whom::LowestHumanity ? ratingOf(m_draft.get(one.who), Rating::Humanity)
                                              : 0;
    };
    const int lowest = measure(std::ranges::min(results, {}, measure));
    Ids members;
    for (const MemberResult& one : results)
        if (measure(one) == lowest && whom != (one.succeeded ? Whom::Failed : Whom::Succeeded))
            members.append(one.who);
    return members;
}

void GroupSteps::slake(const QUuid& who, int amount) {
    if (!m_draft.get(who).isVampire())
        return;
    Character& vampire = m_draft.edit(who);
    Setting setting = m_draft.setting({}, {.entry = &m_move, .vessel = keyOf(Vessel::Mortal)});
    const int room = stateOf(vampire, State::NoSlaking, setting)
                         ? 0
                         : std::max(0, vampire.harm()->hunger - hungerFloorOf(vampire, setting));
    const int slaked = std::clamp(sheetNumber(vampire, SheetNumber::Slake, amount, setting), 0, room);
    vampire.harm()->fed = true;
    shift(m_draft, who, Counter::Hunger, -slaked);
    setting.facts[Figure::Amount] = slaked;
    m_draft.occur(Moment::Feeds, who, setting);
}

void GroupSteps::makeDebt(const Ids& pair) {
    for (const bool isOwed : {false, true}) {
        Character& holder = m_draft.edit(pair[int(isOwed)]);
        const Debt debt{m_draft.get(pair[int(!isOwed)]).name, isOwed, m_move.name};
        applyEdit(holder, {{Field::Debts, holder.harm()->debts + QList<Debt>{debt}}});
    }
    m_draft.record(
        Remarked{pair[0], Remark::Words,
                 fill(Words::tr("%1 owes %2 a Debt."), m_draft.get(pair[0]).name, m_draft.get(pair[1]).name)});
}

void GroupSteps::settleDebt(const Ids& pair) {
    // It may be on either sheet, or on both.
    std::optional<Debt> twin;
    for (const int side : {0, 1}) {
        QList<Debt>& debts = m_draft.edit(pair[side]).harm()->debts;
        const auto found = std::ranges::find_if(std::as_const(debts), [&](const Debt& debt) {
            return nameKey(debt.party) == nameKey(m_draft.get(pair[1 - side]).name) &&
                   (!twin || (debt.owedByParty != twin->owedByParty && debt.reason == twin->reason));
        });
        if (found != debts.constEnd())
            twin = debts.takeAt(found - debts.constBegin());
    }
    const QString between = listed({m_draft.get(pair[0]).name, m_draft.get(pair[1]).name});
    if (!twin)
        refuse(fill(Words::tr("There is no Debt between %1."), between));
    m_draft.record(Remarked{pair[0], Remark::Words, fill(Words::tr("A Debt between %1 is settled."), between)});
}

void GroupSteps::run(const std::vector<GroupStep>& steps, const GroupPick& pick) {
    const QString named = pick.name.simplified();
    const auto carryOut = Overloaded{
        [&](const ForMembers& each) {
            for (const QUuid& who : membersFor(each.whom, pick)) {
                if (each.slake > 0)
                    slake(who, each.slake);
                Performance(m_draft, who, {}, {&m_move}, {&m_move}).run(each.instructions);
            }
        },
        [&](const ShiftCoterieStat& change) { shiftCoterieStat(m_draft, change.stat, change.by); },
        [&](const AdvanceClock& clock) { moveClock(m_draft, clock.name.isEmpty() ? named : clock.name, clock.by); },
        [&](const GainSharedHold& hold) {
            m_hold.count += hold.count;
            m_draft.record(CoterieNews{.tiding = Tiding::Hold, .subject = m_move.name, .after = m_hold.count});
        },
        [&](const BarOption& option) { m_hold.gone.append(option.id); },
        [&](MemberDebt debt) {
            if (pick.who.size() != 2)
                refuse(Words::tr("A Debt takes two members."));
            debt == MemberDebt::Made ? makeDebt(pick.who) : settleDebt(pick.who);
        },
        [&](Acquisition gained) {
            if (gained != Acquisition::Feature)
                return addCoterieDebt(m_draft, {named, gained == Acquisition::DebtOwed, m_move.name});
            editCoterie(m_draft).goodFeatures.append(named);
            m_draft.record(CoterieNews{{}, Tiding::FeatureGained, named});
        },
    };
    for (const GroupStep& step : steps)
        std::visit(carryOut, step);
    checkCoterie(requireCoterie(m_draft.stage()));
}

ParticularsOffer GroupSteps::particularsOf(const GroupOption& option) const {
    ParticularsOffer offer{option.id, option.name};
    for (const MemberResult& one : present())
        offer.among.append(one.who);
    for (const GroupStep& step : option.steps) {
        const auto* each = std::get_if<ForMembers>(&step);
        if (each && (each->whom == Whom::One || each->whom == Whom::Two))
            offer.members = std::min(each->whom == Whom::One ? 1 : 2, int(offer.among.size()));
        if (std::holds_alternative<MemberDebt>(step))
            offer.members = std::min(2, int(offer.among.size()));
        if (const auto* gained = std::get_if<Acquisition>(&step))
            offer.question = labelOf(*gained);
        if (const auto* clock = std::get_if<AdvanceClock>(&step); clock && clock->name.isEmpty()) {
            offer.question = Words::tr("The Clock");
            offer.suggestions = QStringList{masqueradeClock(0).name};
            for (const ProgressClock& known : m_draft.stage().clocks)
                if (!known.secret)
                    offer.suggestions.append(known.name);
        }
    }
    return offer;
}

QStringList GroupSteps::choose(const QList<GroupMenu>& menus, const QList<GroupPick>& picks) {
    struct Taken {
        const GroupOption* option;
        GroupPick pick;
        ParticularsOffer wanted;
    };
    QList<Taken> taken;
    QStringList ids;
    std::optional<int> exceeded;
    Options& options = m_draft.dialogue().options;
    // All is offered before anything is refused, so that a dialog keeps its lists while it waits for a name.
    for (const auto& [listed, most, chooser] : menus) {
        PickOffer offer{chooser, most};
        for (const GroupOption& option : *listed) {
            if (most == 0 || m_hold.gone.contains(option.id))
                continue;
            const auto pick = std::ranges::find(picks, option.id, &GroupPick::id);
            offer.items.append({option.id, option.name, 1, pick != picks.end()});
            if (pick == picks.end())
                continue;
            taken.append({&option, *pick, particularsOf(option)});
            ids.append(option.id);
            if (const ParticularsOffer& wanted = taken.last().wanted; wanted.members > 0 || !wanted.question.isEmpty())
                options.particulars.append(wanted);
        }
        if (std::ranges::count(offer.items, true, &PickOffer::Item::picked) > most)
            exceeded = most;
        if (!offer.items.isEmpty())
            options.picks.append(offer);
    }
    if (exceeded)
        refuse(Words::tr("Only %n of these can be picked.", nullptr, *exceeded));
    for (const auto& [option, pick, wanted] : std::as_const(taken)) {
        if (std::ranges::count(picks, option->id, &GroupPick::id) > 1)
            refuse(fill(Words::tr("“%1” can be picked only once."), option->name));
        if (const qsizetype other = ids.indexOf(option->insteadOf); other >= 0)
            refuse(fill(Words::tr("Pick “%1” or “%2”, not both."), taken.at(other).option->name, option->name));
        requireParticulars(wanted, pick);
    }
    for (const auto& [option, pick, wanted] : std::as_const(taken)) {
        m_draft.record(Remarked{wanted.among.value(0), Remark::Picked, option->name});
        run(option->steps, pick);
    }
    return ids;
}

} // namespace scarbook
