#include "model/document/downtime_model.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/downtime/downtime_list.h"
#include "widgets/downtime/downtime_panel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

namespace scarbook {
namespace {

struct DowntimeRig {
    testing::Table table;
    QUuid doctor = table.add("'name':'Doctor','rules':'health','lethal':2,'bashing':1");
    QUuid idle = table.add("'name':'Idle','rules':'health'");
    QUuid ines = table.add("'name':'Ines','rules':'harm','bloodPotency':2,'hunger':2,'superficial':3,'aggravated':2");
    QUuid oskar = table.add("'name':'Oskar','rules':'harm','superficial':5,'aggravated':1");
    QUuid starved = table.add("'name':'<b>Vlad</b> & Co','rules':'harm','hunger':4,'aggravated':1");
    Selection selection{table.document()};
    DowntimePanel panel{table.document(), selection};
    DowntimeModel& model = *panel.findChild<DowntimeModel*>();
    DowntimeList& list = *panel.findChild<DowntimeList*>();
    QAbstractItemModelTester tester{&model};

    DowntimeRig() {
        panel.resize(340, 520);
        panel.show();
        settle();
    }
    void settle() {
        QVERIFY(QTest::qWaitFor([&] { return !model.isStale(); }));
    }
    QAbstractButton& button(const QString& name) const { return *panel.findChild<QAbstractButton*>(name); }
    void click(const QString& name) {
        QTest::mouseClick(&button(name), Qt::LeftButton, {}, {12, 10});
        QCoreApplication::processEvents();
        settle();
    }
    void click(const QUuid& who, DowntimeList::Part part) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.partRect(model.rowOf(who), part).center());
    }
    void choose(const QString& name) const { panel.findChild<QAction*>(name)->trigger(); }
    DowntimeLine line(const QUuid& who) const { return model.line(model.rowOf(who)); }
};

} // namespace

class DowntimePanelTest : public QObject {
    Q_OBJECT
private slots:
    void thePreviewSaysWhatWillEnd() {
        DowntimeRig rig;
        rig.table.play("{'do':'condition','who':['Idle','Ines'],'name':'Grappled'}");
        rig.table.play("{'do':'condition','who':'Idle','name':'Shaken','until':'slumber'}");
        rig.table.play("{'do':'condition','who':'Idle','name':'Cursed','until':'ended'}");
        rig.click("spanScene");
        QCOMPARE(rig.line(rig.idle).words, "Grappled ends");
        rig.click("spanWeeks");
        QCOMPARE(rig.line(rig.idle).words, "Grappled and Shaken end");
        QCOMPARE(rig.line(rig.ines).words, "Grappled ends · fully healed");
    }

    void oneClickAppliesWhatWasShownAndOneUndoTakesItBack() {
        DowntimeRig rig;
        const Chronicle before = rig.table.chronicle();
        rig.click("spanWeeks");
        QCOMPARE(rig.button("applyDowntime").text(), "Advance 1 week");
        QCOMPARE(rig.line(rig.doctor).after.marks, (Marks{0, 1, 0}));
        QCOMPARE(rig.line(rig.ines).hunger, "Hunger 2 → 1");
        QCOMPARE(rig.line(rig.ines).words, "fully healed");
        QVERIFY(rig.table.chronicle() == before);

        rig.click("applyDowntime");
        QCOMPARE(rig.table["Doctor"].body().marks, (Marks{0, 1, 0}));
        QCOMPARE(rig.table["Ines"].body().marks, Marks());
        QCOMPARE(rig.table.chronicle().stage.clock.hour, 168);
        QVERIFY(rig.table.document().undo());
        QVERIFY(rig.table.chronicle() == before);
    }

