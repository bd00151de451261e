#include "model/core/probability.h"

namespace scarbook {

void addD10(Chances& successes) {
    static const auto die = [] {
        std::array<double, 3> chances{};
        for (int face = 1; face <= 10; ++face)
            chances[successesOf(face)] += 1;
        for (double& chance : chances)
            chance /= 10;
        return chances;
    }();
    successes.resize(successes.size() + 2);
    for (std::size_t count = successes.size() - 1; count >= 2; --count)
        successes[count] = successes[count] * die[0] + successes[count - 1] * die[1] + successes[count - 2] * die[2];
    successes[1] = successes[1] * die[0] + successes[0] * die[1];
    successes[0] *= die[0];
}

Chances successChances(int pool) {
    Chances successes{1.0};
    for (int die = 0; die < pool; ++die)
        addD10(successes);
    return successes;
}

Chances marginChances(int attackPool, int defensePool) {
    const Chances attack = successChances(attackPool);
    const Chances defense = successChances(defensePool);
    Chances margins(attack.size());
    for (std::size_t hits = 0; hits < attack.size(); ++hits)
        for (std::size_t blocks = 0; blocks < defense.size(); ++blocks)
            margins[hits > blocks ? hits - blocks : 0] += attack[hits] * defense[blocks];
    return margins;
}

const std::array<double, 13>& keptChances(std::optional<Edge> edge) {
    const auto count = [](std::optional<Edge> with) {
        constexpr int throws = 6 * 6 * 6;
        std::array<double, 13> chances{};
        for (int cast = 0; cast < throws; ++cast) {
            std::array faces{cast % 6 + 1, cast / 6 % 6 + 1, cast / 36 + 1};
            if (with)
                std::ranges::sort(faces);
            chances[faces[1] + (with == Edge::Advantage ? faces[2] : faces[0])] += 1;
        }
        for (double& chance : chances)
            chance /= throws;
        return chances;
    };
    static const std::array all{count(Edge::Advantage), count(Edge::Disadvantage), count({})};
    return all[edge ? std::size_t(*edge) : 2];
}

Chances d6Chances(int count) {
    Chances sums{1.0};
    for (int die = 0; die < count; ++die) {
        Chances next(sums.size() + 6);
        for (std::size_t sum = 0; sum < sums.size(); ++sum)
            for (std::size_t face = 1; face <= 6; ++face)
                next[sum + face] += sums[sum] / 6;
        sums = std::move(next);
    }
    return sums;
}

} // namespace scarbook
