#include "model/cast/numbers.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "widgets/rulebook/rulebook_window.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>

namespace scarbook {

class RulebookWindowTest : public QObject {
    Q_OBJECT

    struct Rig : testing::WindowRig {
        explicit Rig(testing::Table& table) : WindowRig(prepared(table)) {}

        static QString prepared(testing::Table& table) {
            table.add("'name':'Ines','rules':'harm','bloodPotency':2,'blood':3,'disciplines':['potence'],"
                      "'powers':['prowess','spark-of-rage']");
            table.close();
            return table.path();
        }
        testing::PlayDialog book() {
            press(QKeySequence("Ctrl+B"));
            return dialog("rulebookWindow");
        }
        const Rulebook& rulebook() const { return document().stage().rulebook; }
    };

    static QStringList namesIn(const testing::PlayDialog& dialog) {
        return testing::rowsOf(*dialog.get<QListWidget>("entries").model());
    }
    static QString pageOf(const testing::PlayDialog& dialog) {
        QStringList texts;
        for (const QLabel* label : dialog.get("entryPage").findChildren<QLabel*>())
            texts.append(label->text());
        return texts.join(u' ');
    }
    static void clickTab(const testing::PlayDialog& form, int index) {
        const auto& tabs = form.get<QTabBar>("tabs");
        testing::clickTab(tabs, index);
    }

private slots:
    void init() { testing::forgetUser(); }

    void entriesAreFoundAndRead() {
        testing::Table table;
        Rig rig(table);
        const auto book = rig.book();
        QCOMPARE(namesIn(book).size(), Rulebook().all().size());
        book.keys("PROWESS");
        QCOMPARE(book.text("entryName"), "Prowess");
        QCOMPARE(book.text("entryTerms"), "level 2 · Hunger Check · scene");
        QVERIFY(book.text("entryText").contains("2 × Blood"));
        QVERIFY(book.text("entryOwnText").contains("deal 6 Harm"));
        QVERIFY(!book.get("giveEntry").isEnabled());
        QVERIFY(!book.find("removeHomebrew"));

        book.type("search", "budge grip");
        QCOMPARE(book.text("entryName"), "Relentless Grasp");
        for (const char* part : {"7–9", "The storyteller picks 1:", "The struggle damages", "Applied fully"})
            QVERIFY2(pageOf(book).contains(part), part);
        book.click("giveEntry");
        QVERIFY(rig["Ines"].harm()->powers.contains("relentless-grasp"));

        book.type("search", "no such zzz");
        QVERIFY(book.find("entryNotice") && !book.find("copyHomebrew"));
        book.type("search", " ");
        book.choose("disciplineFilter", "Potence");
        QCOMPARE(namesIn(book).mid(0, 2), QStringList({"Potence", "Lethal Body"}));
        QTest::keyClick(&book.get("search"), Qt::Key_Down);
        QCOMPARE(book.text("entryName"), "Lethal Body");
        book.choose("kindFilter", "Perk");
        QCOMPARE(namesIn(book), QStringList{"Soaring Leap"});
        openRulebook(rig.document(), &rig.window, EntryKey{EntryKind::Power, "toughness"});
        QCOMPARE(book.text("entryName"), "Toughness");
    }

