#include "app/window/shortcut_guard.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/registry.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QShortcutEvent>
#include <QTabBar>

namespace scarbook {

class ShortcutsTest : public QObject {
    Q_OBJECT

    const QObject* m_fired = nullptr;

    /// Notes which command a key reached, and keeps it from acting. A control claims every key that it can: which ones
    /// Qt's own controls want depends on the desktop, and the tests run on none.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Shortcut && !watched->isWidgetType()) {
            m_fired = static_cast<QShortcutEvent*>(event)->isAmbiguous() ? nullptr : watched;
            return true;
        }
        if (event->type() != QEvent::ShortcutOverride ||
            !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier))
            return false;
        event->accept();
        return true;
    }

    /// From each control on show that has not been tried yet.
    void tryAllKeys(MainWindow& window, QSet<const QWidget*>& tried) {
        QCoreApplication::processEvents();
        for (QWidget* control : window.findChildren<QWidget*>()) {
            if (!control->isVisible() || !control->isEnabled() || control->focusPolicy() == Qt::NoFocus ||
                control->focusProxy() || tried.contains(control))
                continue;
            tried.insert(control);
            control->setFocus();
            control->installEventFilter(this);
            for (QAction* command : commandsWithKeys(*window.menuBar())) {
                command->installEventFilter(this);
                command->setEnabled(true);
                for (const QKeySequence& keys : command->shortcuts()) {
                    if (keys == QKeySequence(QKeySequence::Paste))
                        continue;
                    m_fired = nullptr;
                    QTest::keySequence(control, keys);
                    QVERIFY2(m_fired == command,
                             qPrintable(fill("%1 in %2 %3", keys.toString(), control->metaObject()->className(),
                                             control->objectName())));
                }
            }
        }
    }

private slots:
    void init() { testing::forgetUser(); }

    void everyShortcutWorksFromEveryFocus() {
        testing::Table table(Contents::Sample);
        table.play("{'do':'encounter','order':['Wick','Big Denny']}");
        table.close();
        testing::WindowRig rig(table.path());
        QVERIFY(commandsWithKeys(*rig.window.menuBar()).size() > 35);
        QSet<const QWidget*> tried;
        for (const char* name : {"Odile Varga", "Marit Holloway"}) {
            rig.window.workspace()->selection.select(rig[name].id);
            tryAllKeys(rig.window, tried);
            for (QTabBar* tabs : rig.window.findChildren<QTabBar*>()) {
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    tryAllKeys(rig.window, tried);
                }
            }
        }
        QVERIFY(tried.size() > 100);
    }

    void keysWorkFromThePlayerView() {
        testing::Table table(Contents::Sample);
        table.play("{'do':'encounter','order':['Wick','Big Denny']}");
        table.close();
        testing::WindowRig rig(table.path());
        rig.press(QKeySequence("Ctrl+6"));
        const testing::PlayDialog view(*rig.window.workspace()->playerView);
        QTest::keySequence(view.widget(), QKeySequence("Ctrl+G"));
        QTRY_COMPARE(rig.document().stage().encounter.acting, rig["Wick"].id);
        QTRY_VERIFY(rig.window.isActiveWindow());
    }

    void theKeysOfADisabledCommandSayWhyAndEditNothing() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health'");
        table.close();
        testing::WindowRig rig(table.path());
        rig.hand.type("rosterSearch", "mar");
        QTest::keySequence(&rig.hand.get("rosterSearch"), QKeySequence("Ctrl+U"));
        QCOMPARE(rig.hand.text("rosterSearch"), "mar");
        QCOMPARE(rig.banner("refusal"), "Select someone in the turn order first.");
        rig.press(QKeySequence("Ctrl+Shift+K"));
        QCOMPARE(rig.banner("refusal"), "Mara cannot Feed: only vampires do.");
    }
};

SCARBOOK_TEST(ShortcutsTest)

} // namespace scarbook

#include "shortcuts_test.moc"
