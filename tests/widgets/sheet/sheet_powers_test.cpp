#include "model/play/at_a_glance.h"
#include "tests/support/registry.h"
#include "tests/widgets/sheet/sheet_rig.h"
#include "widgets/sheet/line_counter.h"
#include "widgets/sheet/sheet_binding.h"
#include "widgets/theme/fonts.h"

#include <QLineEdit>
#include <QListWidget>

namespace scarbook {

class SheetPowersTest : public QObject {
    Q_OBJECT

    static void give(testing::SheetRig& rig, const QString& fields) {
        rig.play("{'do':'edit','who':'Ines','set':{" + fields + "}}");
    }
    static QString lineOf(const testing::SheetRig& rig, const QString& id) {
        return rig.hand.get("ability " + id).accessibleName();
    }
    static QString textOf(const testing::SheetRig& rig, const QString& id) {
        return rig.hand.get("ability " + id).accessibleDescription();
    }

private slots:
    void aControlThatOutlastsItsCharacterFindsABlankOne() {
        testing::Table table;
        Typing typing(table.document());
        SheetBinding sheet(table.document(), typing, Rules::Harm, nullptr);
        sheet.show(table.add("'name':'Ines','rules':'harm'"));
        QCOMPARE(sheet.character().name, "Ines");
        table.play("{'do':'remove','who':'Ines'}");
        QVERIFY(sheet.character() == blankCharacter(Rules::Harm));
    }

    void aPlainCharacterOpensAtTheirGearAndNoOtherTabIsBuilt() {
        testing::SheetRig rig;
        QVERIFY(rig.hand.find("addWeapon"));
        QVERIFY(!rig.view.findChild<QWidget*>("addEntry") && !rig.view.findChild<QWidget*>("notes"));
        rig.add("'name':'Odile','rules':'harm','powers':['prowess']");
        QVERIFY(rig.hand.find("use prowess"));
        rig.openTab("Notes");
        rig.selection.select(rig.ines);
        QVERIFY(rig.hand.find("notes"));
        rig.openTab("Powers");
        QVERIFY(rig.hand.find("addEntry") && !rig.hand.find("use prowess") && !rig.hand.find("addPower potence"));
    }

    void countedLinesAlwaysHoldTheText() {
        const QFont font = fontOf(TextStyle::Small);
        const QFontMetrics metrics(font);
        QStringList texts{"One\n\nThree"};
        for (const Entry* power : Rulebook().all(EntryKind::Power))
            texts.append(power->text);
        for (const QString& text : std::as_const(texts)) {
            for (const int width : {230, 417, 560}) {
                const int needed = metrics.boundingRect({0, 0, width, 9999}, Qt::TextWordWrap, text).height();
                const int counted = LineCounter(text, font).heightAt(width);
                QVERIFY2(counted >= needed && counted < needed + 2 * metrics.height(), qPrintable(text));
            }
        }
    }

    void aLongTabWrapsNoLineAboveIt() {
        testing::SheetRig rig;
        rig.view.resize(760, 900);
        const int width = rig.hand.get("sheetTabs").width();
        rig.openTab("Moves");
        QTRY_VERIFY(rig.view.widget()->height() > rig.view.height());
        QCOMPARE(rig.hand.get("sheetTabs").width(), width);
    }

    void aPowerBringsItsDisciplineAndTheDisciplineTakesItAway() {
        testing::SheetRig rig;
        give(rig, "'blood':3");
        rig.openTab("Powers");
        rig.hand.click("addEntry");
        const auto list = rig.dialog("entryPicker");
        QVERIFY(list.get("offerText").visibleRegion().boundingRect() == list.get("offerText").rect());
        list.keys("zzz\n");
        QVERIFY(list.isOpen() && !list.get("primary").isEnabled());
        list.type("search", "prowess");
        QVERIFY(list.text("offerText").contains("deal 6 Harm"));
        list.keys("\n");
        QCOMPARE(rig.shown().harm()->disciplines, QStringList{"potence"});
        QCOMPARE(lineOf(rig, "prowess"), "Prowess · level 2 · Hunger Check · scene");
        QVERIFY(textOf(rig, "prowess").contains("deal 6 Harm"));
        QVERIFY(rig.hand.find("ability soaring-leap") && !rig.hand.find("remove soaring-leap"));

        rig.hand.click("addPower potence");
        const auto more = rig.dialog("entryPicker");
        QVERIFY(!testing::rowsOf(*more.get<QListWidget>("offers").model()).contains("Prowess"));
        QTest::keyClick(&more.get("search"), Qt::Key_Down);
        more.keys("\n");
        QCOMPARE(rig.shown().harm()->powers, (QStringList{"prowess", "uncanny-grip"}));
        rig.hand.click("remove prowess");
        QCOMPARE(rig.shown().harm()->powers, QStringList{"uncanny-grip"});
        rig.hand.click("removeDiscipline potence");
        QVERIFY(rig.shown().harm()->powers.isEmpty() && rig.shown().harm()->disciplines.isEmpty());
    }

