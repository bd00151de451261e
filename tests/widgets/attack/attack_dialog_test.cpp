#include "tests/support/play_dialog.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/actions/dice_faces.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/attack/odds_chart.h"
#include "widgets/track/track_widget.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolTip>

namespace scarbook {

class AttackDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<QWidget> m_window;

    const Character& who(const QString& name) const { return (*m_table)[name]; }
    testing::PlayDialog attack(const QString& selected, const QString& target = {}) {
        openAttack(m_table->document(), selected.isEmpty() ? QUuid() : who(selected).id, m_window.get());
        testing::PlayDialog dialog(*m_window, "attackDialog");
        if (!target.isEmpty())
            dialog.keys(target + '\n');
        return dialog;
    }
    static Faces facesOf(const testing::PlayDialog& dialog, const QString& row) {
        return dialog.get<DiceFaces>(row + "Faces").roll().faces;
    }

private slots:
    void init() {
        m_table = std::make_unique<testing::Table>();
        m_window = std::make_unique<QWidget>();
        m_table->add("'name':'Mara','rules':'health','strength':3,'melee':3,'willpower':1,'playerCharacter':true");
        m_table->add("'name':'The Hunter','rules':'health','stamina':2,'wits':3,'awareness':2");
        m_table->add("'name':'Ines','rules':'harm','blood':2,'playerCharacter':true");
        m_table->add("'name':'Oskar','rules':'harm','armor':1");
    }
    void cleanup() {
        m_window.reset();
        m_table.reset();
    }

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

    void targetRollApplyCommitsWhatWasShown() {
        const auto dialog = attack("Mara", "hunt");
        dialog.keys("\n");
        QCOMPARE(facesOf(dialog, "attackDice").size(), 3);
        const Track shown = dialog.get<TrackWidget>("trackAfter").track();
        const QString faces = facesText(dialog.get<DiceFaces>("attackDiceFaces").roll());
        dialog.keys("\n");
        QVERIFY(!dialog.isOpen());
        QCOMPARE(who("The Hunter").track(), shown);
        QVERIFY(m_table->document().journal()->first().steps.first().contains(faces));
    }

