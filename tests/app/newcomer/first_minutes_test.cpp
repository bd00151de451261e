#include "tests/app/growth/path_rig.h"
#include "tests/support/registry.h"
#include "widgets/controls/card.h"
#include "widgets/controls/text_area.h"
#include "widgets/sheet/sheet_view.h"

#include <QMenuBar>
#include <QScrollBar>
#include <QTabBar>

namespace scarbook {

/// What a new player or storyteller meets after a fresh install.
class FirstMinutesTest : public QObject {
    Q_OBJECT

    static void openTab(const testing::WindowRig& rig, int index) {
        const auto& tabs = rig.hand.get<QTabBar>("sheetTabs");
        testing::clickTab(tabs, index);
    }

    /// The headings of the cards that are taller than what they hold.
    static QStringList stretchedCards(const testing::PlayDialog& dialog) {
        QCoreApplication::processEvents();
        QStringList stretched;
        for (const Card* card : dialog.widget()->findChildren<Card*>()) {
            const int needed =
                card->hasHeightForWidth() ? card->heightForWidth(card->width()) : card->sizeHint().height();
            if (card->isVisible() && card->height() > needed)
                stretched.append(card->accessibleName());
        }
        return stretched;
    }

private slots:
    void init() { testing::forgetUser(); }

    void theSampleShowsAPlaybookTheCoterieAndItsClocks() {
        testing::WindowRig rig;
        QCOMPARE(rig.hand.text("name"), "Odile Varga");
        rig.turnTo("Sabine Okoro");
        rig.press(QKeySequence("Ctrl+Shift+X"));
        rig.dialog("spendXpDialog").click("primary");
        QVERIFY(rig.hand.text("pendingGrowth").startsWith("After the next slumber"));
        rig.hand.click("coterieTool");
        QCOMPARE(rig.hand.text("coterieTitle"), "The Night Gulls");
        QCOMPARE(rig.document().stage().clocks.size(), 1);
    }

    void everyWayToAddInTheSampleOffersAChronicleOfOnesOwn_data() {
        QTest::addColumn<char>("menu");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("dialog");
        QTest::newRow("new") << 'a' << "addCharacter"
                             << "addDialog";
        QTest::newRow("step by step") << 'a' << "makeVampire"
                                      << "creationDialog";
        QTest::newRow("surprise") << 'a' << "surpriseNpc"
                                  << "";
        QTest::newRow("import") << 'C' << "import"
                                << "QFileDialog";
    }
    void everyWayToAddInTheSampleOffersAChronicleOfOnesOwn() {
        QFETCH(char, menu);
        QFETCH(QString, command);
        QFETCH(QString, dialog);
        const QTemporaryDir folder;
        testing::WindowRig rig;
        rig.menu(menu, {command});
        rig.dialog("question").click("startOwn");
        QTest::qWait(0);
        rig.chooseFile(folder.filePath("mine"));
        QTRY_COMPARE(rig.document().title(), "mine");
        QCOMPARE(rig.document().cast().size(), dialog.isEmpty() ? 1 : 0);
        QVERIFY(dialog.isEmpty() || rig.dialog(dialog).isOpen());
    }

    void theOfferStandsUntilTheSampleIsChosen() {
        testing::WindowRig rig;
        const int before = rig.document().cast().size();
        rig.menu('a', {"surpriseNpc"});
        testing::pressKey(*rig.dialog("question").widget(), Qt::Key_Escape);
        QCOMPARE(rig.document().cast().size(), before);
        rig.menu('a', {"surpriseNpc"});
        rig.dialog("question").click("addToSample");
        QTRY_COMPARE(rig.document().cast().size(), before + 1);
        rig.press(QKeySequence::New);
        QVERIFY(rig.dialog("addDialog").isOpen());
    }

    void anEmptyChronicleTellsNobodyToClickABox() {
        testing::Table table;
        const testing::WindowRig rig(testing::handedOver(table));
        QCOMPARE(rig.window.findChild<Label*>("lastAction")->text(), "");
    }

