#include "tests/app/growth/path_rig.h"
#include "tests/support/registry.h"

namespace scarbook {

class EarningTest : public QObject {
    Q_OBJECT
private slots:
    void init() { testing::forgetUser(); }

    void theEveningEndsInOneDialogAndOneStep() {
        testing::Table table;
        table.add("'name':'Ada','rules':'harm','playbook':'malkavian','playerCharacter':true,'experience':7");
        table.add("'name':'Old','rules':'harm','playbook':'ventrue','playerCharacter':true,'bloodPotency':3");
        table.add("'name':'Away','rules':'harm','playbook':'brujah','playerCharacter':true");
        table.add("'name':'Thug','rules':'harm'");
        const QString cobweb = "{'do':'use','who':'Ada','what':'the-cobweb'}";
        table.play(cobweb);
        QVERIFY(!table.ask(cobweb).value("ok").toBool());
        {
            testing::WindowRig rig(testing::handedOver(table));
            rig.press(QKeySequence("Ctrl+Shift+E"));
            const auto evening = rig.dialog("eveningDialog");
            QVERIFY(!evening.find("played Thug"));
            for (const char* box : {"trigger Ada 1", "trigger Old 2", "played Away", "yes1", "yes2", "yes3", "award1"})
                evening.click(box);
            QVERIFY(evening.text("earned Ada").contains("From 7 to 10 XP: 1 is lost"));
            QCOMPARE(evening.text("earned Old"),
                     "Triggers 1 + Questions 2 + Award 1 − Blood Potency 2 = 2. From 0 to 2 XP.");
            evening.keys("\n");
            const auto held = [&] {
                return QList{rig["Ada"].experience, rig["Old"].experience, rig["Away"].experience};
            };
            QCOMPARE(held(), (QList{10, 2, 0}));
            rig.press(QKeySequence::Undo);
            QCOMPARE(held(), (QList{7, 0, 0}));
            rig.press(QKeySequence("Ctrl+Shift+Z"));
        }
        table.reopen();
        QVERIFY(table.ask(cobweb).value("ok").toBool());
    }

    void theListOfPricesSaysWhyNot() {
        testing::Table table;
        table.add("'name':'Ines','rules':'harm','playbook':'brujah','bloodPotency':2,'disciplines':['potence'],"
                  "'experience':4");
        testing::WindowRig rig(testing::handedOver(table));
        rig.press(QKeySequence("Ctrl+Shift+X"));
        const testing::ChoosingDialog prices(rig.window, "spendXpDialog");
        QVERIFY(prices.detailOf("Wrecker").contains("Needs Blood Potency"));
        prices.click("ware-discipline");
        QVERIFY(prices.detailOf("Celerity").contains("3 XP"));
        QCOMPARE(prices.detailOf("Auspex"), "Disciplines, 5 XP, Needs 1 more XP.");
        prices.type("search", "advanced hunt\n");
        QVERIFY(prices.isOpen());
        QCOMPARE(prices.text("outcome"), "Needs 1 more XP.");
        prices.click("overrule");
        prices.keys("\n");
        QCOMPARE(rig["Ines"].harm()->awaited, QStringList{"advancedMove:hunt"});
        QCOMPARE(rig["Ines"].experience, 0);

        rig.menu('a', {"awardXp"});
        rig.dialog("awardDialog").keys("3\n");
        rig.press(QKeySequence("Ctrl+Shift+X"));
        rig.dialog("spendXpDialog").keys("prowess\n");
        QCOMPARE(rig.hand.text("pendingGrowth"), "After the next slumber: Advanced Hunt and Prowess.");
    }

    void aHealthSheetSeesNoneOfIt() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health','experience':5");
        testing::WindowRig rig(testing::handedOver(table));
        QVERIFY(!rig.hand.find("grow"));
        rig.press(QKeySequence("Ctrl+Shift+X"));
        QVERIFY(rig.banner("refusal").contains("Mara"));
    }

    void whatIsUnfinishedOrAwaitedGoesThroughJsonAndCsv() {
        testing::Table home;
        home.play(
            "{'do':'create','name':'Half','age':'neonate','playbook':'ventrue','playbookAnswer':'Judges, “tired” ones',"
            "'stats':[0,1,1,2,-1],'disciplines':['dominate'],'unfinished':true}");
        home.play("{'do':'create','name':'Whole','age':'neonate','playbook':'brujah','archetype':'activist',"
                  "'predatorType':'alleycat','disciplines':['potence','presence'],'bane':'both'}");
        home.play("{'do':'buy','who':'Whole','power':'prowess'}");
        for (const char* file : {"cast.json", "cast.csv"}) {
            QCOMPARE(testing::runScarbook({"export", home.path(), home.file(file)}).status, 0);
            testing::Table away;
            const testing::Ran imported = testing::runScarbook({"import", testing::handedOver(away), home.file(file)});
            QVERIFY2(imported.status == 0, qPrintable(imported.error));
            away.reopen();
            for (const char* name : {"Half", "Whole"})
                QVERIFY2(*away[name].harm() == *home[name].harm(), file);
            away.play("{'do':'advance','slumbers':1}");
            QCOMPARE(away["Whole"].harm()->powers, QStringList{"prowess"});
            QCOMPARE(away["Whole"].experience, 4);
            away.play("{'do':'create','who':'Half','surprise':true}");
            QCOMPARE(away["Half"].harm()->demeanor, 2);
        }
    }
};
SCARBOOK_TEST(EarningTest)

} // namespace scarbook

#include "earning_test.moc"
