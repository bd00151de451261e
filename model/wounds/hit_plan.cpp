#include "model/wounds/hit_plan.h"

namespace scarbook {

namespace {

/// Superficial Harm on a Health track is lethal if it cuts or pierces, and otherwise bashing.
DamageType lightTypeOn(Rules rules, const Hit& hit) {
    if (rules == Rules::Harm)
        return DamageType::Superficial;
    if (hit.type == DamageType::Bashing || hit.type == DamageType::Lethal)
        return *hit.type;
    return hit.source == Source::Blade || hit.source == Source::Claws || hit.is(Quality::Piercing)
               ? DamageType::Lethal
               : DamageType::Bashing;
}

} // namespace

/// One amount on its way through the steps of a hit.
class HitPlan::Reckoning {
public:
    Reckoning(const HitPlan& plan, QList<Spent>* spent) : m_plan(plan), m_spent(spent) {}

    Blow run(int amount, int rolled) && {
        m_blow.target = m_plan.m_target;
        if (!m_plan.m_type)
            return std::move(m_blow);
        m_isGrave = m_plan.m_type == DamageType::Aggravated;
        main() = amount;
        settleNumber(rolled);
        settleType();
        if (!m_plan.m_backlash) {
            if (!meetImmunities())
                return std::move(m_blow);
            meetConversions();
            const int unstopped = total();
            meetArmor();
            meetReductions();
            m_blow.prevented = unstopped - total();
            meetTempHp();
            meetLastBox();
        }
        m_blow.type = m_grave > 0 || (m_light == 0 && m_isGrave) ? DamageType::Aggravated : m_plan.m_lightType;
        m_blow.marks.fill = m_grave;
        m_blow.marks[markOf(m_plan.m_lightType)] = m_light;
        m_blow.dealt = total();
        return std::move(m_blow);
    }

private:
    int total() const { return m_light + m_grave; }
    int& main() { return m_isGrave ? m_grave : m_light; }

    void note(HitStage stage, const QString& by, int before, int after) {
        if (m_spent && before != after)
            m_blow.steps.append({stage, by, before, after});
    }

    void use(const Adjustment& adjustment, int points = 0) {
        if (!m_spent || !adjustment.meter)
            return;
        Spent spent = *adjustment.meter;
        spent.count = spent.meter == Meter::Points ? points : 1;
        if (spent.count > 0 && (spent.meter == Meter::Points || !m_spent->contains(spent)))
            m_spent->append(spent);
    }

    template <typename Op, typename Visit>
    void each(Op op, Visit&& visit) {
        for (const Adjustment& adjustment : m_plan.m_adjustments)
            if (const auto* own = std::get_if<Op>(&adjustment.op); own && *own == op)
                visit(adjustment);
    }

    /// Lets each adjustment of that kind change the amounts. One that changes nothing is not spent.
    template <typename Op, typename Change>
    void adjust(Op op, HitStage stage, Change&& change) {
        each(op, [&](const Adjustment& adjustment) {
            const int before = total();
            change(adjustment);
            m_light = limits::amount.clamp(m_light);
            m_grave = limits::amount.clamp(m_grave);
            note(stage, adjustment.by, before, total());
            if (total() != before)
                use(adjustment, std::abs(total() - before));
        });
    }

    template <typename Visit>
    void eachPart(HitPart part, Visit&& visit) {
        if (part != HitPart::Superficial)
            visit(m_grave);
        if (part != HitPart::Aggravated)
            visit(m_light);
    }

    /// Takes up to `amount` off the hit, the worst first.
    void takeOff(HitPart part, int amount) {
        eachPart(part, [&](int& held) {
            const int off = std::clamp(amount, 0, held);
            held -= off;
            amount -= off;
        });
    }

    void settleNumber(int rolled) {
        adjust(DealOp::Add, HitStage::Added, [&](const Adjustment& one) { main() += one.amount; });
        adjust(DealOp::Extra, HitStage::Added, [&](const Adjustment& one) {
            const bool grave = one.part == HitPart::Aggravated;
            (grave ? m_grave : m_light) += std::max(0, one.amount) + (grave ? std::exchange(rolled, 0) : 0);
        });
        adjust(DealOp::Multiply, HitStage::Multiplied,
               [&](const Adjustment& one) { eachPart(HitPart::Both, [&](int& held) { held *= one.amount; }); });
        adjust(DealOp::Then, HitStage::Added, [&](const Adjustment& one) { main() += one.amount; });
        adjust(TakeOp::More, HitStage::Weakness, [&](const Adjustment& one) {
            if (total() > 0 && (one.part == HitPart::Both || (one.part == HitPart::Aggravated ? m_grave : m_light) > 0))
                (one.part == HitPart::Both         ? main()
                 : one.part == HitPart::Aggravated ? m_grave
                                                   : m_light) += one.amount;
        });
        adjust(TakeOp::Multiply, HitStage::Weakness,
               [&](const Adjustment& one) { eachPart(one.part, [&](int& held) { held *= one.amount; }); });
    }