    void newNpcsOpenAtTheirNameAndASpacePressesNothing() {
        testing::Table table;
        table.add("'name':'Mina','rules':'harm','playerCharacter':true");
        testing::WindowRig rig(testing::handedOver(table));
        openTab(rig, 0);
        rig.hand.get("advanced hunt").setFocus();
        QScrollBar& scroll = *rig.window.workspace()->sheet->verticalScrollBar();
        QTRY_VERIFY(scroll.maximum() > 0);
        scroll.setValue(scroll.maximum());
        rig.press(QKeySequence::New);
        testing::pressKey(*rig.dialog("addDialog").widget(), Qt::Key_T, Qt::AltModifier);
        rig.dialog("addDialog").keys("3\n");
        QCOMPARE(rig.hand.text("name"), "Thug 1");
        QCOMPARE(scroll.value(), 0);
        const qint64 added = rig.document().newestEntry();
        testing::pressKey(rig.window, Qt::Key_Space);
        QCOMPARE(rig.window.focusWidget(), rig.window.workspace()->sheet);
        QCOMPARE(rig.document().newestEntry(), added);
    }

    void theKeyboardStaysOnTheTrackAsTheTurnPassesToTheOtherSystem() {
        testing::Table table;
        table.add("'name':'Mina','rules':'harm'");
        table.add("'name':'Thug','rules':'health'");
        table.play("{'do':'encounter','order':['Thug','Mina']}");
        testing::WindowRig rig(testing::handedOver(table));
        rig.press(QKeySequence("Ctrl+1"));
        rig.press(QKeySequence("Ctrl+G"));
        testing::pressKey(rig.window, Qt::Key_Space);
        QCOMPARE(rig["Thug"].body().marks.slash, 1);
    }

    void aMoveThatIsAdvancedWithoutATwelveHasItsBox() {
        testing::WindowRig rig;
        openTab(rig, 0);
        QWidget& box = rig.hand.get("advanced blush-of-life");
        box.setFocus();
        testing::pressKey(rig.window, Qt::Key_Space);
        QCOMPARE(rig["Odile Varga"].harm()->advancedMoves, QStringList{"blush-of-life"});
    }

    void everyMenuFitsOnALaptopsScreen() {
        const testing::WindowRig rig;
        constexpr int roomUnderTheMenuBar = 768 - 100;
        for (const QAction* title : rig.window.menuBar()->actions())
            QVERIFY2(title->menu()->sizeHint().height() < roomUnderTheMenuBar, qPrintable(title->text()));
    }

    void goingToRequestsSaysWhenThereAreNone() {
        testing::WindowRig rig;
        rig.press(QKeySequence("Ctrl+9"));
        QCOMPARE(rig.banner("refusal"), "No request from a player’s phone is waiting.");
    }

    void cardsAreNoTallerThanWhatTheyHold() {
        testing::WindowRig rig;
        rig.press(QKeySequence("Ctrl+/"));
        QCOMPARE(stretchedCards(rig.dialog("shortcutsDialog")), QStringList());
        testing::pressKey(*rig.dialog("shortcutsDialog").widget(), Qt::Key_Escape);
        rig.press(QKeySequence("Ctrl+Shift+E"));
        QVERIFY(!stretchedCards(rig.dialog("eveningDialog")).contains("Sabine Okoro"));
    }

    void theGuidedPathIsEvenlySetOut() {
        testing::Table table;
        testing::WindowRig rig(testing::handedOver(table));
        rig.press(QKeySequence("Ctrl+Shift+B"));
        const auto path = rig.dialog("creationDialog");
        path.click("step-ties");
        QVERIFY(!stretchedCards(path).contains("Debts"));

        QList<QRect> names;
        for (const Label* label : path.get("growingSheet").findChildren<Label*>())
            if (std::ranges::any_of(allOf<Stat>(), [&](Stat stat) { return label->text() == labelOf(stat); }))
                names.append(label->geometry());
        QCOMPARE(names.size(), 5);
        for (qsizetype index = 1; index < names.size(); ++index)
            QVERIFY(names[index].left() - names[index - 1].right() > 8);

        path.click("step-name");
        const QImage notes = path.widget()->findChild<TextArea*>()->grab().toImage();
        QVERIFY2(notes.pixel(0, 0) != notes.pixel(notes.width() / 2, 0), "its corners are round");
    }

    void aLabelStandsBesideItsField() {
        testing::WindowRig rig;
        rig.press(QKeySequence("Ctrl+D"));
        const QWidget& thrower = rig.dialog("damageDialog").get("thrower");
        const auto* label = thrower.parentWidget()->findChild<Label*>();
        QCOMPARE(label->width(), label->sizeHint().width());
    }
};
SCARBOOK_TEST(FirstMinutesTest)

} // namespace scarbook

#include "first_minutes_test.moc"
