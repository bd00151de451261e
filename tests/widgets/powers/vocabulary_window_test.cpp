#include "tests/support/registry.h"
#include "tests/widgets/sheet/sheet_rig.h"

namespace scarbook {

/// The words of the rulebook's format that ask the table for something, each from the sheet.
class VocabularyWindowTest : public QObject {
    Q_OBJECT

    static void give(testing::SheetRig& rig, const QString& power) {
        rig.play(fill("{'do':'edit','who':'Ines','set':{'bloodPotency':5,'hunger':1,'powers':['%1']}}", power));
        rig.openTab("Powers");
    }
    static bool runs(const Character& bearer, const QString& name) {
        return std::ranges::count(bearer.running, name, &Effect::name) > 0;
    }

private slots:
    void aChipOffersWhatItsEffectAllows() {
        testing::SheetRig rig;
        give(rig, "blood-aegis");
        rig.play("{'do':'use','who':'Ines','what':'blood-aegis'}");
        rig.hand.click("chip Blood Aegis");
        const auto dialog = rig.dialog("useDialog");
        QCOMPARE(dialog.widget()->windowTitle(), "Ines: Reinforce it");
        dialog.keys("2");
        dialog.type("checkDice", "6 6");
        dialog.click("primary");
        QCOMPARE(metered(rig.shown().running, Meter::TempHp), 15);
        QCOMPARE(rig.shown().harm()->hunger, 2);
    }

    void aHealthCarrierPassesResonanceOnFromTheirChip() {
        testing::SheetRig rig;
        give(rig, "convincing-affect");
        rig.play("{'do':'use','who':'Ines','what':'convincing-affect','target':'Mara','number':2,'pick':'choleric',"
                 "'dice':{'checks':[6,6],'roll':[5,5]}}");
        rig.selection.select(rig.mara);
        rig.hand.click("chip Choleric blood");
        const auto dialog = rig.dialog("useDialog");
        dialog.type("target", "Ines\t");
        dialog.click("primary");
        QCOMPARE(metered(rig["Ines"].running, Meter::Rolls, "resonance"), 2);
        QVERIFY(rig["Mara"].running.isEmpty());
    }

    void whatIsBestowedIsPickedFromTheBook() {
        testing::SheetRig rig;
        rig.play("{'do':'homebrew','entries':[{'kind':'folkloric-bane','name':'Bells','xp':1},"
                 "{'kind':'folkloric-bane','name':'Choirs','xp':3},{'kind':'power','name':'Jinx','discipline':'auspex',"
                 "'use':{'do':[{'bestow':'folkloric-bane','pick':1,'among':'worth <= 2'}]}}]}");
        give(rig, "jinx");
        rig.hand.click("use jinx");
        const auto dialog = rig.dialog("useDialog");
        QVERIFY(!dialog.find("pick-choirs"));
        dialog.click("pick-bells");
        dialog.click("primary");
        QVERIFY(rig.hand.find("chip Bells"));
    }

    void thePenaltyToRelieveIsPickedFromTheSheet() {
        testing::SheetRig rig;
        rig.play("{'do':'homebrew','entries':[{'kind':'power','name':'Balm','discipline':'auspex',"
                 "'use':{'do':[{'relieve':true}]}}]}");
        give(rig, "balm");
        for (const char* terms : {"'Dread','modifier':-2", "'Doubt','modifier':-1", "'Cheer','modifier':1"})
            rig.play(fill("{'do':'condition','who':'Ines','name':%1}", QString(terms)));
        rig.hand.click("use balm");
        const auto dialog = rig.dialog("useDialog");
        QVERIFY(!dialog.find("pick-cheer"));
        dialog.click("pick-doubt");
        dialog.click("primary");
        QVERIFY(runs(rig.shown(), "Dread") && !runs(rig.shown(), "Doubt"));
    }

    void whatIsLeftToTheTableIsSaid() {
        testing::SheetRig rig;
        give(rig, "split-second");
        rig.hand.click("use split-second");
        QVERIFY(rig.dialog("useDialog").text("byHand").startsWith("Left to the table: Play the extra turn"));
    }

    void aBoxLiftsALimit() {
        testing::SheetRig rig;
        give(rig, "vanish");
        rig.play("{'do':'use','who':'Ines','what':'vanish'}");
        rig.hand.click("close Vanish");
        rig.hand.click("use vanish");
        const auto dialog = rig.dialog("useDialog");
        dialog.click("tick-vanish");
        dialog.click("primary");
        QVERIFY(runs(rig.shown(), "Vanish"));
    }

    void aWardsTagAsksForItsTrespasser() {
        testing::SheetRig rig;
        rig.play("{'do':'edit','who':'Ines','set':{'armor':1}}");
        rig.pick("armorTags", "warded\nghoul\n");
        QCOMPARE(rig.shown().armorTags, QStringList{"ghoul-warded"});
        QVERIFY(rig.hand.find("chip Ghoul-Warded"));
    }
};
SCARBOOK_TEST(VocabularyWindowTest)

} // namespace scarbook

#include "vocabulary_window_test.moc"
