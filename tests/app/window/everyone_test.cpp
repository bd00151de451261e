#include "app/window/preferences.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/registry.h"
#include "widgets/exchange/exchange_dialogs.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace scarbook {
namespace {

constexpr QSize smallScreen(1280, 720);

/// What is wrong with a window for a screen reader or on a small screen.
QStringList faultsOf(QWidget* window) {
    // Each layout that changes asks the one around it, in the next pass.
    for (int pass = 0; pass < 5; ++pass)
        QCoreApplication::processEvents();
    QStringList faults;
    const auto fault = [&](const QWidget* widget, const char* what) {
        faults.append(fill("%1: %2 “%3” %4", window->objectName(), widget->metaObject()->className(),
                           widget->objectName(), what));
    };
    if (window->width() > smallScreen.width() || window->height() > smallScreen.height())
        fault(window, "is larger than the screen");
    for (QWidget* control : window->findChildren<QWidget*>()) {
        if (!control->isVisible() || control->window() != window)
            continue;
        // Qt parks the tab bar of hidden panels outside the window.
        if (const auto* tabs = qobject_cast<QTabBar*>(control); tabs && tabs->count() == 0)
            continue;
        const auto* area = qobject_cast<QScrollArea*>(control);
        if (area && area->horizontalScrollBar()->maximum() > 0)
            fault(control, "scrolls sideways");
        const auto* button = qobject_cast<QAbstractButton*>(control);
        const bool elides = dynamic_cast<TextButton*>(control) != nullptr;
        if (button && !elides && button->icon().isNull() &&
            button->width() < button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width())
            fault(control, "is clipped");
        if (!(control->focusPolicy() & Qt::TabFocus) || control->focusProxy())
            continue;
        if (control->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            fault(control, "has no name");
        if (control->size().isEmpty())
            fault(control, "has no room");
    }
    return faults;
}

} // namespace

/// The whole window and every dialog that it opens, for those who need large text or a screen reader.
class EveryoneTest : public QObject {
    Q_OBJECT
private slots:
    void init() { testing::forgetUser(); }
    void cleanup() { applyTheme(Theme::Dark); }

    void everyControlHasANameAndFitsASmallScreenAtLargeText() {
        preferences::chooseTheme(Theme::Dark, 150);
        preferences::rememberAddingToSample();
        testing::WindowRig rig;
        rig.window.resize(smallScreen - QSize(0, 40));
        rig.window.docks().resetLayout();
        QStringList faults;
        QSet<QString> seen;
        const auto inspectDialogs = [&] {
            QTest::qWait(0);
            for (QDialog* dialog : rig.window.findChildren<QDialog*>()) {
                if (dialog->isVisible() && !qobject_cast<QFileDialog*>(dialog)) {
                    faults += faultsOf(dialog);
                    seen.insert(dialog->objectName());
                }
                dialog->reject();
            }
        };
        const auto open = [&](std::initializer_list<const char*> buttons) {
            for (const char* name : buttons) {
                if (rig.hand.find(name))
                    rig.hand.click(name);
                inspectDialogs();
            }
        };

        for (const Character& character : Cast(rig.document().cast())) {
            rig.window.workspace()->selection.select(character.id);
            open({"mend", "feed", "hungerCheck", "vitae", "quick mending-touch", "revive", "unstake", "witsRoll"});
            auto* tabs = qobject_cast<QTabBar*>(rig.hand.find("sheetTabs"));
            for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
                if (tabs)
                    tabs->setCurrentIndex(tab);
                faults += faultsOf(&rig.window);
                open({"addTrait", "weapon0", "addEntry"});
            }
        }
        const QStringList leaving{"quit", "openSample", "paste", "zoomIn", "zoomOut", "zoomReset", "resetLayout"};
        for (const QAction* title : rig.window.menuBar()->actions()) {
            for (QAction* action : title->menu()->actions()) {
                if (!action->menu() && !leaving.contains(action->objectName()))
                    action->trigger();
                inspectDialogs();
                faults += faultsOf(&rig.window);
            }
        }
        rig.window.addCharacter();
        inspectDialogs();
        importFile(rig.document(), testing::dataFile("rosters/clean.csv"), &rig.window);
        inspectDialogs();

        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        for (const char* name : {"attackDialog", "addDialog", "printDialog", "importDialog", "exportDialog",
                                 "manualWindow", "aboutDialog", "restoreDialog", "shortcutsDialog", "traitDialog",
                                 "weaponDialog", "noteDialog", "useDialog", "entryPicker"})
            QVERIFY2(seen.contains(name), name);
    }

    void noTwoCommandsShareAShortcutOrAMenuLetter() {
        const testing::WindowRig rig;
        QStringList keys;
        QStringList twice;
        const auto claim = [&](const QString& key) { (keys.contains(key) ? twice : keys).append(key); };
        for (const QAction* title : rig.window.menuBar()->actions()) {
            claim(QKeySequence::mnemonic(title->text()).toString());
            for (const QAction* action : title->menu()->actions()) {
                for (const QKeySequence& shortcut : action->shortcuts())
                    if (action->shortcutContext() == Qt::WindowShortcut)
                        claim(shortcut.toString());
                if (const QKeySequence letter = QKeySequence::mnemonic(action->text()); !letter.isEmpty())
                    claim(title->iconText() + ' ' + letter.toString());
            }
        }
        QVERIFY2(twice.isEmpty(), qPrintable(twice.join(", ")));
    }

    void theThemeAndTheTextSizeAreRemembered() {
        testing::WindowRig rig;
        const int before = rig.hand.get("track").height();
        rig.press(QKeySequence("Ctrl+="));
        rig.press(QKeySequence("Ctrl+="));
        QVERIFY(rig.hand.get("track").height() > before);
        rig.menu('V', {"Theme", "Light"});
        applyTheme(Theme::Dark);
        preferences::applySavedTheme();
        QCOMPARE(currentTheme(), Theme::Light);
        QCOMPARE(textZoom(), 120);
    }
};

SCARBOOK_TEST(EveryoneTest)

} // namespace scarbook

#include "everyone_test.moc"
