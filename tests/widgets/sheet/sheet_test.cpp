#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/widgets/sheet/sheet_rig.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/portrait/portrait_button.h"
#include "widgets/sheet/prose_edit.h"
#include "widgets/track/track_widget.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>

namespace scarbook {

using testing::SheetRig;

class SheetTest : public QObject {
    Q_OBJECT
private slots:
    void theTrackIsMarkedByHandAndSaysWhatHeals() {
        SheetRig rig;
        QCOMPARE(rig.hand.text("standing"), "4 of 9 left  ·  Active");
        QCOMPARE(rig.hand.text("superficialOutlook"), "3 Superficial: 2 Mends, or Feed and slumber");
        QCOMPARE(rig.hand.text("aggravatedOutlook"), "2 Aggravated: 1 slumber at Hunger 2 or less");
        rig.clickBox(8);
        QCOMPARE(rig.shown().status(), Status::Torpor);
        QVERIFY(rig.hand.find("revive"));
        QVERIFY(!rig.hand.get("mend").isEnabled());
        QVERIFY(rig.hand.get("mend").toolTip().contains("Ines is in Torpor"));
        rig.clickBox(8, Qt::RightButton);
        rig.clickBox(3);
        QCOMPARE(rig.shown().body().marks, (Marks{.slash = 5, .fill = 3}));
        QVERIFY(!rig.hand.find("revive"));
    }

    void loweringAndRestoringTheMaximumKeepsEveryMark() {
        SheetRig rig;
        rig.openTab("Nature");
        rig.hand.type("hp", "3");
        QCOMPARE(rig.hand.get<TrackWidget>("track").track().overflow(), 2);
        rig.hand.type("hp", "0");
        QCOMPARE(rig.shown().track(), (Track{Rules::Harm, 9, {.slash = 3, .fill = 2}}));
        QCOMPARE(rig.document().next(Direction::Undo), "Mara joins the chronicle");
    }

    void aStatsValueEditsAndItsNameRolls() {
        SheetRig rig;
        rig.hand.click("shadow");
        testing::chooseFromMenu({"−2"});
        QCOMPARE(rig.shown().harm()->shadow, -2);
        rig.hand.click("shadowRoll");
        rig.dialog("rollDialog").keys("6 5\n");
        QCOMPARE(rig.document().next(Direction::Undo), "Ines rolls 9 on Shadow");
    }

    void twoNamesRollAPoolAndOwnTraitsJoinIn() {
        SheetRig rig;
        rig.selection.select(rig.mara);
        rig.clickDot("dots Charisma", 3);
        rig.hand.click("trait Charisma");
        rig.hand.click("meleeRoll");
        rig.dialog("rollDialog").keys("10 6 5 2 1\n");
        QCOMPARE(rig.document().journal()->first().steps.first(),
                 "Roll (Charisma 3 + Melee 2): 10 6 5 2 1 for 3 successes.");
    }

    void twoTraitsOfOneNameRollTheirOwnDots() {
        SheetRig rig;
        rig.play("{'do':'edit','who':'Mara','set':{'traits':[{'section':'SKILLS','name':'Occult','dots':1},"
                 "{'section':'Merits','name':'Haven','dots':2},{'section':'merits','name':'Occult','dots':3}]}}");
        rig.selection.select(rig.mara);
        QCOMPARE(rig.shown().sections(), (QStringList{"SKILLS", "Merits"}));
        const auto names = rig.view.findChildren<QWidget*>("trait Occult");
        QCOMPARE(names.size(), 2);
        QWidget* haven = rig.hand.find("trait Haven");
        QWidget* merit = names[names[1]->parentWidget()->parentWidget() == haven->parentWidget()->parentWidget()];
        testing::clickAt(*merit, merit->rect().center());
        rig.hand.click("meleeRoll");
        rig.dialog("rollDialog").keys("10 6 5 2 1\n");
        QCOMPARE(rig.document().journal()->first().steps.first(),
                 "Roll (Occult 3 + Melee 2): 10 6 5 2 1 for 3 successes.");
    }

    void theLockGuardsTraitsButNotPlay() {
        SheetRig rig;
        rig.hand.click("locked");
        QCOMPARE(rig.hand.text("locked"), "Traits locked");
        rig.clickDot("bloodPotency", 5);
        rig.openTab("Nature");
        rig.hand.click("playbook");
        QVERIFY(!rig.hand.find("entryPicker"));
        rig.hand.type("name", "X\n");
        rig.clickDot("hunger", 4);
        rig.clickBox(5);
        QCOMPARE(rig.shown().name, "Ines");
        QCOMPARE(rig.shown().harm()->hunger, 4);
        QCOMPARE(rig.shown().track(), (Track{Rules::Harm, 9, {.slash = 4, .fill = 2}}));
    }

