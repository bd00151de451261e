#include "model/combat/attack_plan.h"
#include "model/combat/odds.h"
#include "model/play/resolve.h"
#include "model/store/action_json.h"
#include "tests/model/play/generators.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <numeric>

namespace scarbook {
namespace {

using testing::anyFlag;
using testing::anyNumber;

Chronicle chronicleOf(std::vector<Character> characters) {
    Chronicle chronicle;
    chronicle.cast.update(std::move(characters));
    return chronicle;
}

void playOn(Chronicle& chronicle, const Action& action) {
    Dice dice(0);
    applyChange(chronicle, resolve(chronicle, action, dice).orRefuse());
}

// One hour as the manual words it, sharing no arithmetic with the product.

void referenceSlumber(HarmSheet& sheet, const Advance& advance, const HouseRules& rules) {
    Marks& marks = sheet.body.marks;
    if (advance.feeding && !sheet.fed)
        sheet.hunger = std::max(0, sheet.hunger - 2);
    if (advance.feeding || sheet.fed)
        marks.slash = 0;
    if (sheet.hunger <= 2)
        marks.fill = std::max(0, marks.fill - 1 - sheet.bloodPotency);
    sheet.hunger = std::min(5, sheet.hunger + (rules.wakingHunger ? 1 : 0));
    sheet.fed = false;
}

void referenceClocks(Character& character, const Advance& advance, const HouseRules& rules) {
    Body& body = character.body();
    const int lethal = body.treated ? rules.treatedLethalHours : rules.lethalHours;
    Marks rates{advance.resting ? rules.bashingHours : 0, lethal, rules.aggravatedHours};
    if (character.harm())
        rates = {character.harm()->kind == Kind::Mortal || body.treated ? rules.mortalSuperficialHours : 0, 0, lethal};
    for (const Mark mark : lightestFirst) {
        if (body.marks[mark] > 0 && rates[mark] > 0 && ++body.progress[mark] >= rates[mark]) {
            --body.marks[mark];
            body.progress[mark] = 0;
        }
    }
}

void referenceHour(Character& character, qint64 newHour, const Advance& advance, const HouseRules& rules) {
    if (character.isVampire() && character.canAct() && newHour % 24 == 0)
        referenceSlumber(*character.harm(), advance, rules);
    if (!character.isVampire() && !isDead(character.status()))
        referenceClocks(character, advance, rules);
    forgetHealedWounds(character.body());
}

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
    Odds odds{.damage = Chances(100)};
    Dice dice(0);
    const auto count = [&](double chance) {
        const Change change = resolve(chronicle, attack, dice).orRefuse();
        const Character& target = characterAfter(chronicle, change, attack.target);
        const Blow* blow = change.blowOn(attack.target);
        odds.hit += change.tier == Tier::Miss ? 0 : chance;
        odds.damage[blow ? blow->dealt : 0] += chance;
        odds.down += target.canAct() ? 0 : chance;
        odds.kill += isDead(target.status()) ? chance : 0;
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

bool sameChance(double one, double other) {
    return std::abs(one - other) < 1e-9;
}

void addAnyCast(testing::Table& table) {
    for (const char* name : {"A", "B", "C", "D"})
        RC_ASSERT(bool(table.document().perform(Import{{testing::anyCharacter(name)}})));
    // Chance alone would seldom make anyone whom some actions accept.
    for (const char* fields :
         {"'name':'Staked','staked':true", "'name':'Torpid','superficial':6",
          "'name':'Ghoul','kind':'ghoul','superficial':3", "'name':'Salubri','clan':'Salubri','superficial':2"})
        table.add(QString("'rules':'harm',") + fields);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { testing::seedProperties(100); }

    void splittingTimeChangesNothing() {
        QVERIFY(rc::check([] {
            Chronicle whole = chronicleOf({testing::anyCharacter("A"), testing::anyCharacter("B"),
                                           testing::anyCharacter("C"), testing::anyCharacter("D")});
            whole.stage.clock.hour = anyNumber(0, 47);
            whole.stage.houseRules = {anyNumber(1, 9),   anyNumber(1, 200), anyNumber(1, 60),
                                      anyNumber(1, 400), anyNumber(1, 30),  anyFlag()};
            const Chronicle start = whole;
            Chronicle split = whole;
            Advance advance{.resting = anyFlag(), .feeding = anyFlag()};
            for (int parts = anyNumber(1, 6); parts > 0; --parts) {
                advance.unit = testing::anyOf(allOf<TimeUnit>());
                advance.count = anyNumber(1, advance.unit < TimeUnit::Weeks ? 5 : 1);
                playOn(split, advance);
            }
            advance.unit = TimeUnit::Hours;
            advance.count = int(split.stage.clock.hour - start.stage.clock.hour);
            playOn(whole, advance);
            RC_ASSERT(bool(whole.cast == split.cast));

            for (Character character : start.cast) {
                for (int hour = 1; hour <= advance.count; ++hour)
                    referenceHour(character, start.stage.clock.hour + hour, advance, start.stage.houseRules);
                RC_ASSERT(bool(character == *whole.cast.find(character.id)));
            }
        }));
    }

    void everyPointIsMarkedReplacesOrIsExcess() {
        QVERIFY(rc::check([] {
            const Marks before{anyNumber(0, 90), anyNumber(0, 90), anyNumber(0, 90)};
            const int maximum = anyNumber(1, 200);
            const int amount = anyNumber(0, 300);
            const Mark mark = lightestFirst[anyNumber(0, 2)];
            Marks after = before;
            const Marking marking = addMarks(after, maximum, mark, amount);
            RC_ASSERT(marking.filled + marking.replaced + marking.excess == amount);
            RC_ASSERT(after[mark] == before[mark] + marking.filled + marking.replaced);
            RC_ASSERT(after.total() == std::max(before.total(), std::min(maximum, before.total() + amount)));
        }));
    }

    void undoRedoAndReopeningGiveBackTheSameChronicle() {
        QHash<QString, int> accepted;
        QVERIFY(rc::check([&accepted] {
            testing::Table table;
            addAnyCast(table);
            table.play("{'do':'save-template','who':'Ghoul','name':'Own'}");
            if (anyFlag()) {
                table.play("{'do':'encounter','order':['Salubri','A','Ghoul']}");
                table.play("{'do':'next-turn'}");
            }
            std::map<qint64, Chronicle> afterEntry{{table.document().newestEntry(), table.chronicle()}};
            const auto isAsRemembered = [&] {
                const auto known = afterEntry.try_emplace(table.document().newestEntry(), table.chronicle()).first;
                return known->second == table.chronicle();
            };
            for (int lines = 0; lines < 30; ++lines) {
                const QString line = testing::anyActionLine();
                RC_LOG() << line.toStdString() << '\n';
                accepted[line.section(u'\'', 3, 3)] += int(table.ask(line).value("ok").toBool());
                RC_ASSERT(isAsRemembered());
                if (anyNumber(0, 9) == 9)
                    table.reopen();
                RC_ASSERT(isAsRemembered());
            }
            while (table.document().undo())
                RC_ASSERT(isAsRemembered());
            table.reopen();
            RC_ASSERT(bool(table.chronicle() == Chronicle()));
            while (table.document().redo())
                RC_ASSERT(isAsRemembered());
            RC_ASSERT(!table.document().next(Direction::Redo));
            table.reopen();
            RC_ASSERT(isAsRemembered());
        }));
        // The property would hold just as well if everything were refused.
        for (const QString& verb : actionVerbs() + QStringList{"undo", "redo", "take-back"})
            QVERIFY2(accepted.value(verb) > 0, qPrintable(verb));
    }

    void aRefusalChangesNothing() {
        QVERIFY(rc::check([] {
            testing::Table table;
            addAnyCast(table);
            for (int lines = 0; lines < 20; ++lines) {
                const Chronicle before = table.chronicle();
                const QByteArray file = testing::readFile(table.path());
                if (!table.ask(testing::anyActionLine()).value("ok").toBool())
                    RC_ASSERT(bool(table.chronicle() == before && testing::readFile(table.path()) == file));
            }
        }));
    }

    void oddsSumToOneAndAgreeWithEveryFallOfTheDice() {
        QVERIFY(rc::check([] {
            const Character attacker = testing::anyCharacter("A");
            const Character target = testing::anyCharacter("B");
            const Chronicle chronicle = chronicleOf({attacker, target});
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
                attack.options = HarmAttack{.edge = anyFlag() ? std::optional(Edge(anyNumber(0, 1))) : std::nullopt,
                                            .extraHarm = anyFlag()};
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
        }));
    }

    void oddsOfTheLargestPoolsSumToOne() {
        testing::Table table;
        table.add("'name':'A','rules':'health','strength':10,'melee':10,"
                  "'weapons':[{'name':'Ruin','number':99,'source':'blade'}]");
        const QUuid target = table.add("'name':'B','rules':'harm','hp':200");
        Attack attack = usualAttack(table["A"], target);
        attack.modifier = limits::modifier.max;
        attack.options = HealthAttack{.willpower = true, .evading = true, .defense = limits::namedDefense.max};
        const Odds odds = oddsOf(table.chronicle(), attack).orRefuse();
        QVERIFY(sameChance(std::accumulate(odds.damage.begin(), odds.damage.end(), 0.0), 1));
    }
};
SCARBOOK_TEST(PropertiesTest)

} // namespace scarbook

#include "properties_test.moc"
