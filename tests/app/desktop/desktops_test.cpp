#include "app/desktop/mac_menus.h"
#include "app/window/shortcut_guard.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QMenuBar>
#include <QWindow>

namespace scarbook {

/// What Wayland and macOS ask of the window, as far as it can be played without them.
class DesktopsTest : public QObject {
    Q_OBJECT

    static void sendFromTheFinder(const QString& path) {
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    }

private slots:
    void init() { testing::forgetUser(); }

    void shortcutsWorkAfterAMenuOfAnInactiveWindow() {
        testing::WindowRig rig;
        rig.press(QKeySequence("Ctrl+6"));
        QTRY_COMPARE(QApplication::activeWindow(), rig.window.workspace()->playerView.data());
        // Wayland's order: first the click opens the menu, then the window hears that it is active.
        QMenu* menu = rig.window.menuBar()->actions().first()->menu();
        menu->popup(rig.window.pos());
        QCoreApplication::processEvents();
        rig.window.activateWindow();
        QTRY_COMPARE(QGuiApplication::focusWindow(), rig.window.windowHandle());
        QVERIFY(menu->isVisible());
        QTest::keyClick(menu, Qt::Key_Escape);
        QTRY_COMPARE(QApplication::activeWindow(), &rig.window);
        QTest::keySequence(&rig.window, QKeySequence("Ctrl+7"));
        QVERIFY(rig.window.workspace()->showsCoterie);
    }

    void askingAgainForThePlayerViewBringsItForward() {
        testing::WindowRig rig;
        rig.press(QKeySequence("Ctrl+6"));
        QTRY_VERIFY(rig.window.workspace()->playerView->isActiveWindow());
        rig.window.activateWindow();
        rig.press(QKeySequence("Ctrl+6"));
        QTRY_VERIFY(rig.window.workspace()->playerView->isActiveWindow());
    }

    void aPanelThatFloatedElsewhereIsDockedWhereNoneMay() {
        {
            testing::WindowRig before;
            before.window.docks().journal->setFloating(true);
            before.window.close();
        }
        MainWindow window;
        QVERIFY(window.docks().journal->isFloating());
        window.docks().forbidFloating();
        const testing::PlayDialog shown(window);
        QVERIFY(!window.docks().journal->isFloating());
        QVERIFY(window.docks().journal->isVisible());
    }

    void aChronicleFromTheFinderIsOpenedOnce() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health'");
        table.close();
        testing::WindowRig rig;
        sendFromTheFinder(table.path());
        QTRY_COMPARE(rig.document().path(), table.path());
        QCOMPARE(rig["Mara"].name, "Mara");

        const QPointer<Document> first = &rig.document();
        sendFromTheFinder(table.path());
        QTest::qWait(50);
        QVERIFY(first);
    }

    void aChronicleFromTheFinderWaitsForAnOpenDialog() {
        testing::Table table;
        table.close();
        testing::WindowRig rig;
        rig.press(QKeySequence("Ctrl+J"));
        const QPointer<QWidget> note = QApplication::activeModalWidget();
        QVERIFY(note);
        sendFromTheFinder(table.path());
        QTest::qWait(50);
        QVERIFY(note && rig.window.files().isSample());
        QTest::keyClick(note, Qt::Key_Escape);
        QTRY_COMPARE(rig.document().path(), table.path());
    }

    void noCommandHasKeysOrAPlaceThatAMacKeeps() {
        testing::WindowRig rig;
        QMenuBar& menus = *rig.window.menuBar();
        fitToMac(menus);
        rig.window.files().openSample(); // the panels add their commands anew
        const QList<QKeySequence> kept = QKeySequence::listFromString(
            "Ctrl+H; Ctrl+Alt+H; Ctrl+M; Ctrl+Alt+M; Ctrl+Alt+D; Ctrl+Shift+Q; Ctrl+Space; Ctrl+Tab; Ctrl+`; Ctrl+?; "
            "Ctrl+Shift+3; Ctrl+Shift+4; Ctrl+Shift+5; F11");
        for (const QAction* command : commandsWithKeys(menus))
            for (const QKeySequence& keys : command->shortcuts())
                QVERIFY2(!kept.contains(keys), qPrintable(command->objectName()));
        QMap<QString, QAction::MenuRole> roles;
        for (const QAction* title : menus.actions())
            for (const QAction* command : title->menu()->actions())
                if (command->menuRole() != QAction::NoRole)
                    roles.insert(command->objectName(), command->menuRole());
        QCOMPARE(roles, (decltype(roles){{"about", QAction::AboutRole}, {"quit", QAction::QuitRole}}));

        rig.press(QKeySequence("Meta+H"));
        QVERIFY(rig.dialog("healDialog").isOpen());
    }
};

SCARBOOK_TEST(DesktopsTest)

} // namespace scarbook

#include "desktops_test.moc"
