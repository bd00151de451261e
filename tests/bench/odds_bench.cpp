
#include "model/combat/odds.h"
#include "model/core/json_reader.h"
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

/// Every one of the effects bears on the attack, and has a formula to work out.
double attackAmongEffectsMs() {
    const QJsonObject power =
        parseObject(R"json({"kind": "power", "name": "Surfeit", "discipline": "potence", "level": 1,
        "use": {"do": [{"stacks": true, "begin": [
            {"modifier": "min(1, BP - 1)", "if": "hit(melee)"},
            {"deal": "add", "amount": "max(2, Blood)", "if": "not target.mortal"},
            {"take": "armor", "amount": "BP1", "if": "not hit(fire)"}]}]}})json");
    Chronicle chronicle;
    Dice dice;
    const auto play = [&](const Action& action) {
        applyChange(chronicle, resolve(chronicle, action, dice).orRefuse());
    };
    play(SetHomebrew{{power}});
    for (const QString name : {"Attacker", "Target"}) {
        const Add add{Rules::Harm, {{Field::Name, name}, {Field::Powers, QStringList{"surfeit"}}}};
        play(add);
        for (int uses = 0; uses < 20; ++uses)
            play(Use{add.id, {EntryKind::Power, "surfeit"}});
    }
    if (chronicle.cast[1].running.size() != 20)
        refuse("The effects did not stack.");
    const Attack attack{chronicle.cast[0].id, chronicle.cast[1].id, BookWeapon{"knife"},
                        HarmAttack{.dice = Faces{5, 5}}};
    return medianMs(1001, [&] {
        resolve(chronicle, attack, dice).orRefuse();
        oddsOf(chronicle, attack).orRefuse();
    });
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
    reportLimit("An attack and its odds, with 20 effects on each side", attackAmongEffectsMs(), 1);
}

} // namespace scarbook
