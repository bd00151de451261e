#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/roster/roster_panel.h"
#include "widgets/roster/roster_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>

namespace scarbook {

using namespace testing;

class RosterPanelTest : public QObject {
    Q_OBJECT

    std::optional<Table> m_table;
    std::optional<Selection> m_selection;
    std::optional<RosterPanel> m_panel;

    void openPanel() {
        m_panel.emplace(m_table->document(), *m_selection);
        new QAbstractItemModelTester(list().model(), &*m_panel);
        showActive(*m_panel);
    }
    RosterView& list() { return *m_panel->findChild<RosterView*>("rosterList"); }
    QString shown() { return rowsOf(*list().model()).join(u'|'); }
    const Character& named(const QString& name) { return (*m_table)[name]; }
    QString current() { return m_table->chronicle().cast.find(m_selection->current())->name; }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { pressKey(*m_panel, key, modifiers); }
    void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    void clickBox(const QString& name, int box, Qt::MouseButton button = Qt::LeftButton) {
        clickAt(*list().viewport(), list().boxRect(rowNamed(list(), name), box).center(), button);
    }
    void useMenu(const QString& row, const QStringList& path) {
        clickRow(list(), row, Qt::RightButton);
        chooseFromMenu(path);
    }
    bool isInSight(const QString& name) {
        return list().viewport()->rect().contains(list().visualRect(rowNamed(list(), name)));
    }

private slots:
    void init() {
        QSettings().clear();
        m_table.emplace();
        m_table->add("'name':'Ines','rules':'harm','group':'Coterie','playerCharacter':true");
        m_table->add("'name':'Mara','rules':'health','group':'Hunters'");
        m_table->add("'name':'Rao','rules':'health','group':'Hunters','bashing':1");
        m_table->add("'name':'Elder','rules':'harm','group':'R & D'");
        m_selection.emplace(m_table->document());
        openPanel();
    }
    void cleanup() {
        m_panel.reset();
        m_selection.reset();
    }