    void aHomebrewPowerIsMadeUsedAndUndone() {
        testing::Table table;
        Rig rig(table);
        const auto book = rig.book();
        book.click("newHomebrew");
        const auto form = rig.dialog("homebrewDialog");
        QVERIFY(!form.get("primary").isEnabled() && !form.find("fieldFault"));
        form.keys("<b>Iron</b> & %1");
        form.choose("discipline", "Fortitude");
        form.type("hunger", "1");
        form.type("armor", "BP +");
        QVERIFY(form.get("fieldFault").parentWidget()->isAncestorOf(&form.get("armor")));
        QVERIFY(!form.get("primary").isEnabled());
        form.keys(" 1");
        QCOMPARE(form.text("armorMeaning"), "3 for Ines");
        QCOMPARE(form.text("entryOwnText"), "For Ines: You have 3 more armor.");
        QCOMPARE(form.text("give"), "Give it to Ines");
        form.keys("\n");
        QVERIFY(!form.isOpen());
        QCOMPARE(book.text("entryName"), "<b>Iron</b> & %1");
        QCOMPARE(book.get<QLabel>("entryName").textFormat(), Qt::PlainText);
        QCOMPARE(book.text("entryPlace"), "Fortitude Power · homebrew");
        QTest::keyClick(book.widget(), Qt::Key_Escape);

        rig.press(QKeySequence("Ctrl+M"));
        rig.dialog("useChooser").keys("iron\n");
        rig.dialog("useDialog").click("primary");
        QCOMPARE(armorOf(rig["Ines"], noSetting()).total(), 3);
        QCOMPARE(rig["Ines"].harm()->hunger, 2);

        for (int step = 0; step < 3; ++step)
            rig.press(QKeySequence::Undo);
        QVERIFY(rig["Ines"].running.isEmpty());
        QCOMPARE(rig["Ines"].harm()->hunger, 1);
        QCOMPARE(rig["Ines"].harm()->powers, QStringList({"prowess", "spark-of-rage"}));
        QVERIFY(rig.rulebook().homebrew().isEmpty());
    }

    void theChooserSaysWhyNotAndConditionsHaveAShortcut() {
        testing::Table table;
        Rig rig(table);
        rig.press(QKeySequence("Ctrl+M"));
        const auto chooser = rig.dialog("useChooser");
        const QStringList names = namesIn(chooser);
        QCOMPARE(names.first(), "Prowess");
        const QWidget& list = chooser.get("entries");
        QCOMPARE(list.visibleRegion().boundingRect().height(), list.height());
        QVERIFY(names.contains("Stay Chill") && !names.contains("Toughness"));
        chooser.keys("spark of rage\n");
        QVERIFY(chooser.isOpen());
        QVERIFY(chooser.text("useNote").contains("Needs Blood Potency 3."));
        chooser.type("search", "dirty your\n");
        rig.dialog("attackDialog").click("cancel");
        rig.press(QKeySequence("Ctrl+Shift+C"));
        QVERIFY(rig.dialog("conditionDialog").isOpen());
    }

    void aCopyIsEditedAsJsonAndRemoved() {
        testing::Table table;
        Rig rig(table);
        const auto book = rig.book();
        book.keys("relentless grasp");
        book.click("copyHomebrew");
        const auto form = rig.dialog("homebrewDialog");
        QVERIFY(form.text("kept").contains("the results of its roll"));
        form.keys("Vise");
        form.click("give");
        form.click("primary");
        const EntryKey key{EntryKind::Power, "vise"};
        QCOMPARE(rig.rulebook().find(key)->use->outcomes.size(), 3U);
        QVERIFY(!rig["Ines"].harm()->powers.contains("vise"));

        book.click("editHomebrew");
        const auto again = rig.dialog("homebrewDialog");
        clickTab(again, 1);
        QVERIFY(again.get<QPlainTextEdit>("json").toPlainText().contains("\"7-9\""));
        again.type("json", R"({"kind":"power","id":"vise","name":"Clamp","levle":3})");
        QVERIFY(again.text("fault").contains("levle"));
        clickTab(again, 0);
        QVERIFY(again.find("json") && !again.get("primary").isEnabled());
        again.type("json", R"({"kind":"power","id":"vise","name":"Clamp","level":3})");
        clickTab(again, 0);
        QCOMPARE(again.text("level"), "3");
        again.click("primary");
        QCOMPARE(rig.rulebook().find(key)->name, "Clamp");

        book.click("onlyHomebrew");
        QCOMPARE(namesIn(book), QStringList{"Clamp"});
        book.click("removeHomebrew");
        QVERIFY(!rig.rulebook().find(key) && namesIn(book).isEmpty());
        book.click("undo");
        QCOMPARE(namesIn(book), QStringList{"Clamp"});
    }
};

SCARBOOK_TEST(RulebookWindowTest)

} // namespace scarbook

#include "rulebook_window_test.moc"
