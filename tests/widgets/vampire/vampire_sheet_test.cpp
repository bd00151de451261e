#include "model/cast/numbers.h"
#include "model/document/downtime_model.h"
#include "tests/support/registry.h"
#include "tests/widgets/sheet/sheet_rig.h"
#include "widgets/actions/play_dialogs.h"

namespace scarbook {
namespace {

struct VampireRig : testing::SheetRig {
    explicit VampireRig(const QString& fields = "'hunger':1") {
        selection.select(add("'name':'Odile','rules':'harm','playbook':'brujah','bloodPotency':2," + fields));
    }
    const HarmSheet& sheet() const { return *(*this)["Odile"].harm(); }
    void beast(const QStringList& path) {
        testing::showActive(view);
        hand.click("beast");
        testing::chooseFromMenu(path);
    }
    void click(const QString& name) {
        testing::showActive(view);
        hand.click(name);
    }
    testing::PlayDialog roll(const QString& who, const QString& move) {
        openUse(document(), (*this)[who].id, {EntryKind::Move, move}, &view);
        return dialog("useDialog");
    }
    void addPiet() {
        add("'name':'Piet','rules':'harm','playbook':'toreador'");
        selection.select((*this)["Odile"].id);
    }
    /// Piet helps Odile with that total.
    void help(const QString& total) {
        const testing::PlayDialog helping = roll("Piet", "help-or-hinder");
        helping.type("target", "Odile\t");
        QVERIFY(helping.get("dice").hasFocus());
        helping.keys(total + '\n');
    }
};

} // namespace

class VampireSheetTest : public QObject {
    Q_OBJECT
private slots:
    void withoutAPlaybookNoneOfItShows() {
        testing::SheetRig rig;
        rig.play("{'do':'edit','who':'Ines','set':{'hunger':5,'stains':2}}");
        for (const QUuid& who : {rig.ines, rig.mara}) {
            rig.selection.select(who);
            rig.openTab("Ties");
            for (const char* name : {"beast", "notice faces-frenzy", "notice starving", "notice remorse", "debts"})
                QVERIFY2(!rig.hand.find(name), name);
        }
    }

    void hungerFiveAsksForStayChillAndFeedingEndsTheFrenzy() {
        VampireRig rig;
        rig.clickDot("hunger", 5);
        rig.click("settle faces-frenzy");
        rig.dialog("useDialog").keys("2 3\n");
        QVERIFY(isFrenzied(rig.shown()));
        QVERIFY(!rig.hand.find("chip Frenzy"));
        QVERIFY(!rig.ask("{'do':'journal','count':1}")["entries"][0]["log"].toString().contains("takes effect"));
        rig.click("settle frenzy");
        const testing::PlayDialog feed = rig.dialog("feedDialog");
        feed.type("dice", "5 5");
        feed.type("slake", "5\t");
        feed.click("primary");
        QVERIFY(!isFrenzied(rig.shown()));
        QVERIFY(!rig.hand.find("notice frenzy"));
    }

    void aCompulsionAndAFrenzyBeginAndEndFromTheMenu() {
        VampireRig rig;
        rig.beast({"Compulsion: Rebellion"});
        QCOMPARE(rig.shown().running.value(0).id, "rebellion");
        rig.beast({"End the Compulsion: Rebellion"});
        rig.beast({"Frenzy"});
        rig.click("waive frenzy");
        QVERIFY(rig.shown().running.isEmpty());
        rig.beast({"Resonance", "Melancholic: Shadow rolls", "Intense: 2 Advantages"});
        QVERIFY(rig.hand.find("chip Melancholic Resonance Advantage"));
        QCOMPARE(rig.shown().running.value(0).count, 2);
    }

    void stainsOverflowFromTheDotsAndRemorseTakesTheTablesDie() {
        VampireRig rig("'convictions':[{'rule':'Never kneel'}]");
        QCOMPARE(rig.hand.text("stainsToll"), "at 3, −1 Humanity");
        rig.clickDot("stains", 3);
        QCOMPARE(std::pair(rig.sheet().humanity, rig.sheet().stains), std::pair(6, 0));
        rig.beast({"Mark Stains…"});
        const testing::PlayDialog stain = rig.dialog("stainDialog");
        stain.keys("3");
        stain.click("tick-conviction");
        stain.click("primary");
        QCOMPARE(rig.sheet().stains, 2);
        rig.click("settle remorse");
        rig.dialog("remorseDialog").keys("2\n");
        QCOMPARE(std::pair(rig.sheet().humanity, rig.sheet().stains), std::pair(5, 0));
    }