    void settleType() {
        const auto aggravate = [&](const Adjustment& one) {
            note(HitStage::Aggravated, one.by, m_grave, total());
            use(one);
            m_grave = limits::amount.clamp(m_grave + std::exchange(m_light, 0));
            m_isGrave = true;
        };
        each(DealOp::Aggravate, aggravate);
        each(TakeOp::Aggravate, aggravate);
    }

    /// False if the target is proof against the whole hit.
    bool meetImmunities() {
        bool immune = false;
        adjust(TakeOp::Immune, HitStage::Immune, [&](const Adjustment& one) {
            if (!immune)
                eachPart(one.part, [](int& held) { held = 0; });
            immune |= one.part == HitPart::Both;
        });
        adjust(TakeOp::Only, HitStage::Immune, [&](const Adjustment& one) {
            const int left = std::min(total(), one.amount);
            m_light = m_grave = 0;
            m_isGrave = one.part == HitPart::Both ? m_isGrave : one.part == HitPart::Aggravated;
            main() = left;
            m_skipsArmor = true;
        });
        return !immune;
    }

    void meetConversions() {
        each(TakeOp::Soften, [&](const Adjustment& one) {
            const bool pooled = one.meter && one.meter->meter == Meter::Points;
            const int points = std::clamp(pooled ? std::min(one.amount, one.meter->count) : one.amount, 0, m_grave);
            note(HitStage::Softened, one.by, m_grave, m_grave - points);
            m_grave -= points;
            m_light += points;
            m_isGrave &= m_grave > 0 || points == 0;
            if (points > 0)
                use(one, points);
        });
    }

    void meetArmor() {
        bool ignored = m_plan.m_ignoreArmor || m_skipsArmor;
        int pierced = 0;
        each(DealOp::IgnoreArmor, [&](const Adjustment& one) {
            ignored = true;
            use(one);
        });
        if (ignored)
            return;
        std::array<int, 3> armor{m_plan.m_wornArmor, m_plan.m_aggravatedArmor, 0};
        auto& [light, grave, both] = armor;
        QStringList names;
        each(TakeOp::Armor, [&](const Adjustment& one) {
            armor[std::size_t(one.part)] += std::max(0, one.amount);
            if (!m_spent || one.amount <= 0 ||
                (one.part != HitPart::Both && (one.part == HitPart::Aggravated ? m_grave : m_light) == 0))
                return;
            names.append(fill(Words::tr("%1 %2"), one.by, signedNumeral(one.amount)));
            use(one);
        });
        each(DealOp::Pierce, [&](const Adjustment& one) {
            pierced += std::max(0, one.amount);
            if (m_spent && one.amount > 0)
                names.append(fill(Words::tr("%1 %2"), one.by, signedNumeral(-one.amount)));
            use(one);
        });
        const int before = total();
        const int offGrave = std::clamp(grave + both - pierced, 0, m_grave);
        // What stops both types counts once in a hit of two.
        int rating = std::max(0, light + both - std::max(0, offGrave - grave) - pierced);
        if (m_plan.m_track.rules == Rules::Health)
            rating = m_plan.m_armorCounts ? rating / 2 : 0;
        m_blow.bypassedArmor = m_grave > 0 && (m_plan.m_track.rules == Rules::Health ? rating : m_plan.m_wornArmor) > 0;
        m_grave -= offGrave;
        m_light -= std::min(rating, m_light);
        m_blow.absorbed = before - total();
        if (m_spent && (m_blow.absorbed > 0 || (pierced > 0 && light + grave + both > 0)))
            m_blow.steps.append({HitStage::Armor, names.join(Words::tr(", ", "between list items")), before, total()});
    }

    void meetReductions() {
        adjust(TakeOp::Halve, HitStage::Halved, [&](const Adjustment& one) {
            eachPart(one.part, [&](int& held) { held = std::max(held / 2, std::min(held, one.amount)); });
        });
        adjust(TakeOp::Less, HitStage::Reduced, [&](const Adjustment& one) {
            const bool pooled = one.meter && one.meter->meter == Meter::Points;
            takeOff(one.part, pooled ? std::min(one.amount, one.meter->count) : one.amount);
        });
    }

    void meetTempHp() {
        const int before = total();
        takeOff(HitPart::Both, m_plan.m_tempHp);
        m_blow.soaked = before - total();
        note(HitStage::TempHp, {}, before, total());
    }

