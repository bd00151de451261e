#include "tests/model/play/brute_force.h"

#include "model/combat/attack_plan.h"
#include "model/combat/odds.h"
#include "model/play/resolve.h"
#include "tests/model/play/generators.h"

#include <numeric>

namespace scarbook::testing {
namespace {

/// Calls `visit` with every fall of `count` dice and its chance. A d10 falls in three ways that matter.
void everyFall(int count, int sides, const std::function<void(const Faces&, double)>& visit) {
    if (count == 0)
        return visit({}, 1);
    static const std::map<int, int> d10{{1, 5}, {6, 4}, {10, 1}};
    static const std::map<int, int> d6{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}};
    everyFall(count - 1, sides, [&](const Faces& faces, double chance) {
        for (const auto& [face, ways] : sides == 10 ? d10 : d6)
            visit(faces + Faces{face}, chance * ways / sides);
    });
}

Odds enumeratedOdds(const Chronicle& chronicle, Attack attack, const AttackPlan& plan) {
    Odds odds{.damage = Chances(1000)};
    Dice dice(0);
    const auto countFall = [&](double chance) {
        const Change change = resolve(chronicle, attack, dice).orRefuse();
        const Character& target = characterAfter(chronicle, change, attack.target);
        const Blow* blow = change.blowOn(attack.target);
        odds.hit += change.tier == Tier::Miss ? 0 : chance;
        odds.damage[blow ? blow->dealt : 0] += chance;
        odds.down += target.canAct() ? 0 : chance;
        odds.kill += isDead(target.status()) ? chance : 0;
    };
    const auto count = [&](double chance) {
        everyFall(tryOut(chronicle, attack, dice).options.amountDice, 6, [&](const Faces& faces, double ofFaces) {
            attack.replies.amount = faces.isEmpty() ? GivenDice() : faces;
            countFall(chance * ofFaces);
        });
        attack.replies.amount = {};
    };
    if (auto* harm = std::get_if<HarmAttack>(&attack.options)) {
        everyFall(diceInMove(plan.move.offer.edge), 6, [&](const Faces& faces, double chance) {
            harm->dice = faces;
            count(chance);
        });
        return odds;
    }
    auto& health = std::get<HealthAttack>(attack.options);
    everyFall(plan.roll.total(), 10, [&](const Faces& attackFaces, double attackChance) {
        everyFall(plan.defense.total(), 10, [&](const Faces& defenseFaces, double defenseChance) {
            health.attackDice = attackFaces;
            health.defenseDice = defenseFaces;
            health.damageDice = {};
            const Change trial = resolve(chronicle, attack, dice).orRefuse();
            const Roll* damage = trial.roll(RollKind::Damage);
            everyFall(damage ? damage->pool : 0, 10, [&](const Faces& faces, double chance) {
                health.damageDice = faces;
                count(attackChance * defenseChance * chance);
            });
        });
    });
    return odds;
}

} // namespace

void checkOddsOfAnyAttack(const Chronicle& chronicle) {
    const Character& attacker = chronicle.cast[0];
    const Character& target = chronicle.cast[1];
    Attack attack{.who = attacker.id, .target = target.id, .modifier = anyNumber(-1, 0), .helpless = true};
    attack.stake = target.isVampire() && anyFlag();
    attack.weapon = BookWeapon{attack.stake ? "stake" : anyFlag() ? "knife" : "unarmed"};
    attack.type = anyNumber(0, 2) == 2 ? std::optional(DamageType::Aggravated) : std::nullopt;
    attack.lands = anyFlag();
    attack.spare = anyFlag();
    attack.ignoreArmor = anyFlag();
    if (attacker.health())
        attack.options = HealthAttack{.defense = anyNumber(0, 2)};
    else
        attack.options =
            HarmAttack{.edge = anyFlag() ? std::optional(Edge(anyNumber(0, 1))) : std::nullopt, .extraHarm = anyFlag()};
    const auto plan = planAttack(chronicle, attack);
    RC_PRE(bool(plan));

    Odds odds = oddsOf(chronicle, attack).orRefuse();
    const Odds counted = enumeratedOdds(chronicle, attack, *plan);
    RC_ASSERT(sameChance(std::accumulate(odds.damage.begin(), odds.damage.end(), 0.0), 1));
    RC_ASSERT(sameChance(odds.hit, counted.hit));
    RC_ASSERT(sameChance(odds.down, counted.down));
    RC_ASSERT(sameChance(odds.kill, counted.kill));
    odds.damage.resize(counted.damage.size());
    RC_ASSERT(std::ranges::equal(odds.damage, counted.damage, sameChance));
}

} // namespace scarbook::testing
