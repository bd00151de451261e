#include "model/rolls/move_plan.h"

#include "model/cast/editing.h"
#include "model/core/probability.h"

namespace scarbook {

namespace {

/// Those of the roller's own modifiers that are not `against`, and those of the other party's that are.
template <typename Change, typename Wanted, typename Visit>
void forBothParties(const Character& roller, const Setting& setting, Wanted&& wanted, Visit&& visit) {
    for (const auto& one :
         actingOn<Change>(roller, setting, [&](const Change& change) { return !change.against && wanted(change); }))
        visit(roller, one);
    if (setting.other && setting.other->id != roller.id)
        for (const auto& one : actingOn<Change>(*setting.other, setting.reversed(&roller),
                                                [&](const Change& change) { return change.against && wanted(change); }))
            visit(*setting.other, one);
}

Stat chosenStat(const Character& roller, const MoveCall& call, const Setting& setting) {
    if (call.stat && !call.stats.contains(*call.stat)) {
        QStringList labels;
        for (const Stat stat : call.stats)
            labels.append(labelOf(stat));
        refuse(fill(Words::tr("This is not rolled with %1. Its stats are %2."), labelOf(*call.stat), listed(labels)));
    }
    if (call.stat)
        return standIn(roller, *call.stat, setting);
    QList<Stat> stats = call.stats;
    for (Stat& stat : stats)
        stat = standIn(roller, stat, setting);
    return std::ranges::max(stats, {}, [&](Stat stat) { return ratingOf(roller, stat); });
}

} // namespace

QList<std::pair<QString, Edge>> namedEdge(std::optional<Edge> edge) {
    if (!edge)
        return {};
    return {{Words::tr("By hand"), *edge}};
}

std::optional<Edge> Bonuses::edge() const {
    if (firm)
        return firm;
    if (flat || edges.isEmpty())
        return std::nullopt;
    const Edge first = edges.first().second;
    return std::ranges::all_of(edges, [first](const auto& one) { return one.second == first; }) ? std::optional(first)
                                                                                                : std::nullopt;
}

Bonuses bonusesOn(const Character& roller, RollScope scope, const Setting& setting) {
    Bonuses found;
    forBothParties<RollBonus>(
        roller, setting, [scope](const RollBonus& bonus) { return bonus.scope == scope; },
        [&](const Character& bearer, const Acting<RollBonus>& one) {
            const QString name = one.origin.name();
            if (one.amount > 0 ||
                (one.amount < 0 && (one.change->firm || !stateOf(roller, State::NoPenalties, setting))))
                found.terms.append({name, one.amount});
            if (one.change->edge)
                found.edges.append({name, *one.change->edge});
            if (one.change->edge && one.change->firm && found.firm != Edge::Disadvantage)
                found.firm = one.change->edge;
            found.flat |= one.change->flat;
            noteSpent(found.spent, bearer, one.origin, Meter::Rolls);
            if (one.origin.effect && one.origin.effect->meter == Meter::Rolls)
                found.spends.append(name);
        });
    return found;
}

Stat standIn(const Character& character, Stat stat, const Setting& setting) {
    Stat best = stat;
    const auto isBetter = [&](const StatSwap& swap) {
        return swap.replaced == stat && ratingOf(character, swap.stat) > ratingOf(character, best);
    };
    for (const auto& one : actingOn<StatSwap>(character, setting, isBetter))
        if (isBetter(*one.change))
            best = one.change->stat;
    return best;
}

Threshold thresholdOf(const Character& attacker, const Setting& setting, QList<Spent>& spent) {
    Threshold threshold;
    if (!setting.other || !setting.facts.hit)
        return threshold;
    for (const auto& [miss, origin, total] : actingOn<MissBelow>(*setting.other, setting.reversed(&attacker))) {
        noteSpent(spent, *setting.other, origin, Meter::Rolls);
        if (total > threshold.total)
            threshold = {total, origin.name()};
    }
    return threshold;
}

MovePlan planMove(const Character& roller, const MoveCall& call, Setting& setting) {
    checkRange("modifier", call.modifier, limits::modifier);
    const HarmSheet& sheet = *roller.harm();
    const Stat stat = chosenStat(roller, call, setting);
    setting.facts.stat = stat;
    Bonuses bonuses = bonusesOn(roller, RollScope::Moves, setting);
    bonuses.edges += call.edges;

    MovePlan plan{.offer = {.stats = call.stats,
                            .stat = stat,
                            .edge = bonuses.edge(),
                            .edges = bonuses.edges,
                            .spends = bonuses.spends},
                  .hasPeak = call.hasPeak,
                  .canFang = !sheet.playbook.isEmpty(),
                  .spent = bonuses.spent};
    Sum& bonus = plan.offer.bonus.add(labelOf(stat), ratingOf(roller, stat));
    if (!call.sparesHunger)
        bonus.addIfAny(Words::tr("Hunger penalty"),
                       hungerPenalty(sheetNumber(roller, SheetNumber::FeltHunger, sheet.hunger, setting)));
    for (const auto& [name, amount] : std::as_const(bonuses.terms))
        bonus.add(name, amount);
    bonus.addIfAny(Words::tr("modifier"), call.modifier);

    plan.threshold = thresholdOf(roller, setting, plan.spent);
    forBothParties<ResultShift>(
        roller, setting, [](const ResultShift& /*any*/) { return true; },
        [&](const Character& bearer, const Acting<ResultShift>& one) {
            plan.shifts.append({*one.change, one.origin.name()});
            noteSpent(plan.spent, bearer, one.origin, Meter::Rolls);
        });
    return plan;
}

Verdict MovePlan::judge(int kept) const {
    const int total = kept + bonus();
    if (canFang && kept == 2)
        return {Tier::Miss, Words::tr("a Fanged Failure"), true};
    const Tier natural = tierOf(total, hasPeak);
    if (total < threshold.total)
        return {Tier::Miss, natural == Tier::Miss ? QString() : threshold.by};
    // Only one shift is made, so that two cannot carry a result two tiers.
    for (const auto& [shift, name] : shifts)
        if (const Tier to = hasPeak ? shift.to : std::min(shift.to, Tier::Full);
            shift.from.value_or(natural) == natural && to != natural)
            return {to, name};
    return {natural};
}

RollOffer MovePlan::withChances() const {
    RollOffer whole = offer;
    const auto& chances = keptChances(offer.edge);
    for (int kept = 2; kept < std::ssize(chances); ++kept)
        whole.chances[std::size_t(judge(kept).tier)] += chances[kept];
    return whole;
}

} // namespace scarbook
