#include "model/play/offers.h"

#include "model/change/telling.h"
#include "model/combat/attack_plan.h"
#include "model/play/resolve.h"
#include "model/rolls/rolling.h"

#include <ranges>

namespace scarbook {
namespace {

bool isRemark(const Event& event, std::initializer_list<Remark> remarks) {
    const auto* remarked = std::get_if<Remarked>(&event);
    return remarked && std::ranges::count(remarks, remarked->remark) > 0;
}

bool isShownElsewhere(const Event& event) {
    using enum Remark;
    const auto* reckoned = std::get_if<Reckoned>(&event);
    return std::holds_alternative<Rolled>(event) || std::holds_alternative<HungerChecked>(event) ||
           std::holds_alternative<StatusChanged>(event) || (reckoned && reckoned->harm.terms().size() == 1) ||
           isRemark(event, {Picked, ByHand, Cause, NoRoll, Misses, MarginMisses});
}

/// What the picks cost from this offer; each of those where exactly one is taken costs 1.
int priceOfPicks(const QStringList& picks, const PickOffer& offer) {
    int price = 0;
    for (const PickOffer::Item& item : offer.items)
        if (picks.contains(item.id))
            price += offer.most ? item.price : 1;
    return price;
}

} // namespace

Use Answers::asUse(const QUuid& who, const EntryKey& what) const {
    return {.who = who,
            .what = what,
            .number = number,
            .stat = stat,
            .modifier = modifier,
            .edge = edge,
            .dice = dice,
            .replies = replies};
}

Options answerableIn(const Action& action, Options options) {
    if (std::visit([](const auto& one) { return requires { one.replies; }; }, action))
        return options;
    if (std::holds_alternative<MakeCoterieMove>(action) || std::holds_alternative<SpendSharedHold>(action))
        return {.ticks = options.ticks,
                .resultText = options.resultText,
                .picks = options.picks,
                .members = options.members,
                .particulars = options.particulars};
    options.picks.clear();
    options.amountDice = 0;
    options.checkDice = 0;
    options.ticks.clear();
    return options;
}

bool forceWouldHelp(const Chronicle& chronicle, Use use) {
    const auto reasonWith = [&](bool force) {
        use.force = force;
        return reasonOf(whyNot(chronicle, use));
    };
    const QString reason = reasonWith(false);
    return !reason.isEmpty() && reason != reasonWith(true);
}

bool asksNothing(const Chronicle& chronicle, const Use& use) {
    Dice unseen(0);
    const auto [change, options] = tryOut(chronicle, use, unseen);
    return change && change->rolls().isEmpty() && !options.target && !options.number && options.picks.isEmpty() &&
           options.ticks.isEmpty();
}

QList<TermLine> termLines(const std::optional<RollOffer>& roll, const QList<TickOffer>& ticks) {
    QList<TermLine> lines;
    if (roll) {
        const auto add = [&](const QString& name, const QString& value) {
            lines.append({name, roll->spends.contains(name) ? Words::tr("spent by this roll") : QString(), value});
        };
        for (const auto& [label, value] : roll->bonus.terms())
            add(label.left(1).toUpper() + label.mid(1), signedNumeral(value));
        for (const auto& [name, edge] : roll->edges)
            add(name, roll->edge == edge ? labelOf(edge) : fill(Words::tr("%1, cancelled"), labelOf(edge)));
    }
    for (const TickOffer& tick : ticks) {
        TermLine box{tick.name, tick.question, tick.effect, tick.id, tick.on};
        const auto term = std::ranges::find_if(lines, [&](const TermLine& line) {
            return tick.on && line.tick.isEmpty() && line.name == tick.name && !tick.effect.isEmpty() &&
                   line.value.startsWith(tick.effect);
        });
        if (term != lines.end()) {
            box.value = term->value;
            lines.erase(term);
        }
        lines.append(box);
    }
    return lines;
}

QStringList picksThatFit(const QStringList& wishes, const QList<PickOffer>& offers) {
    QStringList picks;
    for (const QString& wish : std::views::reverse(wishes)) {
        const QStringList more = QStringList{wish} + picks;
        const auto hasIt = [&](const PickOffer& offer) {
            return std::ranges::count(offer.items, wish, &PickOffer::Item::id) > 0;
        };
        const auto affords = [&](const PickOffer& offer) {
            return priceOfPicks(more, offer) <= offer.most.value_or(1);
        };
        if (std::ranges::any_of(offers, hasIt) && std::ranges::all_of(offers, affords))
            picks = more;
    }
    return picks;
}

void settlePicks(const QStringList& wishes, QList<PickOffer> offers,
                 const std::function<QList<PickOffer>(const QStringList&)>& offersWith) {
    // No entry nests its picks deeper.
    constexpr int deepest = 8;
    QStringList picks;
    for (int depth = 0; depth < deepest; ++depth) {
        const QStringList fitting = picksThatFit(wishes, offers);
        if (std::exchange(picks, fitting) == fitting)
            break;
        offers = offersWith(picks);
    }
}

Throws throwsOf(const Change& change, const Options& options) {
    const auto reaction =
        std::ranges::find_if(change.events, [](const Event& event) { return isRemark(event, {Remark::Reacts}); });
    Throws throws;
    int checkDice = options.checkDice;
    int amountDice = options.amountDice;
    for (auto event = reaction == change.events.end() ? change.events.begin() : reaction; event != change.events.end();
         ++event) {
        const auto* checked = std::get_if<HungerChecked>(&*event);
        const auto* rolled = std::get_if<Rolled>(&*event);
        if (checked && checkDice > 0) {
            throws.checks.append(*checked);
            checkDice -= checked->roll.pool;
        } else if (rolled && rolled->roll.kind == RollKind::Amount && amountDice > 0) {
            throws.amounts.append(rolled->roll);
            amountDice -= rolled->roll.pool;
        } else if (rolled && rolled->roll.kind == RollKind::Move) {
            throws.move = *rolled;
        } else if (isRemark(*event, {Remark::ByHand})) {
            throws.byHand.append(std::get<Remarked>(*event).subject);
        }
    }
    return throws;
}

QString totalAfterDice(const Rolled& move) {
    const int bonus = move.working.total();
    if (bonus == 0 || move.roll.faces.isEmpty())
        return fill(Words::tr("= %1"), move.roll.value);
    return fill(bonus > 0 ? Words::tr("+ %1 = %2") : Words::tr("− %1 = %2"), std::abs(bonus), move.roll.value);
}

QStringList consequencesOf(const Chronicle& chronicle, const Change& change) {
    Change rest = change;
    std::erase_if(rest.events, isShownElsewhere);
    return tell(chronicle, rest).steps;
}

Result<UsualHarm> usualHarmOf(const Chronicle& chronicle, const Attack& attack) {
    return attempt([&] {
        Questions questions(attack.replies.ticks);
        const AttackPlan plan = planAttack(chronicle, attack, questions);
        const Character& target = *chronicle.cast.find(attack.target);
        Setting setting = settingOf(chronicle, plan, target, questions);
        noteResult(setting.facts, unrolledTotal, {Tier::Full});
        const Swing swing = swingOf(*chronicle.cast.find(attack.who), target, attack, setting);
        QList<Spent> spent;
        const Blow blow = swing.hit.reckon(limits::amount.clamp(swing.harm.total()), 0, &spent);
        Sum harm;
        for (const auto& [label, value] : swing.harm.terms())
            harm.add(label, value);
        harm.addIfAny(Words::tr("to the least"), swing.harm.total() - harm.total());
        for (const auto& [stage, by, before, after] : blow.steps) {
            const QString unnamed = stage == HitStage::TempHp ? Words::tr("temporary HP") : Words::tr("armor");
            if (stage != HitStage::Aggravated && stage != HitStage::Softened)
                harm.addIfAny(by.isEmpty() ? unnamed : by, after - before);
        }
        return UsualHarm{harm.addIfAny(Words::tr("without effect"), blow.dealt - harm.total()), swing.hit.extraDice()};
    });
}

QList<DamageType> typesAmong(const Cast& cast, const Ids& who) {
    QList<DamageType> types;
    for (const DamageType type : allOf<DamageType>())
        if (std::ranges::any_of(
                who, [&](const QUuid& id) { return cast.find(id) && typesOf(cast.find(id)->rules()).contains(type); }))
            types.append(type);
    return types;
}

} // namespace scarbook
