#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/coterie/coterie_view.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QCheckBox>
#include <QScrollBar>

namespace scarbook {

using namespace testing;

class CoterieViewTest : public QObject {
    Q_OBJECT

    std::optional<Table> m_table;
    std::optional<CoterieView> m_view;

    PlayDialog sheet() { return PlayDialog(*m_view); }
    PlayDialog dialog(const QString& name) const { return {*m_view, name}; }
    const Stage& stage() const { return m_table->chronicle().stage; }
    const Coterie& coterie() const { return *stage().coterie; }
    int hungerOf(const QString& name) const { return (*m_table)[name].harm()->hunger; }

    /// Clout +2, Cohesion +1.
    void found() { m_table->play("{'do':'coterie','set':{'name':'Gulls','type':'the-fixers'}}"); }
    PlayDialog roll(const QString& move) {
        sheet().click("roll " + move);
        return dialog("coterieMoveDialog");
    }
    /// At so many degrees clockwise from the top.
    void clickDial(const QString& clock, qreal degrees) {
        const QWidget& dial = sheet().get("clock " + clock);
        clickAt(dial, dial.rect().center() + QLineF::fromPolar(dial.width() / 3.0, 90 - degrees).p2().toPoint());
    }

private slots:
    void init() {
        m_table.emplace();
        for (const char* fields : {"'name':'Ada','blood':2", "'name':'Bo','wits':1", "'name':'Cy'"})
            m_table->add(QString(fields) + ",'rules':'harm','playerCharacter':true,'hunger':2");
        m_table->add("'name':'Thug','rules':'harm'");
        m_view.emplace(m_table->document()).resize(760, 1200);
    }
    void cleanup() {
        m_view.reset();
        applyTheme(Theme::Dark);
    }

    void aTypeFoundsACoterieWithItsStats() {
        QVERIFY(!sheet().find("clout"));
        sheet().click("editCoterie");
        const PlayDialog form = dialog("coterieDialog");
        form.keys("<b>Gulls</b>");
        form.choose("type", "The Champions");
        QCOMPARE(form.text("charm"), "2");
        QVERIFY(!form.find("outcome"));
        form.type("claim", "1");
        QVERIFY(form.text("outcome").contains("these come to +3"));
        form.type("haven", "A boathouse\t");
        form.click("primary");
        QCOMPARE(coterie().stats, (CoterieStats{{0, 1, 2, 1, -1}}));
        QCOMPARE(sheet().text("coterieTitle"), "<b>Gulls</b>");
        QCOMPARE(sheet().text("coterieSubtitle"), "The Champions · Ada, Bo and Cy");
        QCOMPARE(sheet().text("havenText"), "A boathouse");
        QCOMPARE(sheet().text("currency"), "−1");

        const qint64 entry = m_table->document().newestEntry();
        sheet().click("editCoterie");
        dialog("coterieDialog").click("primary");
        QCOMPARE(m_table->document().newestEntry(), entry);
        sheet().click("editCoterie");
        dialog("coterieDialog").click("remove");
        QVERIFY(!stage().coterie && !sheet().find("clout"));
        m_table->play("{'do':'undo'}");
        QCOMPARE(sheet().text("charm"), "+2");
    }

    void aStatStopsAtItsEndAndFurtherKeysChangeNothing() {
        found();
        const PlayDialog hand = sheet();
        hand.get("cloutUp").setFocus();
        hand.keys("   ");
        QCOMPARE(coterie().stats, (CoterieStats{{3, 1, -1, 0, 0}}));
        QVERIFY(!hand.get("cloutUp").isEnabled());
        hand.click("charmDown");
        QCOMPARE(hand.text("charm"), "−2");
    }

    void cloutIsStakedAndWon() {
        found();
        sheet().click("stakeClout");
        dialog("stakeDialog").type("amount", "2\n");
        QCOMPARE(sheet().text("stakeNote"), "2 Clout is at stake. Cohesion counts as +2.");
        sheet().click("stakeWon");
        QCOMPARE(sheet().text("clout"), "+3");
        QVERIFY(!sheet().find("stakeLost"));
    }