    void warningsComeFirstAndWoundsThatStaySayWhy() {
        DowntimeRig rig;
        rig.click("spanSlumbers");
        rig.click("resting");
        QCOMPARE(rig.model.idAt(0), rig.starved);
        QVERIFY(rig.line(rig.starved).warning);
        QVERIFY(rig.panel.findChild<QLabel*>("downtimeOutcome")->text().startsWith("1 reaches Hunger 5."));
        QCOMPARE(rig.line(rig.starved).words, "too hungry to heal Aggravated");
        QCOMPARE(rig.line(rig.ines).words, "unfed: slumber will not heal it");
        QCOMPARE(rig.line(rig.oskar).words, "in Torpor: needs blood");
        QCOMPARE(rig.line(rig.doctor).words, "bashing needs rest");
        rig.click("applyDowntime");
        QCOMPARE(rig.table["Doctor"].body().marks, (Marks{1, 2, 0}));
        QCOMPARE(rig.table["Oskar"].body().marks, (Marks{5, 0, 1}));
    }

    void ghoulsCanDrinkOnceOneHasAPatron() {
        DowntimeRig rig;
        rig.click("spanSlumbers");
        QVERIFY(rig.button("ghoulsDrink").isHidden());
        const QUuid ghoul =
            rig.table.add("'name':'Tobias','rules':'harm','kind':'ghoul','patron':'Ines','aggravated':3");
        rig.settle();
        rig.click("ghoulsDrink");
        QVERIFY(rig.model.rowOf(ghoul) >= 0);
        rig.click("applyDowntime");
        QCOMPARE(rig.table["Tobias"].body().marks, (Marks{.fill = 1}));
    }

    void feedingStartsOffForShortSpansAndEachSpanKeepsItsChoices() {
        DowntimeRig rig;
        for (const auto& [span, feeds] : std::map<QString, bool>{
                 {"spanHours", false}, {"spanSlumbers", false}, {"spanDays", true}, {"spanMonths", true}}) {
            rig.click(span);
            QCOMPARE(rig.button("feeding").isChecked(), feeds);
        }
        rig.click("spanDays");
        rig.click("feeding");
        QTest::keyClick(rig.panel.findChild<QSpinBox*>(), Qt::Key_Up);
        rig.click("spanWeeks");
        QVERIFY(rig.button("feeding").isChecked());
        rig.panel.setSpan(TimeUnit::Days);
        QVERIFY(!rig.button("feeding").isChecked());
        QCOMPARE(rig.button("applyDowntime").text(), "Advance 2 days");
    }

    void theUntickedStayListedAndDoNotChange() {
        DowntimeRig rig;
        rig.click("spanWeeks");
        const Character ines = rig.table["Ines"];
        const int row = rig.model.rowOf(rig.ines);
        rig.click(rig.ines, DowntimeList::Part::Mend);
        rig.click(rig.ines, DowntimeList::Part::Tick);
        QCOMPARE(rig.model.rowOf(rig.ines), row);
        QCOMPARE(rig.button("applyDowntime").text(), "Advance 1 week for 4 of 5");
        rig.click("applyDowntime");
        QVERIFY(rig.table["Ines"] == ines);
        QCOMPARE(rig.table["Doctor"].body().marks.cross, 1);

        rig.list.setCurrentIndex(rig.model.index(rig.model.rowOf(rig.ines)));
        QTest::keyClick(&rig.list, Qt::Key_Space);
        QCOMPARE(rig.button("applyDowntime").text(), "Advance 1 week");
    }

    void ticksAllNoneOrTheSelection() {
        DowntimeRig rig;
        rig.click("spanWeeks");
        QCOMPARE(rig.model.rowOf(rig.idle), -1);
        rig.choose("listEveryone");
        QCOMPARE(rig.model.rowOf(rig.idle), 4);
        rig.choose("tickNobody");
        QVERIFY(!rig.button("applyDowntime").isEnabled());
        QVERIFY(rig.button("applyDowntime").toolTip().contains("Nobody is chosen"));
        rig.selection.select(rig.doctor);
        rig.choose("tickSelection");
        rig.click("applyDowntime");
        QCOMPARE(rig.table["Doctor"].body().marks.cross, 1);
        QCOMPARE(rig.table["Ines"].body().marks, (Marks{3, 0, 2}));
        rig.choose("tickEveryone");
        QCOMPARE(rig.model.tickedCount(), 5);
    }

