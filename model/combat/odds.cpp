#include "model/combat/odds.h"

#include "model/combat/attack_plan.h"
#include "model/rolls/rolling.h"

#include <algorithm>

namespace scarbook {
namespace {

/// Adds up what each way that the dice can fall would do to the target.
class OddsCounter {
public:
    OddsCounter(const Chronicle& chronicle, const Attack& attack)
        : m_chronicle(chronicle), m_attack(attack), m_questions(attack.replies.ticks),
          m_plan(planAttack(chronicle, attack, m_questions)), m_attacker(*chronicle.cast.find(attack.who)),
          m_target(*chronicle.cast.find(attack.target)), m_sheet(m_target.sheet), m_maximum(m_target.track().maximum),
          m_isDown(!m_target.canAct()) {}

    Odds count() && {
        m_odds.damage = {0};
        if (m_isDown)
            m_odds.downAt = 0;
        std::visit([this](const auto& options) { countRolls(options); }, m_attack.options);
        // Rounding in long sums can pass 1 by a hair.
        for (double* chance : {&m_odds.hit, &m_odds.down, &m_odds.kill, &m_odds.damage.front()})
            *chance = std::min(*chance, 1.0);
        return std::move(m_odds);
    }

private:
    /// False where the roll ends the attack without a hit to work out.
    bool reachesTheTrack(Tier tier, double chance) {
        const bool stakes = stakeLands(m_attack, tier);
        if (tier != Tier::Miss && !stakes)
            return true;
        m_odds.damage[0] += chance;
        m_odds.hit += stakes ? chance : 0;
        m_odds.staked += stakes ? chance : 0;
        m_odds.down += stakes || m_isDown ? chance : 0;
        return false;
    }

    Swing swingAt(int total, const Verdict& verdict) {
        Setting setting = settingOf(m_chronicle, m_plan, m_target, m_questions);
        noteResult(setting.facts, total, verdict);
        return swingOf(m_attacker, m_target, m_attack, setting);
    }

    void countHit(const HitPlan& hit, int amount, double chance) {
        if (hit.extraDice() == 0)
            return countBlow(hit, amount, 0, chance);
        const Chances sums = d6Chances(hit.extraDice());
        for (int sum = hit.extraDice(); sum < std::ssize(sums); ++sum)
            countBlow(hit, amount, sum, chance * sums[sum]);
    }

    void countBlow(const HitPlan& hit, int amount, int rolled, double chance) {
        Blow blow = hit.reckon(limits::amount.clamp(amount), rolled);
        markBlow(m_sheet, m_maximum, blow, m_attack.spare, hit.slays());
        // Only the body and death are marked, so putting those back spares a copy of the sheet for each amount.
        Status status = Status::Active;
        if (auto* health = std::get_if<HealthSheet>(&m_sheet)) {
            status = statusOf(std::exchange(*health, *m_target.health()));
        } else {
            status = statusOf(std::get<HarmSheet>(m_sheet), m_maximum);
            std::get<HarmSheet>(m_sheet).body = m_target.body();
        }
        m_odds.hit += chance;
        m_odds.damage.resize(std::max<std::size_t>(m_odds.damage.size(), blow.dealt + 1));
        m_odds.damage[blow.dealt] += chance;
        m_odds.kill += blow.kills ? chance : 0;
        if (status != Status::Active || m_isDown) {
            m_odds.down += chance;
            m_odds.downAt = std::min(blow.dealt, m_odds.downAt.value_or(blow.dealt));
        }
    }

    void countRolls(const HealthAttack& /*options*/) {
        const Chances margins = marginChances(m_plan.roll.total(), m_plan.defense.total());
        reachesTheTrack(Tier::Miss, margins[0]);
        std::map<int, Chances> amountsByTotal;
        Chances damage = successChances(m_plan.weapon.number);
        for (int margin = 1; margin < std::ssize(margins); ++margin) {
            addD10(damage);
            if (!reachesTheTrack(verdictOfMargin(margin, m_plan.threshold).tier, margins[margin]))
                continue;
            Chances& amounts = amountsByTotal[totalOfMargin(margin)];
            amounts.resize(damage.size());
            for (std::size_t amount = 0; amount < damage.size(); ++amount)
                amounts[amount] += margins[margin] * damage[amount];
        }
        for (const auto& [total, amounts] : amountsByTotal) {
            const Swing swing = swingAt(total, {tierOf(total)});
            for (int amount = 0; amount < std::ssize(amounts); ++amount)
                if (amounts[amount] > 0)
                    countHit(swing.hit, amount, amounts[amount]);
        }
    }

    void countRolls(const HarmAttack& options) {
        const auto countTotal = [this](int total, const Verdict& verdict, double chance) {
            if (!reachesTheTrack(verdict.tier, chance))
                return;
            const Swing swing = swingAt(total, verdict);
            countHit(swing.hit, swing.harm.total(), chance);
        };
        if (options.noRoll)
            return countTotal(unrolledTotal, verdictWithoutRoll(m_plan.threshold), 1);
        const auto& chances = keptChances(m_plan.move.offer.edge);
        for (int kept = 2; kept < std::ssize(chances); ++kept)
            countTotal(kept + m_plan.move.bonus(), m_plan.move.judge(kept), chances[kept]);
    }

    const Chronicle& m_chronicle;
    const Attack& m_attack;
    Questions m_questions;
    AttackPlan m_plan;
    const Character& m_attacker;
    const Character& m_target;
    std::variant<HealthSheet, HarmSheet> m_sheet;
    int m_maximum;
    bool m_isDown;
    Odds m_odds;
};

} // namespace

double Odds::meanDamage() const {
    double mean = 0;
    for (std::size_t points = 0; points < damage.size(); ++points)
        mean += double(points) * damage[points];
    return mean;
}

Result<Odds> oddsOf(const Chronicle& chronicle, const Attack& attack) {
    if (attack.target.isNull())
        return Refusal{Words::tr("Odds need a “target”.")};
    return attempt([&] { return OddsCounter(chronicle, attack).count(); });
}

} // namespace scarbook