    void downtimeShowsTheRemorseDieThatItApplies() {
        VampireRig rig("'hunger':4,'humanity':4,'stains':6");
        DowntimeModel model(rig.document());
        model.refresh();
        QVERIFY(model.line(model.rowOf(rig.shown().id)).words.startsWith("Remorse at dawn"));
        model.setOptions({TimeUnit::Slumbers});
        model.refresh();
        const DowntimeLine line = model.line(model.rowOf(rig.shown().id));
        QVERIFY2(line.pressing && line.words.contains(": Humanity 4 → 3 · Stay Chill is owed"), qPrintable(line.words));
        QVERIFY(model.apply());
        const QString log = rig.ask("{'do':'journal','count':1}")["entries"][0]["log"].toString();
        QVERIFY2(log.contains(fill("6 Stains: %1 fails", line.words.mid(12, 1))), qPrintable(log));
    }

    void tiesAreKeptFromTheirTab() {
        VampireRig rig("'humanity':5,'convictions':[{'rule':'Never kneel','touchstone':'Ana'}]");
        rig.openTab("Ties");
        rig.click("loseTouchstone0");
        QCOMPARE(std::pair(int(rig.sheet().convictions.size()), rig.sheet().stains), std::pair(0, 1));

        rig.click("debts");
        const testing::PlayDialog debt = rig.dialog("debtDialog");
        debt.keys("Vlad");
        debt.click("isOwed");
        debt.click("primary");
        rig.click("invoke0");
        QVERIFY(rig.hand.find("chip Invoked Debt +2"));
        QVERIFY(!rig.hand.get("invoke0").isEnabled());
        rig.click("cash-in0");
        rig.click("debts");
        rig.dialog("debtDialog").keys("Vlad\n");
        rig.click("refuse0");
        const testing::PlayDialog refusal = rig.dialog("refuseDebtDialog");
        refusal.click("pick-stain");
        refusal.click("primary");
        QCOMPARE(std::pair(int(rig.sheet().debts.size()), rig.sheet().stains), std::pair(0, 2));

        rig.click("giveVitae");
        const testing::PlayDialog first = rig.dialog("drinkDialog");
        first.type("drinker", "Ines\t");
        first.click("primary");
        for (int more = 0; more < 2; ++more) {
            rig.click("drink0");
            rig.dialog("drinkDialog").click("primary");
        }
        QCOMPARE(rig.hand.text("bond0"), "Holds Ines in a Blood Bond");
        QCOMPARE(rig.hand.text("debt0"), "Owed by Ines");
    }

    void helpThatChangesATierPlaysTheRollAgainInOneStep() {
        VampireRig rig("'hunger':5");
        rig.addPiet();
        rig.roll("Odile", "stay-chill").keys("=6\n");
        QVERIFY(isFrenzied(rig["Odile"]));
        rig.help("10");
        const Chronicle helped = rig.chronicle();
        const testing::PlayDialog again = rig.dialog("newResultDialog");
        again.click("pick-price");
        again.click("primary");
        QCOMPARE(rig["Odile"].experience, 1);
        QVERIFY(!isFrenzied(rig["Odile"]) && !facesFrenzy(rig["Odile"]));
        QVERIFY(rig.document().undo());
        QVERIFY(rig.chronicle() == helped);
    }

    void aHelpedFeedLosesItsStainAndKeepsScarbooksDice() {
        VampireRig rig("'hunger':3,'humanity':5");
        rig.addPiet();
        Preview feeding(rig.document());
        feeding.set(Feed{rig.shown().id});
        while (feeding.result()->result != 6)
            feeding.rollAgain();
        QVERIFY(feeding.commit());
        QCOMPARE(std::pair(rig.sheet().hunger, rig.sheet().stains), std::pair(1, 1));
        rig.help("8");
        rig.dialog("newResultDialog").click("primary");
        QCOMPARE(std::pair(rig.sheet().hunger, rig.sheet().stains), std::pair(2, 0));
    }

    void aRollIsNotPlayedAgainOverLaterChanges() {
        VampireRig rig("'hunger':3,'humanity':5");
        rig.addPiet();
        rig.click("feed");
        rig.dialog("feedDialog").keys("3 3\n");
        rig.play("{'do':'edit','who':'Odile','set':{'hunger':4}}");
        rig.help("8");
        const testing::PlayDialog again = rig.dialog("newResultDialog");
        QVERIFY(again.text("refusal").contains("by hand"));
        QVERIFY(!again.get("primary").isEnabled());
    }
};
SCARBOOK_TEST(VampireSheetTest)

} // namespace scarbook

#include "vampire_sheet_test.moc"
