#include "tests/support/registry.h"
#include "tests/widgets/attack/attack_rig.h"
#include "widgets/attack/odds_chart.h"
#include "widgets/track/track_widget.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QToolTip>

namespace scarbook {

class AttackDialogTest : public QObject, testing::AttackRig {
    Q_OBJECT
private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void theWorkedExampleWithTypedDice() {
        const auto dialog = attack("Mara", "hunt");
        dialog.choose("weapon", "Two-handed blade");
        dialog.type("defense", "4");
        QCOMPARE(dialog.text("attackerWorking"), "Strength 3 + Melee 3");
        QCOMPARE(dialog.text("attackerTotal"), "6 dice");
        QCOMPARE(dialog.text("targetTotal"), "4 dice");
        QCOMPARE(dialog.text("oddsHit"), "63%");
        QCOMPARE(dialog.text("oddsDown"), "14%");
        QVERIFY(!dialog.get("primary").isEnabled());

        dialog.type("attackDice", "10 8 6 5 4 3\t9721\t09721");
        QCOMPARE(facesOf(dialog, "damageDice"), (Faces{10, 9, 7, 2, 1}));
        QCOMPARE(dialog.text("primary"), "Apply 4 lethal");
        QCOMPARE(dialog.get<TrackWidget>("trackBefore").track().marks, Marks());
        QCOMPARE(dialog.get<TrackWidget>("trackAfter").track().marks, (Marks{.cross = 4}));
        QCOMPARE(who("The Hunter").body().marks, Marks());
        dialog.keys("\n");
        QVERIFY(!dialog.isOpen());
        QCOMPARE(who("The Hunter").body().marks, (Marks{.cross = 4}));
    }

    void typedDiceStandADigitApart() {
        const auto dialog = attack("Mara", "hunt");
        const QFontMetrics metrics = dialog.get("attackDice").fontMetrics();
        QVERIFY(metrics.horizontalAdvance("1 1") >= metrics.horizontalAdvance("111"));
    }

    void targetRollApplyCommitsWhatWasShown() {
        const auto dialog = attack("Mara", "hunt");
        dialog.keys("\n");
        QCOMPARE(facesOf(dialog, "attackDice").size(), 3);
        const Track shown = dialog.get<TrackWidget>("trackAfter").track();
        const QString faces = facesText(dialog.get<DiceFaces>("attackDiceFaces").roll());
        dialog.keys("\n");
        QVERIFY(!dialog.isOpen());
        QCOMPARE(who("The Hunter").track(), shown);
        QVERIFY(table->document().journal()->first().steps.first().contains(faces));
    }

