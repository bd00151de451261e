
#include "model/combat/odds.h"
#include "model/play/resolve.h"
#include "tests/bench/bench.h"

#include <numeric>

namespace scarbook {
namespace {

/// The chance that one pool of d10s beats another, as plainly as it can be written.
double bareConvolution(int dice) {
    const auto successes = [dice] {
        std::vector<double> chances{1};
        for (int die = 0; die < dice; ++die) {
            std::vector<double> next(chances.size() + 2);
            for (std::size_t count = 0; count < chances.size(); ++count) {
                next[count] += chances[count] * 0.5;
                next[count + 1] += chances[count] * 0.4;
                next[count + 2] += chances[count] * 0.1;
            }
            chances = std::move(next);
        }
        return chances;
    };
    const std::vector<double> attack = successes();
    const std::vector<double> defense = successes();
    std::vector<double> margins(attack.size() + defense.size());
    for (std::size_t hits = 0; hits < attack.size(); ++hits)
        for (std::size_t blocks = 0; blocks < defense.size(); ++blocks)
            margins[defense.size() + hits - blocks] += attack[hits] * defense[blocks];
    return std::accumulate(margins.begin() + std::ssize(defense) + 1, margins.end(), 0.0);
}

} // namespace

void benchOdds(const Chronicles& /*files*/) {
    Chronicle chronicle;
    Dice dice;
    for (const QString name : {"Attacker", "Target"}) {
        const Add add{Rules::Health, {{Field::Name, name}, {Field::Strength, 10}, {Field::Melee, 10}}};
        applyChange(chronicle, resolve(chronicle, add, dice).orRefuse());
    }
    const Attack attack{chronicle.cast[0].id, chronicle.cast[1].id, BookWeapon{"two-handed-blade"},
                        HealthAttack{.defense = 30}, 10};
    double ours = 0;
    double bare = 0;
    const double figure = medianMs(1001, [&] { ours = oddsOf(chronicle, attack).orRefuse().hit; });
    const double baseline = medianMs(1001, [&] { bare = bareConvolution(30); });
    if (std::abs(ours - bare) > 1e-9)
        refuse("The odds and their baseline disagree.");
    reportRatio("Odds for 30 dice against 30", figure, "a bare convolution", baseline, 10);
}

} // namespace scarbook