    void theWheelScrollsThePageAndChangesNothing() {
        SheetRig rig;
        rig.openTab("Nature");
        rig.view.resize(760, 300);
        rig.view.focusTrack();
        const Chronicle before = rig.chronicle();
        for (const char* name : {"humanity", "sheetTabs", "hp", "kind", "clan"}) {
            QWidget& control = rig.hand.get(name);
            rig.view.ensureWidgetVisible(&control);
            const int scrolled = rig.view.verticalScrollBar()->value();
            const QPoint at = control.mapToGlobal(control.rect().center());
            QWheelEvent wheel(rig.view.mapFromGlobal(at), at, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel);
            qApp->notify(rig.view.windowHandle(), &wheel);
            QVERIFY2(rig.view.verticalScrollBar()->value() < scrolled, name);
        }
        rig.document().endTyping();
        QVERIFY(rig.chronicle() == before);
    }

    void typingIsSavedAsItGoesAndIsOneStep() {
        SheetRig rig;
        rig.openTab("Notes");
        rig.hand.type("notes", "Owes ");
        QTRY_COMPARE(rig.shown().notes, "Owes ");
        rig.hand.keys("Oskar");
        rig.selection.select(rig.mara);
        QCOMPARE(rig["Ines"].notes, "Owes Oskar");
        QCOMPARE(rig.hand.get<QPlainTextEdit>("notes").toPlainText(), "");
        QVERIFY(rig.document().undo());
        QCOMPARE(rig.selection.current(), rig.ines);
        QCOMPARE(rig.hand.get<QPlainTextEdit>("notes").toPlainText(), "");
    }

    void aNameInUseIsRefusedAndTheOldOneComesBack() {
        SheetRig rig;
        const QSignalSpy refusals(&rig.document(), &Document::refused);
        rig.hand.type("name", "Mara Two\n");
        QCOMPARE(rig.shown().name, "Mara Two");
        QCOMPARE(refusals.size(), 0);
        rig.hand.type("name", "mara\n");
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(rig.hand.text("name"), "Mara Two");
    }

    void aFailedWriteChangesNothingOnScreen() {
        SheetRig rig;
        testing::writeFile(rig.path(), "a shopping list");
        rig.clickBox(7);
        rig.clickDot("hunger", 5);
        QCOMPARE(rig.hand.get<TrackWidget>("track").track().marks, (Marks{.slash = 3, .fill = 2}));
        QCOMPARE(rig.hand.get<DotsWidget>("hunger").value(), 2);
    }

    void aPlaybookSetsPerksButNeverTheKindAndAGhoulNamesItsPatron() {
        SheetRig rig;
        rig.openTab("Nature");
        rig.hand.type("clan", "Brujah\n");
        rig.openTab("Gear");
        QCOMPARE(rig.hand.text("unarmedRating"), "3-Harm");
        rig.openTab("Nature");
        rig.add("'name':'Tobias','rules':'harm'");
        rig.hand.type("clan", "Ghoul\n");
        QCOMPARE(rig.shown().harm()->kind, Kind::Kindred);
        QVERIFY(!rig.hand.find("patron"));
        rig.hand.choose("kind", "Ghoul");
        QVERIFY(rig.hand.find("vitae") && !rig.hand.find("feed") && !rig.hand.find("bloodPotency"));
        rig.hand.type("patron", "ine\n");
        QCOMPARE(rig.shown().harm()->patron, rig.ines);

        rig.hand.type("clan", "Brujah\n");
        QCOMPARE(rig.shown().clan, "Brujah");
        auto& clan = rig.hand.get<QComboBox>("clan");
        clan.showPopup();
        QTest::keyClick(clan.view(), Qt::Key_Down);
        QTest::keyClick(clan.view(), Qt::Key_Return);
        QTRY_COMPARE(rig.shown().clan, "Devorari");
        QCOMPARE(rig.shown().harm()->kind, Kind::Ghoul);
        QCOMPARE(rig.shown().harm()->patron, rig.ines);

        rig.play("{'do':'edit','who':'Tobias','set':{'clan':'Brujah'}}");
        QCOMPARE(rig.shown().harm()->kind, Kind::Kindred);
    }

    void notesGrowWithTheirText() {
        SheetRig rig;
        rig.openTab("Notes");
        const int empty = rig.hand.get("notes").height();
        QVERIFY(rig.document().edit({rig.ines}, {{Field::Notes, QString("blood and wine ").repeated(100)}}));
        rig.view.ensureWidgetVisible(&rig.hand.get("notes"));
        QTRY_VERIFY(rig.hand.get("notes").height() > 2 * empty);
    }

    void someoneElsesActionLeavesHalfTypedTextAlone() {
        SheetRig rig;
        rig.hand.type("name", "Ines Val");
        testing::submit(rig.document(), {rig.ines}, Edit{{rig.ines}, {{Field::Hunger, 4}}});
        QTRY_COMPARE(rig.hand.get<DotsWidget>("hunger").value(), 4);
        QCOMPARE(rig.shown().name, "Ines");
        rig.hand.keys("drac\n");
        QCOMPARE(rig.shown().name, "Ines Valdrac");
    }