    void eachPowerSaysHowItIsUsedOrWhyNot() {
        testing::SheetRig rig;
        give(rig, "'powers':['lethal-body','defy-bane','earthshock','prowess'],'locked':true");
        rig.openTab("Powers");
        QVERIFY(lineOf(rig, "lethal-body").endsWith("always on"));
        QVERIFY(textOf(rig, "defy-bane").startsWith("Needs Blood Potency 3."));
        QVERIFY(!rig.hand.get("use earthshock").isEnabled());
        QVERIFY(rig.hand.get("use earthshock").toolTip().contains("Needs Blood Potency 5."));
        for (const char* name : {"remove prowess", "addEntry", "addPower potence"})
            QVERIFY2(rig.hand.get(name).toolTip().contains("locked") && !rig.hand.get(name).isEnabled(), name);

        rig.hand.click("use prowess");
        rig.dialog("useDialog").keys("\n");
        QVERIFY(rig.hand.find("chip Prowess") && !rig.hand.find("use prowess"));
        rig.hand.click("end prowess");
        QVERIFY(rig.shown().running.isEmpty() && rig.hand.find("use prowess"));
    }

    void aTraitAndATickedPerkBecomeTheirDisciplineInOneStep() {
        testing::SheetRig rig;
        give(rig, "'perks':['resilience'],'traits':[{'section':'Disciplines','name':'Fortitude','dots':2},"
                  "{'section':'Disciplines','name':'potence 2','dots':0,'note':'From her sire'}]");
        const Character before = rig.shown();
        rig.openTab("Powers");
        QCOMPARE(lineOf(rig, "fortitude"), "Fortitude · in place of the trait Fortitude 2 and the Perk Resilience");
        rig.hand.click("adopt fortitude");
        QCOMPARE(rig.shown().harm()->disciplines, QStringList{"fortitude"});
        QVERIFY(rig.shown().harm()->perks.isEmpty());
        QCOMPARE(rig.shown().track(), before.track());
        QVERIFY(rig.document().undo());
        QVERIFY(rig.shown() == before);

        rig.hand.click("adopt potence");
        QCOMPARE(rig.shown().traits, before.traits);
        QVERIFY(rig.hand.find("addPower potence") && !rig.hand.find("adopt potence"));
    }

    void whatTheBookLacksIsShownAndCanBeRemoved() {
        testing::SheetRig rig;
        rig.play("{'do':'homebrew','entries':[{'kind':'perk','name':'Sea Legs','text':'Steady.'}]}");
        give(rig, "'perks':['sea-legs']");
        QVERIFY(rig.document().perform(SetHomebrew{{}, {{EntryKind::Perk, "sea-legs"}}}));
        rig.selection.select(rig.ines);
        rig.openTab("Powers");
        QVERIFY(textOf(rig, "sea-legs").startsWith("It does nothing"));
        rig.hand.click("remove sea-legs");
        QVERIFY(rig.shown().harm()->perks.isEmpty());
    }

    void aPlaybookShowsWhatItBringsAndCountedUsesStandByTheTrack() {
        testing::SheetRig rig;
        rig.openTab("Nature");
        rig.pick("playbook", "salub\n");
        QCOMPARE(rig.hand.text("quick blood-surge"), "Blood Surge · 2 left");
        rig.hand.choose("bane", labelOf(BaneChoice::Variant));
        rig.openTab("Powers");
        QVERIFY(rig.hand.find("ability asceticism") && !rig.hand.find("ability hunted-blood"));
        QVERIFY(lineOf(rig, "affective-empathy").contains("Compulsion"));
        rig.hand.click("quick mending-touch");
        rig.dialog("useDialog").click("cancel");
        rig.openTab("Nature");
        rig.hand.click("close Salubri");
        QVERIFY(rig.shown().harm()->playbook.isEmpty() && !rig.hand.find("quick blood-surge"));
    }

