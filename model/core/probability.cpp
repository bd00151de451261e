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

std::array<double, 3> tierChances(int bonus, std::optional<Edge> edge) {
    constexpr int throws = 6 * 6 * 6;
    std::array<double, 3> chances{};
    for (int cast = 0; cast < throws; ++cast) {
        std::array faces{cast % 6 + 1, cast / 6 % 6 + 1, cast / 36 + 1};
        if (edge)
            std::ranges::sort(faces);
        const int kept = faces[1] + (edge == Edge::Advantage ? faces[2] : faces[0]);
        chances[std::size_t(tierOf(kept + bonus))] += 1;
    }
    for (double& chance : chances)
        chance /= throws;
    return chances;
}

} // namespace scarbook