    void aWholeAttackByMouse() {
        const auto dialog = attack("Ines");
        QTest::mouseClick(dialog.get<QComboBox>("target").lineEdit(), Qt::LeftButton);
        const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QVERIFY(list);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(4, 0)).center());
        dialog.click("roll");
        dialog.click("primary");
        QCOMPARE(m_table->document().next(Direction::Undo), "Ines attacks Oskar (Unarmed)");
    }

    void optionsAndOtherCommitsKeepTheDiceShown() {
        const auto dialog = attack("Mara", "hunt");
        dialog.click("roll");
        const Faces before = facesOf(dialog, "attackDice");
        dialog.click("willpower");
        m_table->play("{'do':'damage','who':'Oskar','amount':3,'source':'fire'}");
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
        const qint64 revision = m_table->chronicle().revision;
        dialog.click("cancel");
        QCOMPARE(m_table->chronicle().revision, revision);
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
        const Chronicle before = m_table->chronicle();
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
        QVERIFY(m_table->document().undo());
        QVERIFY(m_table->chronicle() == before);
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

    void ownWeaponsComeFirstAndTheLastAttackIsRemembered() {
        QVERIFY(m_table->document().edit({who("Mara").id}, {{Field::Weapons, QList<Weapon>{{"Sabre", 2}}}}));
        const auto first = attack("Mara", "osk");
        QVERIFY(first.text("weapon").startsWith("Sabre"));
        first.choose("weapon", "Light firearm");
        QCOMPARE(first.text("attribute"), "Dexterity");
        first.type("attackDice", "=0\n");

        const auto second = attack("Ines");
        QCOMPARE(second.text("target"), "Nobody");
        second.type("attacker", "mara\n");
        QCOMPARE(second.text("target"), "Oskar");
        QVERIFY(second.text("weapon").startsWith("Light firearm"));
    }

    void theEncounterGivesTheAttackerAndTheTargetsState() {
        Document& document = m_table->document();
        for (const Action& action : QList<Action>{SetTurnOrder{{who("The Hunter").id, who("Mara").id, who("Ines").id}},
                                                  SetSurprised{{who("Ines").id}}, NextTurn(), Evade()})
            QVERIFY(document.perform(action));
        if (document.stage().encounter.acting != who("Mara").id)
            QVERIFY(document.perform(NextTurn()));
        const auto dialog = attack("The Hunter");
        QCOMPARE(dialog.text("attacker"), "Mara");
        QVERIFY(dialog.get<QCheckBox>("evading").isChecked());
        QCOMPARE(dialog.text("targetTotal"), "7 dice");
        dialog.type("target", "ines\n");
        QVERIFY(dialog.get<QCheckBox>("surprised").isChecked());
        QCOMPARE(dialog.text("targetTotal"), "0 dice");
    }

    void digitsAreDiceWhereverTheFocusIs_data() {
        QTest::addColumn<QString>("focus");
        for (const char* name : {"target", "attacker", "weapon", "edge", "type", "noRoll", "ignoreArmor", "cancel"})
            QTest::newRow(name) << name;
    }
    void digitsAreDiceWhereverTheFocusIs() {
        QFETCH(QString, focus);
        m_table->add("'name':'Thug 5','rules':'health'");
        attack("Ines", "osk").keys("11\n");
        const auto again = attack("Ines");
        again.get(focus).setFocus(Qt::TabFocusReason);
        again.keys("5 3");
        QCOMPARE(again.text("target"), "Oskar");
        QCOMPARE(facesOf(again, "moveDice"), (Faces{5, 3}));
    }

    void diceMayFollowANameThatIsOnlyOnePersons() {
        for (const char* name : {"Thug 20", "Thug 1", "Thug 2"})
            m_table->add(fill("'name':'%1','rules':'health'", name));
        const auto dialog = attack("Ines");
        dialog.keys("thug 264");
        QCOMPARE(dialog.text("target"), "Thug 2");
        QCOMPARE(facesOf(dialog, "moveDice"), (Faces{6, 4}));
    }

    void aWholeNameComesFirstAndThenItsStart_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("found");
        QTest::newRow("whole") << "ann"
                               << "Ann";
        QTest::newRow("start") << "anna"
                               << "Annabel";
        QTest::newRow("inside") << "oan"
                                << "Joanna";
        QTest::newRow("number") << "thug 1"
                                << "Thug 1";
        QTest::newRow("past the present choice") << "thug 1\nThug 10"
                                                 << "Thug 10";
    }
    void aWholeNameComesFirstAndThenItsStart() {
        QFETCH(QString, typed);
        QFETCH(QString, found);
        for (const char* name : {"Joanna", "Annabel", "Ann", "Thug 10", "Thug 1"})
            m_table->add(fill("'name':'%1','rules':'health'", name));
        QCOMPARE(attack("Ines", typed).text("target"), found);
    }

    void theSelectedIsTheTargetAndNobodyDownIsOffered() {
        m_table->play("{'do':'encounter','order':['Ines']}");
        m_table->play("{'do':'next-turn'}");
        attack("Ines", "hunt").keys("=4\n");
        const auto targetWith = [&](const QString& selected, const QString& typed = {}) {
            const auto dialog = attack(selected, typed);
            QString target = dialog.text("target");
            dialog.click("cancel");
            return target;
        };
        QCOMPARE(targetWith("Ines"), "The Hunter");
        QCOMPARE(targetWith("Oskar"), "Oskar");
        m_table->play("{'do':'edit','who':'The Hunter','set':{'bashing':5}}");
        QCOMPARE(targetWith("Ines"), "Nobody");
        m_table->add("'name':'The Hound','rules':'health'");
        QCOMPARE(targetWith("Ines", "the h"), "The Hound");
    }

    void theBestWeaponIsOfferedAndTheLastOutlivesARestart() {
        m_table->play("{'do':'edit','who':'Ines','set':{'weapons':[{'name':'Ash','number':1,'source':'blade'}]}}");
        const auto first = attack("Ines", "osk");
        QVERIFY(first.text("weapon").startsWith("Unarmed"));
        first.choose("weapon", "Club");
        first.keys("66\n");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_table->reopen();
        QVERIFY(attack("Ines").text("weapon").startsWith("Club"));
    }

    void harmBackStartsAsTheEnemysWeapon() {
        m_table->play("{'do':'edit','who':'Oskar','set':{'weapons':[{'name':'Torch','number':3,'source':'fire'}]}}");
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
            m_table->play(line);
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
        QCOMPARE(m_table->document().next(Direction::Undo), "Ines rolls an attack (Unarmed)");
        const auto health = attack("Mara");
        health.keys("6 10 1");
        QCOMPARE(health.text("outcome"), "3 successes");
        health.keys("\n");
        QCOMPARE(m_table->document().next(Direction::Undo), "Mara rolls an attack (Unarmed)");
    }

    void withNobodySelectedItAsksForAnAttacker() {
        const auto dialog = attack({});
        QCOMPARE(dialog.text("refusal"), "Choose an attacker.");
        dialog.keys("nobody\n");
        QCOMPARE(dialog.text("attacker"), "");
        dialog.keys("mara\t");
        QCOMPARE(dialog.text("attackerTotal"), "3 dice");
        dialog.type("target", "mara\n");
        QVERIFY(dialog.text("refusal").contains("cannot attack themselves"));
        QVERIFY(!dialog.get("roll").isEnabled());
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
        m_table->play("{'do':'edit','who':'Oskar','set':{'staked':true}}");
        const auto dialog = attack("Ines", "oskar");
        QVERIFY(!dialog.find("oddsDown"));
        QVERIFY(!dialog.get<OddsChart>("oddsChart").text().contains("down"));
    }

    void digitsAfterChoosingTheTargetAreDice() {
        const auto dialog = attack("Ines", "mara");
        dialog.keys("6 4");
        QCOMPARE(dialog.text("target"), "Mara");
        QCOMPARE(facesOf(dialog, "moveDice"), (Faces{6, 4}));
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
        m_table->close();
        QVERIFY(!dialog.isOpen());
    }
};

SCARBOOK_TEST(AttackDialogTest)

} // namespace scarbook

#include "attack_dialog_test.moc"
