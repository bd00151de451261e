#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

namespace scarbook {

/// Whole fights and their aftermath in the real window. Each ends by undoing back to where it began.
class NightTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<testing::WindowRig> m_rig;
    Chronicle m_start;

    const Character& who(const QString& name) const { return (*m_rig)[name]; }
    testing::PlayDialog attack(const QString& attacker, const QString& target, const QString& weapon) {
        m_rig->turnTo(attacker);
        m_rig->hand.click("attackTool");
        const auto dialog = m_rig->dialog("attackDialog");
        dialog.type("target", target + '\n');
        dialog.choose("weapon", weapon);
        return dialog;
    }
    testing::PlayDialog fromSheet(const QString& button, const QString& dialog) {
        m_rig->hand.click(button);
        return m_rig->dialog(dialog);
    }
    void pass(const QString& span, const QString& count) {
        m_rig->press(QKeySequence("Ctrl+3"));
        m_rig->hand.click(span);
        m_rig->hand.type("downtimeCount", count + '\t');
        m_rig->hand.click("applyDowntime");
    }
    /// Tabs to a control, which fails if the keyboard cannot get there.
    void tabTo(const QString& name) {
        for (int presses = 0; presses < 200 && QApplication::focusWidget()->objectName() != name; ++presses)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), name);
    }