    void featuresAndDebtsComeAndGo() {
        found();
        sheet().click("addBadFeature");
        dialog("featureDialog").keys("rats & damp\n");
        sheet().click("addGoodFeature");
        const PlayDialog good = dialog("featureDialog");
        QVERIFY(!good.get("primary").isEnabled());
        pressKey(*good.widget(), Qt::Key_Down);
        const QString suggested = good.text("feature");
        good.click("primary");
        QCOMPARE(coterie().goodFeatures, QStringList{suggested});
        QCOMPARE(coterie().badFeatures, QStringList{"rats & damp"});
        sheet().click("close rats & damp");
        QVERIFY(coterie().badFeatures.isEmpty());

        sheet().click("addCoterieDebt");
        dialog("coterieDebtDialog").keys("The Prince\n");
        sheet().click("addCoterieDebt");
        const PlayDialog owed = dialog("coterieDebtDialog");
        owed.keys("Vlad");
        owed.click("isOwed");
        owed.type("reason", "a life\n");
        QVERIFY(!sheet().find("refuseDebt1"));
        sheet().click("refuseDebt0");
        QCOMPARE(coterie().debts, (QList<Debt>{{"Vlad", true, "a life"}}));
        QCOMPARE(sheet().text("clout"), "+1");
        sheet().click("settleDebt0");
        QVERIFY(coterie().debts.isEmpty());
    }

    void aClockFillsByClickAndByKey() {
        sheet().click("addClock");
        dialog("clockDialog").keys("Raid\t4\t \n");
        QCOMPARE(stage().clocks, (QList<ProgressClock>{{"Raid", 4, 0, true}}));
        for (const auto& [degrees, filled] : {std::pair(225, 3), {225, 2}, {45, 1}, {45, 0}, {315, 4}}) {
            clickDial("Raid", degrees);
            QCOMPARE(stage().clocks[0].filled, filled);
        }
        QCOMPARE(sheet().text("state Raid"), "Full · secret");
        for (const auto& [key, filled] :
             {std::pair(Qt::Key_Right, 4), {Qt::Key_Left, 3}, {Qt::Key_Home, 0}, {Qt::Key_2, 2}}) {
            pressKey(*m_view, key);
            QCOMPARE(stage().clocks[0].filled, filled);
        }
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&sheet().get("clock Raid"));
        QCOMPARE(spoken->text(QAccessible::Name) + ' ' + spoken->text(QAccessible::Value), "Raid Clock 2 of 4");

        sheet().click("addClock");
        const PlayDialog twin = dialog("clockDialog");
        twin.keys("raid\n");
        QVERIFY(twin.text("outcome").startsWith("There is already a Clock"));
        twin.click("cancel");
        sheet().click("edit Raid");
        dialog("clockDialog").type("name", "Siege\n");
        QCOMPARE(sheet().text("state Siege"), "2 of 4 · secret");
        sheet().click("edit Siege");
        dialog("clockDialog").click("remove");
        QVERIFY(stage().clocks.isEmpty());
    }

    void aClockThatCannotBeSavedGoesBack() {
        found();
        m_view.reset();
        m_table->reopen(Access::Read);
        m_view.emplace(m_table->document()).resize(760, 1200);
        clickDial("Masquerade", 100);
        QCOMPARE(QAccessible::queryAccessibleInterface(&sheet().get("clock Masquerade"))->text(QAccessible::Value),
                 "0 of 8");
    }

    void everyoneRollsAtOnceWithTypedDice() {
        found();
        const PlayDialog move = roll("sate-your-hunger");
        QCOMPARE(move.text("Ada working"), "Blood 2 + Cohesion 1");
        QVERIFY(!move.find("Thug rolls"));
        move.keys("4 4\t3 3\t1 ");
        QVERIFY(!move.get("primary").isEnabled());
        move.keys("2");
        QCOMPARE(move.text("Ada diceResult"), "Total 11 (10+)");
        QCOMPARE(move.text("tier"), "Half or more succeed (2 of 3).");
        move.click("pick-traces");
        QVERIFY(move.text("account").contains("“Masquerade” goes from 0 to 1"));
        QCOMPARE(stage().masquerade, 0);
        move.click("primary");
        QCOMPARE((QList{hungerOf("Ada"), hungerOf("Bo"), hungerOf("Cy")}), (QList{0, 0, 1}));
        QCOMPARE(sheet().text("state Masquerade"), "1 of 8");

        const PlayDialog again = roll("sate-your-hunger");
        QVERIFY(again.text("account").contains("this evening") && !again.get("primary").isEnabled());
        again.click("force");
        QVERIFY(again.get("primary").isEnabled());
    }

