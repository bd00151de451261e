#include "model/combat/odds.h"

#include "model/combat/attack_plan.h"

namespace scarbook {
namespace {

/// How the attack's dice can fall, before the target's armor and track have their say.
struct Outcomes {
    double miss = 0;
    double staked = 0;
    Chances amounts;
};

Outcomes outcomesOf(const Attack& attack, const HealthAttack& /*options*/, const AttackPlan& plan) {
    const Chances margins = marginChances(plan.roll.total(), plan.defense.total());
    Outcomes outcomes{.miss = margins[0]};
    Chances damage = successChances(plan.weapon.number);
    for (std::size_t margin = 1; margin < margins.size(); ++margin) {
        addD10(damage);
        if (stakeLands(attack, tierOfMargin(int(margin)))) {
            outcomes.staked += margins[margin];
            continue;
        }
        outcomes.amounts.resize(damage.size());
        for (std::size_t amount = 0; amount < damage.size(); ++amount)
            outcomes.amounts[amount] += margins[margin] * damage[amount];
    }
    return outcomes;
}

Outcomes outcomesOf(const Attack& attack, const HarmAttack& options, const AttackPlan& plan) {
    const auto tiers = options.noRoll ? std::array{0.0, 0.0, 1.0} : tierChances(plan.roll.total(), options.edge);
    Outcomes outcomes{.miss = tiers[std::size_t(Tier::Miss)], .amounts = Chances(plan.harm.total() + 1)};
    for (const Tier tier : {Tier::Partial, Tier::Full})
        (stakeLands(attack, tier) ? outcomes.staked : outcomes.amounts.back()) += tiers[std::size_t(tier)];
    return outcomes;
}

template <typename Sheet>
Odds oddsAgainst(const Sheet& target, const Outcomes& outcomes, Hit hit) {
    Odds odds{.hit = outcomes.staked, .damage = {outcomes.miss + outcomes.staked}, .staked = outcomes.staked};
    odds.down = outcomes.staked;
    if (statusOf(target) != Status::Active) {
        odds.down += outcomes.miss;
        odds.downAt = 0;
    }
    for (const double chance : outcomes.amounts) {
        if (chance > 0) {
            Sheet after = target;
            const Blow blow = strike(after, hit);
            odds.hit += chance;
            odds.damage.resize(std::max<std::size_t>(odds.damage.size(), blow.dealt + 1));
            odds.damage[blow.dealt] += chance;
            odds.kill += blow.kills ? chance : 0;
            if (statusOf(after) != Status::Active) {
                odds.down += chance;
                odds.downAt = odds.downAt.value_or(blow.dealt);
            }
        }
        ++hit.amount;
    }
    // Rounding in long sums can pass 1 by a hair.
    for (double* chance : {&odds.hit, &odds.down, &odds.kill, &odds.damage.front()})
        *chance = std::min(*chance, 1.0);
    return odds;
}

} // namespace

double Odds::meanDamage() const {
    double mean = 0;
    for (std::size_t points = 0; points < damage.size(); ++points)
        mean += double(points) * damage[points];
    return mean;
}

Result<Odds> oddsOf(const Chronicle& chronicle, const Attack& attack) {
    return attempt([&] {
        const AttackPlan plan = planAttack(chronicle, attack).orRefuse();
        const Outcomes outcomes =
            std::visit([&](const auto& options) { return outcomesOf(attack, options, plan); }, attack.options);
        return std::visit([&](const auto& sheet) { return oddsAgainst(sheet, outcomes, plan.hit); },
                          chronicle.cast.find(attack.target)->sheet);
    });
}

} // namespace scarbook