private slots:
    void init() {
        testing::forgetUser();
        m_table = std::make_unique<testing::Table>();
        m_table->add("'name':'Mara','rules':'health','strength':3,'melee':3,'dexterity':3,'firearms':2");
        m_table->add("'name':'Hunter','rules':'health','stamina':2,'wits':3,'awareness':2");
        m_table->add("'name':'Ines','rules':'harm','bloodPotency':2,'blood':1,'hunger':2");
        m_table->add("'name':'Tobias','rules':'harm','kind':'ghoul','patron':'Ines','superficial':1,'aggravated':2");
        m_start = m_table->chronicle();
        m_table->close();
        m_rig = std::make_unique<testing::WindowRig>(m_table->path());
    }

    void cleanup() {
        const auto rig = std::move(m_rig);
        QVERIFY(rig->document().newestEntry() > m_start.cast.size());
        for (int steps = 0; steps < 30 && rig->document().newestEntry() > m_start.cast.size(); ++steps)
            rig->press(QKeySequence::Undo);
        QVERIFY(rig->document().chronicle() == m_start);
    }

    void theWorkedExampleAndFourWeeksOfHealing() {
        const auto dialog = attack("Mara", "Hunter", "Two-handed blade");
        dialog.type("defense", "4");
        dialog.type("attackDice", "10 8 6 5 4 3\t9 7 2 1\t10 9 7 2 1\n");
        m_rig->turnTo("Hunter");
        QCOMPARE(m_rig->hand.text("standing"), "1 of 5 left  ·  Active");
        QCOMPARE(m_rig->hand.text("lethalOutlook"), "4 lethal: 4 weeks, or 8 days if treated");
        pass("spanWeeks", "3");
        QCOMPARE(who("Hunter").body().marks, (Marks{.cross = 1}));
        pass("spanWeeks", "1");
        QCOMPARE(m_rig->hand.text("standing"), "5 of 5 left  ·  Active");
        QCOMPARE(m_rig->hand.text("clock"), "Night 29  ·  20:00  ·  Scene 3");
    }

    void aVampireIsShotBurntMendedFedAndSlumbersBackToHealth() {
        attack("Mara", "Ines", "Heavy firearm").type("attackDice", "10 7 6 1 1\t6 1 1 1\t10 9 8 7 1 1\n");
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 5}));
        m_rig->turnTo("Ines");
        const auto fire = fromSheet("takeDamage", "damageDialog");
        fire.click("hazard-fire");
        fire.type("amount", "1");
        fire.type("seconds", "15\n");
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 5, .fill = 3}));

        fromSheet("mend", "mendDialog").keys("1\n");
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 3, .fill = 3}));
        QCOMPARE(m_rig->hand.text("aggravatedOutlook"), "3 Aggravated: Feed down to Hunger 2, then 1 slumber");

        const auto feed = fromSheet("feed", "feedDialog");
        feed.type("dice", "5 4");
        feed.click("aggravated");
        feed.click("primary");
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 3, .fill = 2}));
        QCOMPARE(who("Ines").harm()->hunger, 1);

        pass("spanSlumbers", "1");
        QCOMPARE(who("Ines").body().marks, Marks());
        QCOMPARE(who("Ines").harm()->hunger, 2);
    }

    void aStakingAndItsRemoval() {
        const auto dialog = attack("Mara", "Ines", "Stake");
        dialog.click("stake");
        dialog.click("helpless");
        dialog.type("attackDice", "10 10 1 1 1 1\t1 1 1 6");
        QCOMPARE(dialog.text("outcome"), "Staked");
        dialog.click("primary");
        m_rig->turnTo("Ines");
        QCOMPARE(m_rig->hand.text("standing"), "9 of 9 left  ·  Staked");
        QVERIFY(!m_rig->hand.get("feed").isEnabled());
        fromSheet("unstake", "unstakeDialog").keys("Tobias\n\n");
        QCOMPARE(who("Ines").status(), Status::Active);
        QCOMPARE(m_rig->document().next(Direction::Undo), "Tobias pulls the stake out of Ines");
    }

    void aGhoulIsHealedByVitae() {
        m_rig->turnTo("Tobias");
        fromSheet("vitae", "vitaeDialog").click("primary");
        QCOMPARE(who("Tobias").body().marks, (Marks{.slash = 1}));
        QCOMPARE(who("Ines").harm()->hunger, 3);
    }

    void undoTurnsToWhoeverItChangedAndRedoRollsNothing() {
        attack("Ines", "Hunter", "Knife").type("moveDice", "6 6\n");
        const Chronicle after = m_rig->document().chronicle();
        m_rig->turnTo("Tobias");
        m_rig->hand.click("undoTool");
        QCOMPARE(m_rig->hand.text("name"), "Hunter");
        m_rig->hand.click("redoTool");
        QVERIFY(m_rig->document().chronicle() == after);
    }

    void undoInATextFieldIsTheChroniclesUndo() {
        m_rig->hand.type("concept", "Duellist");
        m_rig->press(QKeySequence::Undo);
        QCOMPARE(m_rig->hand.text("concept"), "");
        m_rig->press(QKeySequence("Ctrl+Shift+Z"));
        QCOMPARE(who("Mara").characterConcept, "Duellist");
    }

    void aNightByKeyboardAlone() {
        m_rig->press(QKeySequence::New);
        m_rig->dialog("addDialog").keys("Newcomer\n");
        m_rig->press(QKeySequence("Ctrl+1"));
        m_rig->hand.keys(" ");
        QCOMPARE(who("Newcomer").body().marks, (Marks{.slash = 1}));

        m_rig->press(QKeySequence("Ctrl+K"));
        m_rig->dialog("attackDialog").keys("Hunter\n\n\n");
        QVERIFY(m_rig->document().next(Direction::Undo)->startsWith("Newcomer attacks Hunter"));

        m_rig->press(QKeySequence("Ctrl+1"));
        tabTo("heal");
        m_rig->hand.keys(" ");
        m_rig->dialog("healDialog").keys("1\n");
        QCOMPARE(who("Newcomer").body().marks, Marks());

        m_rig->press(QKeySequence("Ctrl+2"));
        testing::pressKey(m_rig->window, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(m_rig->window.workspace()->selection.selected().size(), m_rig->document().cast().size());

        m_rig->press(QKeySequence("Ctrl+3"));
        tabTo("applyDowntime");
        m_rig->hand.keys(" ");
        QCOMPARE(m_rig->document().stage().clock.scene, 2);
    }

    void aRosterIsDroppedAndCellsArePasted() {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(testing::dataFile("rosters/clean.csv"))});
        testing::dropOn(m_rig->window, {5, 5}, file);
        QTRY_VERIFY(m_rig->window.findChild<QWidget*>("importDialog"));
        m_rig->dialog("importDialog").click("primary");
        QCOMPARE(who("Dock Thug").health()->stamina, 3);

        QApplication::clipboard()->setText("name\tstamina\nLookout\t4\n");
        m_rig->press(QKeySequence("Ctrl+1"));
        m_rig->press(QKeySequence::Paste);
        m_rig->dialog("importDialog").click("primary");
        QCOMPARE(who("Lookout").track().maximum, 7);
    }
};

SCARBOOK_TEST(NightTest)

} // namespace scarbook

#include "night_test.moc"
