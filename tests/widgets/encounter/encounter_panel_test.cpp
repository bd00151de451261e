#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/encounter/encounter_panel.h"
#include "widgets/roster/roster_panel.h"

#include <QAbstractItemModelTester>
#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QSignalSpy>

namespace scarbook {

using namespace testing;

class EncounterPanelTest : public QObject {
    Q_OBJECT

    std::optional<Table> m_table;
    std::optional<Selection> m_selection;
    std::optional<QMainWindow> m_window;
    EncounterPanel* m_panel = nullptr;

    void openWindow() {
        m_selection.emplace(m_table->document());
        m_window.emplace().setCentralWidget(new QWidget);
        auto* layout = new QHBoxLayout(m_window->centralWidget());
        layout->addWidget(new RosterPanel(m_table->document(), *m_selection));
        layout->addWidget(m_panel = new EncounterPanel(m_table->document(), *m_selection));
        m_window->menuBar()->addMenu("Play")->addActions(m_panel->playActions());
        new QAbstractItemModelTester(turns().model(), m_panel);
        showActive(*m_window);
    }
    QAbstractItemView& turns() { return *m_window->findChild<QAbstractItemView*>("turnList"); }
    QAbstractItemView& roster() { return *m_window->findChild<QAbstractItemView*>("rosterList"); }
    /// The one on show, if there is one.
    QWidget& button(const QString& name) {
        return *std::ranges::max(m_panel->findChildren<QWidget*>(name + "Button"), {}, &QWidget::isVisible);
    }
    void click(const QString& name) {
        QVERIFY(button(name).isVisible());
        clickAt(button(name), button(name).rect().center());
    }
    QString order() { return rowsOf(*turns().model()).join(u'|'); }
    QString spoken(const QString& name) { return rowNamed(turns(), name).data(Qt::AccessibleTextRole).toString(); }
    QString round() { return m_panel->findChild<QLabel*>("round")->text(); }
    QString current() { return m_table->chronicle().cast.find(m_selection->current())->name; }
    void gather() {
        click("addPlayers");
        clickRow(roster(), "Mara");
        clickRow(roster(), "Rao", Qt::LeftButton, Qt::ShiftModifier);
        pressKey(*m_window, Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(order(), "Ines|Oskar|Mara|Rao");
    }

private slots:
    void init() {
        m_table.emplace();
        m_table->add("'name':'Ines','rules':'harm','playerCharacter':true");
        m_table->add("'name':'Oskar','rules':'harm','playerCharacter':true,'superficial':6");
        m_table->add("'name':'Mara','rules':'health'");
        m_table->add("'name':'Rao','rules':'health'");
        openWindow();
    }
    void cleanup() {
        m_window.reset();
        m_selection.reset();
    }

    void theButtonsAreMadeWhenFirstShownAndKeepTheirPlaceForTab() {
        QWidget window;
        auto* panel = new EncounterPanel(m_table->document(), *m_selection, &window);
        auto* next = new QPushButton(&window);
        QVERIFY(!panel->findChild<QWidget*>("initiativeButton"));
        showActive(window);
        panel->setFocus();
        for (const char* name : {"initiativeButton", "addPlayersButton", "addSelectedButton"}) {
            pressKey(window, Qt::Key_Tab);
            QCOMPARE(window.focusWidget()->objectName(), name);
        }
        pressKey(window, Qt::Key_Tab);
        QCOMPARE(window.focusWidget(), next);
    }

    void stepsThroughTurnsAndSkipsTheFallen() {
        gather();
        QVERIFY(!button("evade").isEnabled());
        QVERIFY(button("evade").toolTip().contains("Start the first turn"));
        click("nextTurn");
        QCOMPARE(round(), "Round 1");
        QCOMPARE(current(), "Ines");
        click("nextTurn");
        QCOMPARE(current(), "Mara");
        QCOMPARE(spoken("Mara"), "Mara, 5 of 5 left, Active, Acting");

        const QSignalSpy attacks(m_panel, &EncounterPanel::attackRequested);
        click("encounterAttack");
        QCOMPARE(attacks.size(), 1);
        click("nextTurn");
        click("nextTurn");
        QCOMPARE(round(), "Round 2");
        QVERIFY(m_table->document().undo());
        QCOMPARE(round(), "Round 1");
        QCOMPARE(current(), "Rao");

        click("endEncounter");
        QCOMPARE(order(), "");
        QVERIFY(button("addPlayers").isVisible());
    }

    void initiativeTakesTypedDiceAndRevealsInTurn() {
        clickRow(roster(), "Mara");
        clickRow(roster(), "Rao", Qt::LeftButton, Qt::ShiftModifier);
        click("initiative");
        const PlayDialog dialog(*m_window, "initiativeDialog");
        dialog.keys("2 7");
        QVERIFY(dialog.text("order").contains("Ines") && !dialog.get("primary").isEnabled());
        dialog.type("dice Ines", "23\t9");
        QCOMPARE(dialog.text("order"), "Oskar, Mara, Ines and Rao");
        dialog.click("takesPart Rao");
        dialog.choose("reveal", "Name only");
        dialog.click("primary");
        QCOMPARE(order(), "Oskar|Mara|Ines");
        QVERIFY(spoken("Mara").endsWith("To be revealed"));
        click("nextTurn");
        QCOMPARE((*m_table)["Mara"].reveal, Reveal::Name);
    }

    void aTurnIsDelayedAndAnNpcMarkedForRevealing() {
        gather();
        clickRow(turns(), "Rao", Qt::RightButton);
        chooseFromMenu({"Reveal When Their Turn Comes", "revealOnTurn-track"});
        click("nextTurn");
        click("delay");
        const PlayDialog dialog(*m_window, "delayDialog");
        QCOMPARE(dialog.text("after"), "Mara");
        dialog.keys("rao\n\n");
        QCOMPARE(order(), "Oskar|Mara|Rao|Ines");
        QVERIFY(spoken("Ines").endsWith("Delayed"));
        click("nextTurn");
        QCOMPARE((*m_table)["Rao"].reveal, Reveal::Track);
        click("nextTurn");
        QCOMPARE(current(), "Ines");
        QVERIFY(!button("delay").isEnabled());
    }

    void hungerAndWillpowerAreDrawn() {
        gather();
        const auto redraws = [&](QWidget& list, const QString& edit) {
            const QImage before = list.grab().toImage();
            m_table->play("{'do':'edit'," + edit + "}");
            return list.grab().toImage() != before;
        };
        QVERIFY(redraws(turns(), "'who':'Ines','set':{'hunger':3}"));
        QVERIFY(redraws(turns(), "'who':'Mara','set':{'willpower':1}"));
        QVERIFY(redraws(roster(), "'who':'Ines','set':{'hunger':4}"));
    }

    void whatIsRunningIsDrawnAndSpoken() {
        gather();
        const QImage before = turns().grab().toImage();
        m_table->play("{'do':'condition','who':'Rao','name':'Burning','turns':2}");
        QVERIFY(spoken("Rao").endsWith("Active, Burning (2 turns)"));
        QVERIFY(turns().grab().toImage() != before);
    }

    void evadingAndSurpriseLastUntilTheNextTurnAndSurviveARestart() {
        gather();
        clickRow(turns(), "Rao");
        click("surprised");
        click("nextTurn");
        click("evade");
        cleanup();
        m_table->reopen();
        openWindow();
        QVERIFY(spoken("Ines").endsWith("Evading"));
        QVERIFY(spoken("Mara").endsWith("Acting"));
        QVERIFY(spoken("Rao").endsWith("Surprised"));
        click("nextTurn");
        QVERIFY(spoken("Rao").endsWith("Active, Acting"));
        click("nextTurn");
        QVERIFY(spoken("Ines").endsWith("Active, Acting"));
    }

    void reordersAndRemovesByKeyboard() {
        gather();
        clickRow(turns(), "Rao");
        for (int times = 0; times < 4; ++times)
            pressKey(*m_window, Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(order(), "Rao|Ines|Oskar|Mara");
        clickRow(turns(), "Rao");
        clickRow(turns(), "Ines", Qt::LeftButton, Qt::ShiftModifier);
        pressKey(*m_window, Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(order(), "Oskar|Rao|Ines|Mara");
        pressKey(*m_window, Qt::Key_Delete);
        QCOMPARE(order(), "Oskar|Mara");
        QCOMPARE(m_table->chronicle().cast.size(), 4);
    }

    void takesDropsFromItselfAndFromTheRoster() {
        clickRow(roster(), "Mara");
        dropSelection(roster(), turns(), {50, 50});
        clickRow(roster(), "Ines");
        clickRow(roster(), "Oskar", Qt::LeftButton, Qt::ShiftModifier);
        dropSelection(roster(), turns(), {50, 5});
        QCOMPARE(order(), "Ines|Oskar|Mara");
        clickRow(turns(), "Ines");
        dropSelection(turns(), turns(), turns().visualRect(rowNamed(turns(), "Oskar")).bottomLeft() + QPoint(50, -4));
        QCOMPARE(order(), "Oskar|Ines|Mara");
        QVERIFY(m_table->document().undo());
        QCOMPARE(order(), "Ines|Oskar|Mara");
    }

    void removingWhoeverActsPassesTheTurn() {
        gather();
        click("nextTurn");
        clickRow(roster(), "Ines");
        pressKey(*m_window, Qt::Key_Delete);
        QCOMPARE(order(), "Oskar|Mara|Rao");
        QCOMPARE(current(), "Mara");
        QVERIFY(m_table->document().undo());
        QVERIFY(spoken("Ines").endsWith("Acting"));
    }

    void shortcutsWorkWhileThePanelIsHidden() {
        m_panel->hide();
        pressKey(*m_window, Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        clickRow(roster(), "Mara");
        pressKey(*m_window, Qt::Key_R, Qt::ControlModifier);
        pressKey(*m_window, Qt::Key_U, Qt::ControlModifier);
        QVERIFY(spoken("Mara").endsWith("Surprised"));
        pressKey(*m_window, Qt::Key_G, Qt::ControlModifier);
        pressKey(*m_window, Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(spoken("Ines").endsWith("Evading"));
        QCOMPARE(current(), "Mara");
    }
};

SCARBOOK_TEST(EncounterPanelTest)

} // namespace scarbook

#include "encounter_panel_test.moc"
