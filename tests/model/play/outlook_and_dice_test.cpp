#include "model/healing/outlook.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

class OutlookAndDiceTest : public QObject {
    Q_OBJECT
private slots:
    void saysWhatWillHealEachWound_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("outlook");
        const auto row = [](const char* fields, const char* outlook) { QTest::newRow(fields) << fields << outlook; };
        row("'rules':'health'", "");
        row("'rules':'health','bashing':2", "2 bashing: 6 hours of rest");
        row("'rules':'health','lethal':4", "4 lethal: 4 weeks, or 8 days if treated");
        row("'rules':'health','lethal':1,'lethalProgress':40,'treated':true", "1 lethal: 8 hours under treatment");
        row("'rules':'health','aggravated':1,'bashing':1", "1 aggravated: 2 months|1 bashing: 3 hours of rest");
        row("'rules':'health','lethal':1,'dead':true", "1 lethal: the dead do not heal");
        row("'rules':'harm','bloodPotency':2,'superficial':3", "3 Superficial: 2 Mends, or Feed and slumber");
        row("'rules':'harm','superficial':1,'fed':true", "1 Superficial: 1 Mend, or the next slumber");
        row("'rules':'harm','aggravated':2", "2 Aggravated: 1 slumber at Hunger 2 or less");
        row("'rules':'harm','aggravated':3,'hunger':3", "3 Aggravated: Feed down to Hunger 2, then 2 slumbers");
        row("'rules':'harm','superficial':6", "6 Superficial: in Torpor: needs blood");
        row("'rules':'harm','kind':'ghoul','superficial':2", "2 Superficial: needs Vitae, or a doctor and 2 days");
        row("'rules':'harm','kind':'mortal','superficial':1", "1 Superficial: 1 day");
    }
    void saysWhatWillHealEachWound() {
        QFETCH(QString, fields);
        testing::Table table;
        table.add("'name':'A'," + fields);
        QStringList lines;
        for (const Outlook& line : outlookOf(table["A"], {}))
            lines.append(line.text);
        QTEST(lines.join('|'), "outlook");
    }

    void theReminderFollowsTheHouseRules() {
        const QList<Outlook> lines = healingReminder(blankCharacter(Rules::Health), {.lethalHours = 50});
        QCOMPARE(lines[0].text, "Bashing: 3 hours of rest a point");
        QCOMPARE(lines[1].text, "Lethal: 50 hours a point, or 2 days if treated");
        QCOMPARE(perilOf(blankCharacter(Rules::Harm)), "Final Death at 0 HP with 3 Aggravated");
    }

    void readsDiceAsTheyAreTyped() {
        const auto reads = [](const char* text, RollKind kind, int pool, const GivenDice& wanted) {
            const auto read = readTypedDice(text, kind, pool);
            return read && *read == wanted;
        };
        for (const char* text : {"10 8 6", "10, 8; 6", "1086"})
            QVERIFY2(attempt([&] {
                         return Dice().pool({RollKind::Attack}, 3, *readTypedDice(text, RollKind::Attack, 3));
                     })->faces == Faces({10, 8, 6}),
                     text);
        QVERIFY(reads("086", RollKind::Attack, 3, Faces{0, 8, 6}));
        QVERIFY(reads("108", RollKind::Attack, 3, Faces{1, 0, 8}));
        QVERIFY(reads("4", RollKind::Attack, 6, Tally{4}));
        QVERIFY(reads("4", RollKind::Attack, 1, Faces{4}));
        QVERIFY(reads("= 1", RollKind::Attack, 1, Tally{1}));
        QVERIFY(reads("11", RollKind::Move, 2, Tally{11}));
        QVERIFY(reads("64", RollKind::Move, 2, Faces{6, 4}));
        QVERIFY(reads("1+1", RollKind::Move, 2, Faces{1, 1}));
        QVERIFY(reads("=−2", RollKind::Move, 2, Tally{-2}));
        QVERIFY(reads("  ", RollKind::Move, 2, {}));
        for (const char* text : {"six", ",", "=", "=99999999999", "3.5"})
            QVERIFY2(!readTypedDice(text, RollKind::Move, 2), text);
    }

    void refusesDiceThatNoTableRolled() {
        const auto refusal = [](const Faces& faces) {
            return attempt([&] { Dice().move({RollKind::Move}, 0, {}, faces); }).reason();
        };
        QCOMPARE(refusal({1, 2, 3}), "This roll takes 2 dice, not 3.");
        QCOMPARE(refusal({7, 1}), "A d6 cannot show 7.");
        QCOMPARE(refusal({0, 1}), "A d6 cannot show 0.");
    }

    void aPoolThatGrowsKeepsTheDiceShown() {
        Dice dice(7);
        const Faces shown = dice.pool({RollKind::Attack}, 20, {}).faces;
        QCOMPARE(dice.pool({RollKind::Attack}, 3, {}).faces, shown.first(3));
        QCOMPARE(dice.pool({RollKind::Attack}, 23, {}).faces.first(20), shown);
        dice.forget();
        QVERIFY(dice.pool({RollKind::Attack}, 20, {}).faces != shown);
    }
};
SCARBOOK_TEST(OutlookAndDiceTest)

} // namespace scarbook

#include "outlook_and_dice_test.moc"