    void selectsBothWays() {
        clickRow(list(), "Mara");
        clickRow(list(), "Elder", Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(m_selection->selected(), Ids({named("Mara").id, named("Rao").id, named("Elder").id}));
        QCOMPARE(current(), "Elder");
        clickRow(list(), "Elder", Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(m_selection->selected(), Ids({named("Mara").id, named("Rao").id}));

        m_selection->select(named("Ines").id);
        QCOMPARE(list().selectionModel()->selectedIndexes(), {rowNamed(list(), "Ines")});
        clickRow(list(), "Ines", Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(list().selectionModel()->selectedIndexes(), {rowNamed(list(), "Ines")});
        press(Qt::Key_End);
        QCOMPARE(current(), "Elder");
        press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(m_selection->selected().size(), 4);
    }

    void aRangeStartsFromWhoeverWasSelectedElsewhere() {
        clickRow(list(), "Ines");
        m_selection->select(named("Rao").id);
        clickRow(list(), "Elder", Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(m_selection->selected(), Ids({named("Rao").id, named("Elder").id}));
    }

    void marksOnlyTheSelectedRow() {
        clickBox("Mara", 2);
        QCOMPARE(current(), "Mara");
        QCOMPARE(named("Mara").body().marks, Marks());
        clickBox("Mara", 2);
        QCOMPARE(named("Mara").body().marks, Marks({.slash = 3}));
        clickBox("Mara", 2);
        clickBox("Mara", 2);
        QCOMPARE(named("Mara").body().marks, Marks({.slash = 2, .fill = 1}));
        clickBox("Mara", 2, Qt::RightButton);
        QCOMPARE(named("Mara").body().marks, Marks({.slash = 2}));
        QVERIFY(!QApplication::activePopupWidget());

        QVERIFY(m_table->document().undo());
        clickBox("Mara", 0, Qt::RightButton);
        clickBox("Mara", 1, Qt::RightButton);
        clickBox("Mara", 2, Qt::RightButton);
        QCOMPARE(named("Mara").body().marks, Marks());
    }

    void followsATrackThatChangesLengthUnderThePointer() {
        clickRow(list(), "Mara");
        clickBox("Mara", 4);
        m_table->play("{'do':'edit','who':'Mara','set':{'stamina':5}}");
        clickBox("Mara", 7);
        QCOMPARE(named("Mara").body().marks.slash, 8);
        m_table->play("{'do':'edit','who':'Mara','set':{'stamina':2}}");
        clickBox("Mara", 5, Qt::RightButton);
        clickBox("Mara", 5, Qt::RightButton);
        QCOMPARE(named("Mara").body().marks.slash, 6);
    }

    void aTrackStaysUnderThePointerWhileSortedByWounds() {
        m_panel->findChild<QAction*>("sort-hurt")->trigger();
        openPanel();
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Rao|Mara|R & D|Elder");
        clickRow(list(), "Mara");
        clickBox("Mara", 3);
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Rao|Mara|R & D|Elder");
        pointAt(*list().viewport(), {5, 5});
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Mara|Rao|R & D|Elder");
        QCOMPARE(current(), "Mara");
    }

    void collapsesByMouseAndKeysAndRemembers() {
        clickRow(list(), "Hunters");
        QCOMPARE(shown(), "Coterie|Ines|Hunters|R & D|Elder");
        openPanel();
        QCOMPARE(shown(), "Coterie|Ines|Hunters|R & D|Elder");
        list().setFocus();
        press(Qt::Key_Down);
        press(Qt::Key_Delete);
        press(Qt::Key_Right);
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Mara|Rao|R & D|Elder");
        QCOMPARE(current(), "Ines");
        press(Qt::Key_Down);
        QCOMPARE(current(), "Mara");
        press(Qt::Key_Left);
        press(Qt::Key_Space);
        QCOMPARE(shown(), "Coterie|Ines|Hunters|R & D|Elder");
    }

    void undoRevealsWhomItChanged() {
        m_table->play("{'do':'add-template','template':'Thug','count':40,'group':'Mob'}");
        m_table->play("{'do':'edit','who':'Thug 40','set':{'lethal':2}}");
        QTRY_VERIFY(isInSight("Thug 1"));
        clickRow(list(), "Mob");
        m_panel->focusSearch();
        type("ines");
        QVERIFY(m_table->document().undo());
        QCoreApplication::processEvents();
        QCOMPARE(list().currentIndex().data().toString(), "Thug 40");
        QVERIFY(isInSight("Thug 40"));
        QCOMPARE(m_panel->findChild<QLineEdit*>("rosterSearch")->text(), "");
    }

    void searchesAndRemovesWithoutLosingTheSearch() {
        m_panel->focusSearch();
        type("hunt");
        press(Qt::Key_Delete);
        QCOMPARE(m_table->chronicle().cast.size(), 4);
        press(Qt::Key_Return);
        QCOMPARE(current(), "Mara");
        press(Qt::Key_Down);
        press(Qt::Key_Delete);
        QCOMPARE(shown(), "Hunters|Mara");
        QCOMPARE(current(), "Mara");
        m_panel->focusSearch();
        press(Qt::Key_Escape);
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Mara|R & D|Elder");
    }

    void removesEveryoneInOneStep() {
        clickRow(list(), "Mara");
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QCOMPARE(shown(), "");
        for (const QAction* action : m_panel->characterActions())
            QVERIFY2(action->isSeparator() || !action->isEnabled(), qPrintable(action->text()));
        QVERIFY(m_table->document().undo());
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Mara|Rao|R & D|Elder");
    }

    void renamesInPlace() {
        const QSignalSpy refusals(&m_table->document(), &Document::refused);
        clickRow(list(), "Mara");
        for (const char* name : {"<b>Vlad</b> & Co", "rao"}) {
            press(Qt::Key_F2);
            type(name);
            press(Qt::Key_Return);
        }
        QCOMPARE(current(), "<b>Vlad</b> & Co");
        QCOMPARE(refusals.size(), 1);
        useMenu("Hunters", {"renameGroup"});
        showActive(*m_panel);
        type("Watch");
        press(Qt::Key_Return);
        QCOMPARE(shown(), "Coterie|Ines|Watch|<b>Vlad</b> & Co|Rao|R & D|Elder");
    }

    void dragsASelectionToAGroupInOneStep() {
        useMenu("Hunters", {"selectGroup"});
        dropSelection(list(), list(), list().visualRect(rowNamed(list(), "Elder")).center());
        QCOMPARE(shown(), "Coterie|Ines|R & D|Mara|Rao|Elder");
        QCOMPARE(list().selectionModel()->selectedIndexes().size(), 2);
        QVERIFY(m_table->document().undo());
        QCOMPARE(shown(), "Coterie|Ines|Hunters|Mara|Rao|R & D|Elder");
    }

    void organisesFromTheContextMenu() {
        useMenu("Rao", {"Move to Group", "R & D"});
        QCOMPARE(named("Rao").group, "R & D");
        useMenu("Rao", {"Move to Group", "newGroup"});
        PlayDialog(*m_panel, "namePrompt").keys("Morgue\n");
        QCOMPARE(named("Rao").group, "Morgue");
        useMenu("Rao", {"Players See", "reveal-word"});
        QCOMPARE(named("Rao").reveal, Reveal::Word);
        useMenu("Rao", {"joinEncounter"});
        QCOMPARE(m_table->chronicle().stage.encounter.ids(), Ids{named("Rao").id});
        useMenu("Mara", {"playerCharacter"});
        QVERIFY(named("Mara").playerCharacter);

        const QSignalSpy damage(&*m_panel, &RosterPanel::damageRequested);
        useMenu("Elder", {"rosterDamage"});
        QCOMPARE(damage.size(), 1);
        QCOMPARE(current(), "Elder");
    }

    void aCopyIsIndependentOfItsOriginal() {
        useMenu("Rao", {"duplicateCharacter"});
        QCOMPARE(current(), "Rao 2");
        clickBox("Rao 2", 3);
        QCOMPARE(named("Rao 2").body().marks.slash, 4);
        QCOMPARE(named("Rao").body().marks.slash, 1);

        useMenu("Rao 2", {"saveTemplate"});
        PlayDialog(*m_panel, "namePrompt").keys("\n");
        const Character pattern = m_table->chronicle().stage.templates.value(0);
        QCOMPARE(pattern.name, "Rao");
        QCOMPARE(pattern.body().marks, Marks());
    }
};

SCARBOOK_TEST(RosterPanelTest)

} // namespace scarbook

#include "roster_panel_test.moc"