    void theRolledDiceStayThroughEveryChoiceAndAreThoseApplied() {
        found();
        const PlayDialog move = roll("enforce-your-claim");
        QVERIFY(!move.find("Ada stat"));
        const QString faces = move.get("Bo dice").accessibleDescription().section(u'\n', 0, 0);
        move.choose("stat", "Wits");
        move.click("Cy rolls");
        QVERIFY(!move.find("Cy dice"));
        QCOMPARE(move.text("Bo working"), "Wits 1 + Cohesion 1");
        QCOMPARE(move.get("Bo dice").accessibleDescription().section(u'\n', 0, 0), faces);
        QString applied;
        connect(&m_table->document(), &Document::changed, move.widget(), [&](const Change& change) {
            applied = "2 dice: " + facesText(*change.roll(RollKind::Move, (*m_table)["Bo"].id));
            QCOMPARE(change.rolls().size(), 2);
        });
        move.click("primary");
        QCOMPARE(applied, faces);
    }

    void picksAskWhomAndWhatTheyFallOnAndHoldIsSpent() {
        found();
        const PlayDialog move = roll("execute-the-plan");
        move.choose("Ada edge", "Advantage");
        move.type("Ada dice", "6 6 1\t1 2\t1 2");
        QCOMPARE(move.text("tier"), "Fewer than half succeed (1 of 3).");
        move.click("pick-hurt");
        move.choose("who-hurt-0", "Bo");
        move.click("pick-indebted");
        QVERIFY(!move.get("primary").isEnabled());
        move.type("name-indebted", "The Sheriff\n");
        QVERIFY(!move.isOpen());
        QCOMPARE((*m_table)["Bo"].body().marks.total(), 1);
        QCOMPARE(coterie().debts.value(0).party, "The Sheriff");

        QCOMPARE(sheet().text("spend execute-the-plan"), "Spend Hold 1…");
        sheet().click("spend execute-the-plan");
        const PlayDialog hold = dialog("sharedHoldDialog");
        hold.click("pick-windfall");
        hold.click("pick-lesson");
        QVERIFY(!hold.get<QCheckBox>("pick-windfall").isChecked());
        hold.click("primary");
        QCOMPARE((*m_table)["Cy"].experience, 2);
        QVERIFY(!sheet().find("spend execute-the-plan"));
    }

    void largeTextNeedsNoSidewaysScrollingOnASmallScreen() {
        applyTheme(Theme::Dark, 150);
        const QString wide = QString("W").repeated(200);
        m_table->play(fill("{'do':'coterie','set':{'name':'%1','haven':'%1','notes':'%1','goodFeatures':['%1'],"
                           "'debts':[{'party':'%1','reason':'%1'}]}}",
                           wide));
        m_table->play(fill("{'do':'clock','name':'%1'}", wide));
        m_table->play(fill("{'do':'edit','who':'Bo','set':{'name':'%1'}}", wide));
        m_view->resize(620, 600);
        const PlayDialog move = roll("execute-the-plan");
        QCOMPARE(m_view->horizontalScrollBar()->maximum(), 0);
        move.keys("6 6\t1 2\t1 2");
        move.click("pick-traces");
        move.click("pick-hurt");
        QVERIFY(move.find("who-hurt-0"));
        QVERIFY(move.widget()->findChild<QScrollArea*>()->widget()->minimumSizeHint().width() <= 1240);
    }

    void eachMemberHasTheirOwnTickBoxes() {
        found();
        m_table->play(
            "{'do':'homebrew','entries':[{'kind':'merit','name':'Handy','passive':[{'modifier':2,'ask':'it is a repair'}]}]}");
        m_table->play("{'do':'edit','who':['Bo','Cy'],'set':{'features':['handy']}}");
        const PlayDialog move = roll("tidy-the-haven");
        move.click("Bo tick-handy");
        QCOMPARE(move.text("Bo working"), "Wits 1 + Handy 2 + Cohesion 1");
        QVERIFY(!move.text("Cy working").contains("Handy"));
    }
};

SCARBOOK_TEST(CoterieViewTest)

} // namespace scarbook

#include "coterie_view_test.moc"