    void aWholeAttackByMouse() {
        const auto dialog = attack("Ines");
        QTest::mouseClick(dialog.get<QComboBox>("target").lineEdit(), Qt::LeftButton);
        const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QVERIFY(list);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(4, 0)).center());
        dialog.click("roll");
        dialog.click("primary");
        QCOMPARE(table->document().next(Direction::Undo), "Ines attacks Oskar (Unarmed)");
    }

    void optionsAndOtherCommitsKeepTheDiceShown() {
        const auto dialog = attack("Mara", "hunt");
        dialog.click("roll");
        const Faces before = facesOf(dialog, "attackDice");
        dialog.click("willpower");
        table->play("{'do':'damage','who':'Oskar','amount':3,'source':'fire'}");
        QCOMPARE(facesOf(dialog, "attackDice").size(), 6);
        QCOMPARE(facesOf(dialog, "attackDice").first(3), before);
        dialog.click("primary");
        QCOMPARE(who("Mara").health()->willpower, 0);

        const auto next = attack("Mara");
        QVERIFY(!next.get("willpower").isEnabled());
        QVERIFY(next.get("willpower").toolTip().contains("no Willpower left"));
    }

    void oneSideTypesSuccessesAndTheOtherIsRolled() {
        const auto dialog = attack("Mara", "hunt");
        dialog.type("defenseDice", "2");
        QCOMPARE(facesOf(dialog, "attackDice").size(), 3);
        QVERIFY(dialog.text("defenseDiceResult").startsWith("2 successes"));
        dialog.type("attackDice", "2");
        QCOMPARE(dialog.text("outcome"), "Miss");
    }

    void wrongDiceAreRefusedInWords() {
        const auto dialog = attack("Mara", "hunt");
        dialog.type("attackDice", "6 7\n");
        QCOMPARE(dialog.text("refusal"), "The pool is 3 dice, not 2.");
        dialog.type("attackDice", "six\n");
        QVERIFY(dialog.text("refusal").startsWith("Type the faces"));
        dialog.click("roll");
        QVERIFY(dialog.get("primary").isEnabled());
        const qint64 revision = table->chronicle().revision;
        dialog.click("cancel");
        QCOMPARE(table->chronicle().revision, revision);
    }

    void healthAgainstHarmCountsArmorOnce() {
        const auto dialog = attack("Mara", "osk");
        QCOMPARE(dialog.text("targetTotal"), "3 dice");
        dialog.type("attackDice", "=4\t=1\t=3");
        QCOMPARE(dialog.text("outcome"), "2 Superficial");
        dialog.click("ignoreArmor");
        dialog.choose("type", "Aggravated");
        dialog.click("primary");
        QCOMPARE(who("Oskar").body().marks, (Marks{.fill = 3}));
    }

    void harmComesBackInTheSameStep() {
        const Chronicle before = table->chronicle();
        const auto dialog = attack("Ines", "osk");
        dialog.type("moveDice", "6 6");
        QVERIFY(!dialog.find("harmBack"));
        dialog.choose("edge", "Disadvantage");
        dialog.type("moveDice", "6 3 2");
        QCOMPARE(dialog.get<DiceFaces>("moveDiceFaces").roll().dropped, 0);
        QVERIFY(dialog.text("resultText").startsWith("Pick 1"));
        dialog.click("extraHarm");
        dialog.type("harmBack", "2\n");
        QCOMPARE(who("Oskar").body().marks, (Marks{.slash = 2}));
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 2}));
        QVERIFY(table->document().undo());
        QVERIFY(table->chronicle() == before);
    }

    void noRollAgainstHealth() {
        const auto dialog = attack("Ines", "mara");
        dialog.choose("weapon", "Knife");
        dialog.type("harm", "3");
        dialog.click("noRoll");
        QCOMPARE(dialog.text("oddsHit"), "100%");
        QVERIFY(!dialog.find("moveDice"));
        dialog.keys("\n");
        QCOMPARE(who("Mara").body().marks, (Marks{.cross = 3}));
    }

    void theStorytellerDecidesAPartialStake() {
        const auto dialog = attack("Ines", "osk");
        QVERIFY(!dialog.get("stake").isEnabled());
        dialog.choose("weapon", "Stake");
        dialog.click("stake");
        QVERIFY(dialog.text("refusal").contains("helpless"));
        dialog.click("helpless");
        dialog.keys("8");
        QCOMPARE(dialog.text("outcome"), "No damage");
        dialog.click("lands");
        QCOMPARE(dialog.text("outcome"), "Staked");
        dialog.click("primary");
        QCOMPARE(who("Oskar").status(), Status::Staked);
    }

    void aKillingBlowSaysSoAndOffersSpare() {
        const auto dialog = attack("Ines", "osk");
        dialog.choose("weapon", "Claws");
        dialog.type("harm", "9");
        dialog.click("noRoll");
        QCOMPARE(dialog.text("killWarning"), "This blow kills Oskar.");
        QCOMPARE(dialog.text("oddsKill"), "100%");
        dialog.click("spare");
        dialog.click("primary");
        QCOMPARE(who("Oskar").body().marks, (Marks{.fill = 5}));
    }

    void harmBackStartsAsTheEnemysWeapon() {
        table->play("{'do':'edit','who':'Oskar','set':{'weapons':[{'name':'Torch','number':3,'source':'fire'}]}}");
        const auto dialog = attack("Ines", "osk");
        dialog.keys("33");
        QCOMPARE(dialog.text("harmBack"), "3");
        QVERIFY(!dialog.find("attackerChange"));
        dialog.click("harmComesBack");
        dialog.click("primary");
        QCOMPARE(who("Ines").body().marks, (Marks{.fill = 3}));
    }

    void evadingIsATickBoxForAHarmAttacker() {
        for (const char* line : {"{'do':'encounter','order':['Mara','Ines']}", "{'do':'next-turn'}", "{'do':'evade'}"})
            table->play(line);
        const auto dialog = attack("Mara");
        dialog.click("noRoll");
        QVERIFY(dialog.text("threshold").contains("evading"));
        dialog.click("rollInstead");
        dialog.click("tick-evading");
        dialog.keys("652");
        QCOMPARE(dialog.text("moveDiceResult"), "Total 9 (7–9)");
    }

    void aPlayerRollsWithoutATarget() {
        const auto harm = attack("Ines");
        harm.keys("5 5");
        QCOMPARE(harm.text("outcome"), "2 Harm");
        harm.keys("\n");
        QCOMPARE(table->document().next(Direction::Undo), "Ines rolls an attack (Unarmed)");
        const auto health = attack("Mara");
        health.keys("6 10 1");
        QCOMPARE(health.text("outcome"), "3 successes");
        health.keys("\n");
        QCOMPARE(table->document().next(Direction::Undo), "Mara rolls an attack (Unarmed)");
    }

    void diceAndChartSpeak() {
        const auto dialog = attack("Ines", "mara");
        dialog.type("moveDice", "6 4");
        const auto spoken = [&](const QString& name) {
            return QAccessible::queryAccessibleInterface(&dialog.get(name))->text(QAccessible::Value);
        };
        QCOMPARE(spoken("moveDiceFaces"), "2 dice: 6 4");
        QCOMPARE(spoken("oddsChart"), "0 damage: 17%\n2 damage: 83%");

        const auto act = [&](const QString& name) {
            auto* actions = QAccessible::queryAccessibleInterface(&dialog.get(name))->actionInterface();
            actions->doAction(actions->actionNames().value(0));
        };
        dialog.get("weapon").setFocus();
        act("moveDiceFaces");
        QVERIFY(dialog.get("moveDice").hasFocus());
        act("oddsChart");
        QVERIFY(QToolTip::text().contains("83%"));
    }

    void nobodyIsPutDownTwice() {
        table->play("{'do':'edit','who':'Oskar','set':{'staked':true}}");
        const auto dialog = attack("Ines", "oskar");
        QVERIFY(!dialog.find("oddsDown"));
        QVERIFY(!dialog.get<OddsChart>("oddsChart").text().contains("down"));
    }

    void theChartHoldsEveryChanceInNineBars() {
        for (int pool = 0; pool <= 120; ++pool) {
            OddsChart chart;
            chart.setOdds({.damage = successChances(pool), .downAt = 5});
            double total = 0;
            for (const OddsChart::Bar& bar : chart.bars())
                total += bar.chance;
            QVERIFY(chart.bars().size() <= 9);
            QVERIFY(std::abs(total - 1) < 1e-9);
        }
    }

    void closingTheChronicleClosesTheDialog() {
        const auto dialog = attack("Mara");
        dialog.keys("hun");
        table->close();
        QVERIFY(!dialog.isOpen());
    }
};

SCARBOOK_TEST(AttackDialogTest)

} // namespace scarbook

#include "attack_dialog_test.moc"