    void aMendIsOffUntilChosenAndKeepsItsDie() {
        DowntimeRig rig;
        QCOMPARE(rig.line(rig.ines).mendAmount, 2);
        QCOMPARE(rig.line(rig.oskar).mendAmount, 0);
        rig.click("applyDowntime");
        QCOMPARE(rig.table["Ines"].body().marks.slash, 3);

        rig.click(rig.ines, DowntimeList::Part::Mend);
        const int die = rig.line(rig.ines).mendDie.value();
        rig.table.play("{'do':'edit','who':'Doctor','set':{'lethal':1}}");
        rig.click("spanHours");
        QCOMPARE(rig.line(rig.ines).mendDie, die);
        rig.click("applyDowntime");
        QCOMPARE(rig.table["Ines"].body().marks.slash, 1);
        QVERIFY(rig.table.document().journal()->first().steps.join(' ').contains(fill("at Hunger 2: %1 ", die)));
        QVERIFY(!rig.line(rig.ines).mendDie);
    }

    void theRealHungerDieIsTypedOrPicked() {
        DowntimeRig rig;
        rig.list.setCurrentIndex(rig.model.index(rig.model.rowOf(rig.ines)));
        QTest::keyClick(&rig.list, Qt::Key_6);
        QCOMPARE(rig.line(rig.ines).mendDie, 6);
        QCOMPARE(rig.line(rig.ines).hunger, "");
        QTest::keyClick(&rig.list, Qt::Key_M);
        QVERIFY(!rig.line(rig.ines).mendDie);
        QTest::keyClick(&rig.list, Qt::Key_M);
        rig.click(rig.ines, DowntimeList::Part::Die);
        QTest::keyClick(rig.panel.findChild<QMenu*>("mendMenu"), Qt::Key_1);
        QCOMPARE(rig.line(rig.ines).hunger, "Hunger 2 → 3");
        rig.panel.focusApply();
        QTest::keyClick(rig.panel.focusWidget(), Qt::Key_Return);
        QCOMPARE(rig.table["Ines"].harm()->hunger, 3);
        QCOMPARE(rig.table.chronicle().stage.clock, (Clock{0, 2}));
    }

    void applyingBeforeThePreviewHasCaughtUpUsesTheChronicleAsItIs() {
        DowntimeRig rig;
        rig.click("spanWeeks");
        rig.click(rig.oskar, DowntimeList::Part::Tick);
        rig.click(rig.ines, DowntimeList::Part::Mend);
        rig.table.play("{'do':'remove','who':'Ines'}");
        rig.table.play("{'do':'edit','who':'Doctor','set':{'lethal':4}}");
        QVERIFY(rig.model.isStale());
        rig.list.viewport()->repaint();
        rig.click("applyDowntime");
        QCOMPARE(rig.table["Doctor"].body().marks.cross, 3);
    }

    void nothingIsWorkedOutWhileHiddenOrBehindATab() {
        testing::Table table(Contents::Sample);
        Selection selection(table.document());
        QMainWindow window;
        auto* panel = new DowntimePanel(table.document(), selection);
        const QSignalSpy refreshes(panel->findChild<DowntimeModel*>(), &DowntimeModel::refreshed);
        auto* behind = new QDockWidget("Downtime");
        auto* front = new QDockWidget("Encounter");
        behind->setWidget(panel);
        window.addDockWidget(Qt::RightDockWidgetArea, behind);
        window.tabifyDockWidget(behind, front);
        panel->setSpan(TimeUnit::Weeks);
        window.show();
        front->raise();
        table.play("{'do':'scene'}");
        QTest::qWait(300);
        QCOMPARE(refreshes.size(), 0);
        behind->raise();
        QTRY_COMPARE(refreshes.size(), 1);
    }
};
SCARBOOK_TEST(DowntimePanelTest)

} // namespace scarbook

#include "downtime_panel_test.moc"
