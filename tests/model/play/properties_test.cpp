#include "model/combat/attack_plan.h"
#include "model/combat/odds.h"
#include "model/play/resolve.h"
#include "model/store/action_json.h"
#include "tests/model/play/brute_force.h"
#include "tests/model/play/generators.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <numeric>

namespace scarbook {
namespace {

using testing::anyFlag;
using testing::anyNumber;
using testing::chronicleOf;
using testing::playOn;
using testing::sameChance;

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

void addAnyCast(testing::Table& table) {
    for (const char* name : {"A", "B", "C", "D"})
        RC_ASSERT(bool(table.document().perform(Import{{testing::anyCharacter(name)}})));
    // Chance alone would seldom make anyone whom some actions accept.
    for (const char* fields :
         {"'name':'Staked','staked':true", "'name':'Torpid','superficial':6",
          "'name':'Ghoul','kind':'ghoul','superficial':3", "'name':'Salubri','clan':'Salubri','superficial':2"})
        table.add(QString("'rules':'harm',") + fields);
    table.play("{'do':'homebrew','entries':[{'kind':'perk','name':'Grasp','use':{'do':[{'hold':3}]}}]}");
    table.play("{'do':'edit','who':'Salubri','set':{'perks':['mending-touch','grasp']}}");
    table.play("{'do':'use','who':'Salubri','what':'grasp'}");
    table.play("{'do':'edit','who':'Salubri','set':{'convictions':[{'rule':'Never run','touchstone':'Ana'}]}}");
    table.play("{'do':'coterie','set':{'type':'the-fixers','debts':[{'party':'The Sheriff'}]}}");
    table.play("{'do':'coterie-move','move':'talk-it-out','who':'Ghoul','dice':{'Ghoul':[6,6]}}");
    table.play("{'do':'stake-clout'}");
    table.play("{'do':'clock','name':'A'}");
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
            testing::checkOddsOfAnyAttack(chronicleOf({testing::anyCharacter("A"), testing::anyCharacter("B")}));
        }));
    }

    void oddsOfTheLargestPoolsSumToOne() {
        testing::Table table;
        table.add("'name':'A','rules':'health','strength':10,'melee':10,"
                  "'weapons':[{'name':'Ruin','number':99,'source':'blade'}]");
        const QUuid target = table.add("'name':'B','rules':'harm','hp':200");
        Attack attack{.who = table["A"].id, .target = target, .weapon = QString("Ruin")};
        attack.modifier = limits::modifier.max;
        attack.options = HealthAttack{.willpower = true, .evading = true, .defense = limits::namedDefense.max};
        const Odds odds = oddsOf(table.chronicle(), attack).orRefuse();
        QVERIFY(sameChance(std::accumulate(odds.damage.begin(), odds.damage.end(), 0.0), 1));
    }
};
SCARBOOK_TEST(PropertiesTest)

} // namespace scarbook

#include "properties_test.moc"
