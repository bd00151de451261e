#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"

#include <QDockWidget>

namespace scarbook {

class JournalRoomTest : public QObject {
    Q_OBJECT
private slots:
    void init() { testing::forgetUser(); }

    void theJournalTakesItsWholeSideUntilAnotherPanelIsWanted() {
        testing::Table table(Contents::Sample);
        table.close();
        testing::WindowRig rig(table.path());
        const QWidget& journal = rig.hand.get("journalDock");
        const QSize usual = journal.size();
        const auto enlarge = [&] {
            rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
            QTRY_VERIFY(journal.height() > usual.height() * 3 / 2);
        };
        enlarge();
        rig.hand.click("enlargeJournalButton");
        QTRY_COMPARE(journal.size(), usual);
        enlarge();
        rig.press(Qt::CTRL | Qt::Key_4);
        QTRY_COMPARE(journal.size(), usual);
        QVERIFY(rig.hand.get("encounterDock").isAncestorOf(rig.window.focusWidget()));
        QVERIFY(!rig.window.findChild<QAction*>("enlargeJournal")->isChecked());
    }

    void anOlderHitIsTakenBackByKeysAlone() {
        testing::Table table;
        const QUuid ines = table.add("'name':'Ines','rules':'harm'");
        table.play("{'do':'damage','who':'Ines','amount':3,'source':'blade'}");
        table.play("{'do':'damage','who':'Ines','amount':2,'source':'blade'}");
        table.close();
        testing::WindowRig rig(table.path());
        rig.press(Qt::CTRL | Qt::Key_5);
        testing::pressKey(rig.window, Qt::Key_Down);
        testing::pressKey(rig.window, Qt::Key_Delete);
        QCOMPARE(rig.document().cast().find(ines)->body().marks.slash, 2);
    }

    void anyTwoTraitsAreRolledByKeysAlone() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health','traits':[{'section':'Skills','name':'Occult','dots':1}]");
        table.close();
        testing::WindowRig rig(table.path());
        rig.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        testing::PlayDialog(rig.window, "rollDialog").keys("res\tocc6 6 1\n");
        QCOMPARE(rig.document().journal()->first().steps.first(),
                 "Roll (Resolve 2 + Occult 1): 6 6 1 for 2 successes.");
    }

    void undoNamesThePlayerWhoseStepItIs() {
        testing::Table table;
        const QUuid ines = table.add("'name':'Ines','rules':'harm','playerCharacter':true");
        table.close();
        const testing::WindowRig rig(table.path());
        const auto* undo = rig.window.findChild<QAction*>("undo");
        QCOMPARE(undo->text(), "&Undo: Ines joins the chronicle");
        testing::submit(rig.document(), {ines}, Note{"Hello"});
        QTRY_COMPARE(undo->text(), "&Undo: Note (Ines’s step)");
    }
};
SCARBOOK_TEST(JournalRoomTest)

} // namespace scarbook

#include "journal_room_test.moc"