    /// What would bring Torpor may leave one box instead. Nothing here averts Final Death.
    void meetLastBox() {
        adjust(TakeOp::Survive, HitStage::Reduced, [&](const Adjustment& /*one*/) {
            const Track& track = m_plan.m_track;
            if (track.full() || total() < track.left() || track.marks.fill + m_grave >= fatalAggravated(track.maximum))
                return;
            m_grave = std::min(m_grave, track.left() - 1);
            m_light = track.left() - 1 - m_grave;
        });
    }

    const HitPlan& m_plan;
    QList<Spent>* m_spent;
    Blow m_blow;
    int m_light = 0;
    int m_grave = 0;
    bool m_isGrave = false;
    bool m_skipsArmor = false;
};

HitPlan::HitPlan(const Character& target, const Assailant& assailant, const Setting& setting)
    : m_target(target.id), m_track(target.track()), m_wornArmor(target.body().wornArmor()),
      m_aggravatedArmor(target.harm() ? target.harm()->aggravatedArmor : 0),
      m_tempHp(metered(target.running, Meter::TempHp)) {
    const Hit& hit = *setting.facts.hit;
    m_lightType = lightTypeOn(target.rules(), hit);
    if (hit.type)
        m_type = hit.type == DamageType::Aggravated ? *hit.type : m_lightType;
    else
        m_type = std::visit([&](const auto& sheet) { return typeAgainst(sheet, hit.source.value()); }, target.sheet);
    if (!hit.type && m_type && m_type != DamageType::Aggravated)
        m_lightType = *m_type;
    m_ignoreArmor = hit.ignoreArmor;
    m_armorCounts = hit.undefended;
    m_backlash = hit.is(Quality::Backlash);
    m_frail = !hit.type && target.harm() && m_type == DamageType::Aggravated &&
              (hit.source == Source::Impact || hit.source == Source::Blade || hit.source == Source::Bullet);
    if (!m_type)
        return;

    // A type that is named stands.
    const bool canAggravate = !hit.type && m_type != DamageType::Aggravated;
    if (assailant.character && !m_backlash) {
        const auto counts = [&](const Deal& deal) {
            return deal.op == DealOp::Add ? !assailant.additionsCounted : deal.op != DealOp::Aggravate || canAggravate;
        };
        for (const auto& [deal, origin, amount] : actingOn<Deal>(*assailant.character, setting, counts)) {
            m_extraDice = limits::amountDice.clamp(
                m_extraDice + deal->dice.valueIn(Situation(*assailant.character, setting, origin)));
            m_slays |= deal->op == DealOp::Kill;
            addAdjustment(*assailant.character, origin,
                          {deal->op, amount, deal->aggravated ? HitPart::Aggravated : HitPart::Superficial});
        }
    }
    const auto counts = [&](const Take& take) {
        return take.op == TakeOp::Aggravate ? canAggravate : take.op <= TakeOp::Multiply || !m_backlash;
    };
    for (const auto& [take, origin, amount] : actingOn<Take>(target, setting.reversed(assailant.character), counts))
        addAdjustment(target, origin, {take->op, amount, take->part});
}

void HitPlan::addAdjustment(const Character& bearer, const Origin& origin, Adjustment adjustment) {
    adjustment.by = origin.name();
    if (const Effect* effect = origin.effect;
        effect && (effect->meter == Meter::Hits || effect->meter == Meter::Points))
        adjustment.meter = {bearer.id, effect->serial, *effect->meter, effect->count};
    m_adjustments.append(std::move(adjustment));
}

std::optional<DamageType> HitPlan::type() const {
    return reckon(0).type;
}

Blow HitPlan::reckon(int amount, int rolled, QList<Spent>* spent) const {
    return Reckoning(*this, spent).run(amount, rolled);
}

void slay(std::variant<HealthSheet, HarmSheet>& sheet, int maximum) {
    if (auto* health = std::get_if<HealthSheet>(&sheet)) {
        health->dead = true;
        return;
    }
    Body& body = std::get<HarmSheet>(sheet).body;
    body.marks = {.fill = std::max(maximum, body.marks.fill)};
    body.treated = false;
    forgetHealedWounds(body);
}

void markBlow(std::variant<HealthSheet, HarmSheet>& sheet, int maximum, Blow& blow, bool spare, bool slays) {
    if (!blow.type)
        return;
    if (auto* health = std::get_if<HealthSheet>(&sheet))
        markBlow(*health, blow, spare);
    else
        markBlow(std::get<HarmSheet>(sheet), maximum, blow, spare);
    if (!slays || blow.dealt == 0)
        return;
    (spare ? blow.spared : blow.kills) = true;
    if (!spare)
        slay(sheet, maximum);
}

} // namespace scarbook