    void aParagraphTooLongToTypeInQuicklyIsNamedAndCanBeSplit_data() {
        QTest::addColumn<QString>("word");
        QTest::newRow("words") << "blood ";
        QTest::newRow("no spaces") << "x🦇";
    }
    void aParagraphTooLongToTypeInQuicklyIsNamedAndCanBeSplit() {
        QFETCH(QString, word);
        SheetRig rig;
        rig.openTab("Notes");
        const QString fits(ProseEdit::longestQuickParagraph, 'x');
        QVERIFY(rig.document().edit({rig.ines}, {{Field::Notes, fits + '\n' + fits}}));
        QVERIFY(!rig.hand.find("splitParagraph"));
        const QString notes = fits + '\n' + word.repeated(8000) + "end";
        QVERIFY(rig.document().edit({rig.ines}, {{Field::Notes, notes}}));
        rig.hand.click("splitParagraph");
        QVERIFY(!rig.hand.find("splitParagraph"));
        const QString split = rig.shown().notes;
        QVERIFY(split.startsWith(fits + '\n') && split.isValidUtf16());
        QCOMPARE(split.mid(fits.size() + 1).replace('\n', word.endsWith(' ') ? " " : ""), notes.mid(fits.size() + 1));
        QVERIFY(rig.document().undo());
        QCOMPARE(rig.shown().notes, notes);
    }

    void ownTraitsAreAddedEditedAndRemoved() {
        SheetRig rig;
        rig.openTab("Nature");
        rig.hand.click("addTrait");
        const auto adding = rig.dialog("traitDialog");
        adding.keys("\n");
        QCOMPARE(adding.text("refusal"), "A trait’s name cannot be empty.");
        adding.keys("<b>Vlad</b> & Co\t3");
        adding.type("section", "Debts");
        adding.type("note", "A life");
        adding.click("primary");
        QCOMPARE(rig.shown().traits, (QList<Trait>{{"Debts", "<b>Vlad</b> & Co", 3, "A life"}}));
        QCOMPARE(rig.hand.text("trait <b>Vlad</b> & Co"), "<b>Vlad</b> && Co");
        rig.hand.click("trait <b>Vlad</b> & Co");
        rig.dialog("traitDialog").click("remove");
        QVERIFY(rig.shown().traits.isEmpty());
    }

    void weaponsAndArmorComeFromTheBooks() {
        SheetRig rig;
        rig.selection.select(rig.mara);
        rig.hand.click("addWeapon");
        testing::chooseFromMenu({"Two-handed blade\t+3"});
        rig.dialog("weaponDialog").keys("Claymore\n");
        QCOMPARE(rig.shown().weapons, (QList<Weapon>{{"Claymore", 3, Source::Blade, Skill::Melee, true}}));
        rig.hand.click("pickArmor");
        testing::chooseFromMenu({"Plate\t4"});
        QCOMPARE(rig.hand.text("defense"), "Defense: 4 dice");
        QVERIFY(rig.hand.get("defense").toolTip().contains("Dexterity 2 + Athletics 0 + half armor 2 = 4"));
        rig.hand.click("armorWorn");
        QCOMPARE(rig.hand.text("defense"), "Defense: 2 dice");
    }

    void loweringMaximumWillpowerTakesThePointsAboveIt() {
        SheetRig rig;
        rig.selection.select(rig.mara);
        rig.hand.type("maxWillpower", "2\n");
        QCOMPARE(rig.shown().health()->willpower, 2);
        QCOMPARE(rig.hand.get<DotsWidget>("willpower").range().max, 2);
    }

    void aPortraitIsChosenDroppedOrPastedAndStoredSmall() {
        SheetRig rig;
        const auto stored = [&] { return QImage::fromData(rig.document().portrait(rig.shown().portrait)).size(); };
        QImage picture(2000, 1000, QImage::Format_RGB32);
        picture.fill(Qt::darkRed);
        QVERIFY(picture.save(rig.file("face.png")));
        rig.hand.click("portrait");
        testing::chooseFromMenu({"Choose a Picture…"});
        rig.dialog("QFileDialog").type("fileNameEdit", rig.file("face.png") + '\n');
        QTRY_COMPARE(stored(), QSize(512, 256));

        QApplication::clipboard()->setImage(picture.copy(0, 0, 100, 200));
        rig.hand.click("portrait");
        testing::chooseFromMenu({"Paste"});
        QCOMPARE(stored(), QSize(100, 200));

        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(rig.file("face.png"))});
        testing::dropOn(rig.hand.get("portrait"), {5, 5}, file);
        QCOMPARE(stored(), QSize(512, 256));

        rig.hand.click("portrait");
        testing::chooseFromMenu({"Remove"});
        QVERIFY(rig.shown().portrait.isEmpty());
    }

    void tabGoesDownTheSheetEvenThroughRowsMadeLater() {
        SheetRig rig;
        rig.play("{'do':'edit','who':'Ines','set':{'weapons':[{'name':'Axe','source':'blade'}]}}");
        rig.hand.get("sheetTabs").setFocus();
        rig.hand.keys("\t");
        QCOMPARE(rig.view.focusWidget()->objectName(), "weapon0");
    }
};

SCARBOOK_TEST(SheetTest)

} // namespace scarbook

#include "sheet_test.moc"