    void aMoveIsOneClickFromItsDialog() {
        testing::SheetRig rig;
        rig.openTab("Moves");
        rig.hand.click("use slip-away");
        rig.dialog("useDialog").keys("6 5\n");
        QVERIFY(rig.document().next(Direction::Undo).value_or(QString()).contains("Slip Away"));
        give(rig, "'staked':true");
        QVERIFY(!rig.hand.get("use slip-away").isEnabled() && !rig.hand.get("use dirty-your-claws").isEnabled());
    }

    void chipsEndOneEffectAndOpenWhatTheyAskFor() {
        testing::SheetRig rig;
        rig.play("{'do':'move','who':'Ines','move':'discern-vibes','dice':{'roll':[6,5]}}");
        rig.hand.click("chip Discern Vibes");
        rig.dialog("spendDialog").click("cancel");
        rig.hand.click("close Discern Vibes");
        QCOMPARE(metered(rig.shown().running, Meter::Hold), 0);

        rig.play("{'do':'homebrew','entries':[{'kind':'perk','name':'Nerves','text':'Jumpy.',"
                 "'use':{'do':[{'prompt':'stay-chill'}]}}]}");
        give(rig, "'perks':['nerves']");
        rig.play("{'do':'use','who':'Ines','what':'nerves'}");
        rig.hand.click("chip Stay Chill");
        rig.dialog("useDialog").keys("6 5\n");
        QVERIFY(!rig.hand.find("chip Stay Chill"));

        rig.selection.select(rig.mara);
        rig.hand.click("addCondition");
        rig.dialog("conditionDialog").click("cancel");
        for (int times = 0; times < 2; ++times)
            rig.play("{'do':'condition','who':'Mara','name':'Forward','modifier':1,'until':'roll'}");
        QCOMPARE(rig.hand.get("chip Forward +1").accessibleName(), "Forward +1 next roll");
        rig.hand.click("close Forward +1");
        QCOMPARE(rig.shown().running.size(), 1);
    }

    void aLineSaysWhatWillMeetAHit() {
        testing::SheetRig rig;
        QVERIFY(!rig.hand.find("protection") && rig.hand.text("hungerToll").isEmpty());
        give(rig, "'armor':1,'armorTags':['2-fireproof'],'powers':['toughness'],'hunger':3");
        QCOMPARE(rig.hand.text("hungerToll"), "−1 to most rolls");
        rig.play("{'do':'use','who':'Ines','what':'toughness'}");
        QCOMPARE(rig.hand.text("protection"), "Armor 1, then half of Superficial");
        give(rig, "'armorTags':['2-armor'],'aggravatedArmor':1");
        QCOMPARE(rig.hand.text("protection"), "Armor 3 and armor 1 against Aggravated, then half of Superficial");
        QCOMPARE(protectionOf(rig.shown()).working.last(), "Toughness: half of Superficial");
    }

    void aWeaponKeepsItsTagsAndTakesNumberedOnes() {
        testing::SheetRig rig;
        give(rig, "'weapons':[{'name':'Flare gun','source':'bullet','tags':['incendiary','noisy']}]");
        rig.hand.click("weapon0");
        rig.dialog("weaponDialog").keys("Signal pistol\n");
        QCOMPARE(rig.shown().weapons[0].tags, (QStringList{"incendiary", "noisy"}));

        rig.hand.click("weapon0");
        const auto weapon = rig.dialog("weaponDialog");
        weapon.click("close Noisy");
        weapon.click("addTag");
        rig.dialog("entryPicker").keys("n-use\n3\n");
        QVERIFY(weapon.find("chip 3-Use"));
        weapon.click("primary");
        QCOMPARE(rig.shown().weapons[0].tags, (QStringList{"incendiary", "3-use"}));
    }
};

SCARBOOK_TEST(SheetPowersTest)

} // namespace scarbook

#include "sheet_powers_test.moc"
