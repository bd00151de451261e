#include "model/cast/usual_traits.h"
#include "tests/support/registry.h"
#include "tests/widgets/sheet/sheet_rig.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTimer>

namespace scarbook {

class SheetTraitsTest : public QObject {
    Q_OBJECT

    static QString nameButtonOf(const UsualTrait& usual) {
        return usual.field ? fill("%1Roll", usual.key) : "trait " + usual.label();
    }
    static qsizetype usualOnShow(const testing::SheetRig& rig) {
        return std::ranges::count_if(usualTraits(),
                                     [&](const UsualTrait& usual) { return rig.hand.find(nameButtonOf(usual)); });
    }
    template <typename Item>
    static QString namesIn(const QList<Item>& items) {
        QString names;
        for (const Item& item : items)
            names += item.name;
        return names;
    }
    /// Drags the grip beside one control to the height of another.
    static void dragRow(const testing::SheetRig& rig, const QString& from, const QString& to) {
        QWindow* window = rig.view.windowHandle();
        const auto centreOf = [&](const QWidget* widget) { return widget->mapTo(&rig.view, widget->rect().center()); };
        const QPoint start = centreOf(rig.hand.get(from).parentWidget()->findChild<QWidget*>("grip"));
        const QPoint end(start.x(), centreOf(&rig.hand.get(to)).y());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    }
    static void addDotTo(const QWidget& name) {
        // Qt runs this menu in a loop of its own, inside the click.
        QTimer watch;
        watch.callOnTimeout([&watch] {
            if (!QApplication::activePopupWidget())
                return;
            watch.stop();
            testing::chooseFromMenu({"One More Dot"});
        });
        watch.start();
        testing::clickAt(name, name.rect().center(), Qt::RightButton);
    }

private slots:
    void anNpcShowsFewSkillsAndAPlayerAll() {
        testing::SheetRig rig;
        rig.selection.select(rig.mara);
        const QList<Trait> written = rig.shown().traits;
        QCOMPARE(usualOnShow(rig), 9 + 5);
        rig.hand.click("allSkills");
        QCOMPARE(usualOnShow(rig), 9 + 27);
        QVERIFY(rig.shown().traits == written);
        rig.clickDot("dots Stealth", 3);
        rig.hand.click("allSkills");
        QCOMPARE(usualOnShow(rig), 9 + 6);
        QVERIFY(rig.shown().traits == written + QList<Trait>({{"Skills", "Stealth", 3}}));
        rig.play("{'do':'edit','who':'Mara','set':{'playerCharacter':true}}");
        QCOMPARE(usualOnShow(rig), 9 + 27);
    }

    void anyTwoRollTogetherAndSoDoesWillpower() {
        testing::SheetRig rig;
        rig.selection.select(rig.mara);
        rig.hand.click("allSkills");
        rig.hand.click("trait Resolve");
        rig.hand.click("trait Occult");
        rig.dialog("rollDialog").keys("6 1\n");
        QCOMPARE(rig.document().journal()->first().steps.first(), "Roll (Resolve 2 + Occult 0): 6 1 for 1 success.");

        testing::showActive(rig.view);
        rig.hand.click("willpowerRoll");
        rig.hand.click("willpowerRoll");
        const testing::PlayDialog dialog = rig.dialog("rollDialog");
        dialog.keys("6 6 1");
        dialog.type("label", "Resist 2 voices\n");
        QCOMPARE(rig.document().next(Direction::Undo), "Mara rolls 2 successes (Resist 2 voices)");
        QCOMPARE(rig.shown().health()->willpower, 3);
    }

    void theArrowsGoFromNameToNameAndChangeNothing() {
        testing::SheetRig rig;
        rig.selection.select(rig.mara);
        const Character before = rig.shown();
        rig.hand.get("strengthRoll").setFocus();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Down})
            testing::pressKey(rig.view, key);
        QVERIFY(rig.hand.get("staminaRoll").hasFocus());
        testing::pressKey(rig.view, Qt::Key_Right);
        QVERIFY(rig.hand.get("trait Composure").hasFocus());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down})
            testing::pressKey(rig.view, key);
        QVERIFY(rig.hand.get("athleticsRoll").hasFocus());
        QVERIFY(rig.shown() == before);
    }

    void aRatingGoesPastFiveDots() {
        testing::SheetRig rig;
        rig.selection.select(rig.mara);
        rig.hand.get("strength").setFocus();
        rig.hand.keys("7");
        QCOMPARE(rig.shown().health()->strength, 7);
        addDotTo(rig.hand.get("strengthRoll"));
        QCOMPARE(rig.shown().health()->strength, 8);
        QCOMPARE(rig.hand.get("strength").width(), rig.hand.get("stamina").width());
        rig.clickDot("strength", 6);
        QCOMPARE(rig.shown().health()->strength, 6);
        rig.play("{'do':'edit','who':'Mara','set':{'traits':[{'section':'Merits','name':'Fame','dots':5}]}}");
        addDotTo(rig.hand.get("trait Fame"));
        QCOMPARE(rig.shown().traits.first().dots, 6);
    }

    void aNoteIsAParagraph() {
        testing::SheetRig rig;
        rig.selection.select(rig.mara);
        rig.hand.get("trait Charisma").setFocus();
        testing::pressKey(rig.view, Qt::Key_F2, Qt::ShiftModifier);
        const testing::PlayDialog dialog = rig.dialog("traitDialog");
        dialog.keys("Warm.\nNever to the police.");
        testing::pressKey(*dialog.widget(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(rig.shown().traits.first().note, "Warm.\nNever to the police.");
        QCOMPARE(rig.hand.text("traitNote"), "Warm.\nNever to the police.");
    }

    void traitsMoveWithinTheirSection() {
        testing::SheetRig rig;
        rig.play("{'do':'edit','who':'Mara','set':{'traits':[{'section':'Merits','name':'A'},"
                 "{'section':'Flaws','name':'x'},{'section':'Merits','name':'B'},{'section':'Merits','name':'C'}]}}");
        rig.selection.select(rig.mara);
        rig.hand.get("dots A").setFocus();
        for (int presses = 0; presses < 3; ++presses)
            testing::pressKey(rig.view, Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(namesIn(rig.shown().traits), "BxCA");
        QVERIFY(rig.hand.get("trait A").hasFocus());
        dragRow(rig, "trait A", "trait B");
        QCOMPARE(namesIn(rig.shown().traits), "AxBC");
        rig.hand.click("locked");
        rig.hand.get("trait A").setFocus();
        testing::pressKey(rig.view, Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(namesIn(rig.shown().traits), "AxBC");
    }

    void weaponsMoveToo() {
        testing::SheetRig rig;
        rig.play("{'do':'edit','who':'Ines','set':{'weapons':[{'name':'A','source':'blade'},"
                 "{'name':'B','source':'blade'},{'name':'C','source':'blade'}]}}");
        rig.openTab("Gear");
        dragRow(rig, "weapon0", "weapon2");
        QCOMPARE(namesIn(rig.shown().weapons), "BCA");
        testing::pressKey(rig.view, Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(namesIn(rig.shown().weapons), "BAC");
    }
};
SCARBOOK_TEST(SheetTraitsTest)

} // namespace scarbook

#include "sheet_traits_test.moc"
