#include "model/growth/creating.h"
#include "tests/app/growth/path_rig.h"
#include "tests/support/registry.h"
#include "widgets/controls/dialog.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QScrollArea>
#include <QScrollBar>

namespace scarbook {

class GuidedPathTest : public QObject {
    Q_OBJECT

    static testing::ChoosingDialog begin(testing::WindowRig& rig) {
        rig.press(QKeySequence("Ctrl+Shift+B"));
        return {rig.window, "creationDialog"};
    }

private slots:
    void init() { testing::forgetUser(); }
    void cleanup() { applyTheme(Theme::Dark); }

    void aGangrelIsMadeAndBuysAPower() {
        testing::Table table;
        testing::WindowRig rig(testing::handedOver(table));
        const auto path = begin(rig);
        path.tick({"Neonate"});
        QCOMPARE(path.text("xpLeft"), "4 XP to spend");
        QCOMPARE(path.text("madeBlood"), "9 HP · Blood Potency 2 · Humanity 6");
        path.settle();
        path.settle({"Gangrel"});
        path.settle({"Apex"});
        path.settle({"Alleycat"});
        path.settle({"Fortitude", "Protean"});
        QCOMPARE(path.text("madeBlood"), "11 HP · Blood Potency 2 · Humanity 5");
        path.keys("tough\nferal w\n\n");
        QCOMPARE(path.text("made Fortitude"), "Resilience · Toughness");
        path.settle();
        path.settle();
        path.type("conviction1", "Never <b>run</b>\tmy old dog's vet");
        path.click("primary");
        QVERIFY(!path.get("primary").isEnabled());
        path.keys("Wren\n");
        QVERIFY(!path.isOpen());

        const HarmSheet made = *rig["Wren"].harm();
        QCOMPARE(made.disciplines, (QStringList{"fortitude", "protean", "celerity"}));
        QCOMPARE(made.powers, (QStringList{"toughness", "feral-weapons"}));
        QCOMPARE((QList{made.blood, made.shadow, made.resolve, made.demeanor, made.wits}), (QList{2, 1, 1, -1, 0}));
        QVERIFY((made.convictions == QList<Conviction>{{"Never <b>run</b>", "my old dog's vet"}}));
        QCOMPARE(rig.hand.text("grow"), "4 XP · Spend…");

        rig.hand.click("grow");
        const testing::ChoosingDialog prices(rig.window, "spendXpDialog");
        prices.tick({"Shapechange"});
        QCOMPARE(prices.text("primary"), "Buy for 3 XP");
        prices.click("primary");
        QCOMPARE(rig["Wren"].experience, 1);
        QCOMPARE(rig.hand.text("pendingGrowth"), "After the next slumber: Shapechange.");
        rig.press(QKeySequence::Undo);
        rig.press(QKeySequence::Undo);
        QVERIFY(rig.document().cast().isEmpty());
    }

    void aTremereIsMadeByKeysAlone() {
        testing::Table table;
        table.add("'name':'Wren','rules':'harm','playbook':'gangrel','playerCharacter':true");
        testing::WindowRig rig(testing::handedOver(table));
        const auto path = begin(rig);
        path.keys("fle\n\t\t\t8\n");
        path.keys("trem\n\n");
        path.keys("\n\n");
        path.keys("extortion\n\n");
        path.keys(" ");
        testing::pressKey(*path.widget(), Qt::Key_Down);
        path.keys(" \n");
        path.keys("sense the un\ncorrosive\nlesser ward\n\n");
        path.keys("\n");
        path.keys("premonition");
        QCOMPARE(path.list().count(), 0);
        path.type("search", "reveal temp\n");
        QCOMPARE(path.text("xpLeft"), "0 XP to spend");
        path.keys("\n");
        path.keys("Always ask why\tthe archivist\t\t\t\t\tMr Crane\n");
        path.keys("Ilse\n");
        QVERIFY(!path.isOpen());

        const HarmSheet made = *rig["Ilse"].harm();
        QCOMPARE(made.humanity, 8);
        QCOMPARE(made.wits, 2);
        QCOMPARE(made.disciplines, (QStringList{"auspex", "blood-sorcery", "dominate"}));
        QCOMPARE(made.powers,
                 (QStringList{"sense-the-unseen", "corrosive-vitae", "lesser-ward", "reveal-temperament"}));
        QCOMPARE(made.debts.first().party, "Mr Crane");
        QCOMPARE(tieText(made.debts.last()), "owed by Wren (Tremere)");
        QCOMPARE(tieText(rig["Wren"].harm()->debts.value(0)), "owes Ilse (Tremere)");
    }

    void aThinBloodMustGoBackForItsAgeAndSharesOutItsStats() {
        testing::Table table;
        testing::WindowRig rig(testing::handedOver(table));
        rig.press(QKeySequence::New);
        const auto add = rig.dialog("addDialog");
        add.keys("Jun");
        add.click("stepByStep");
        const testing::ChoosingDialog path(rig.window, "creationDialog");
        path.settle({"Fledgling"});
        path.tick({"Thin-Blood"});
        QVERIFY(!path.isTicked("Thin-Blood"));
        QCOMPARE(path.text("choiceRefusal"), "This Playbook needs the age Semimortal.");
        path.click("back");
        path.settle({"Semimortal"});
        QCOMPARE(path.text("choiceName"), "Ghoul");
        path.settle({"Thin-Blood"});
        path.tick({"Your own spread"});
        path.choose("spread-blood", "−1");
        path.settle();
        path.settle({"Alleycat"});
        path.click("step-name");
        QCOMPARE(path.text("name"), "Jun");
        path.click("primary");

        const HarmSheet made = *rig["Jun"].harm();
        QVERIFY(made.kind == Kind::ThinBlood);
        QCOMPARE((QList{made.bloodPotency, made.humanity, made.blood, rig["Jun"].experience}), (QList{0, 8, -1, 2}));
        QCOMPARE(made.shadow + made.resolve + made.demeanor + made.wits, 4);
        QCOMPARE(made.disciplines, (QStringList{"thin-blood-alchemy", "celerity"}));
    }

    void whatTheBookForbidsNeedsTheStoryteller() {
        testing::Table table;
        table.play("{'do':'homebrew','entries':[{'kind':'flaw','id':'limp','name':'A Limp','text':'Slow.','xp':2},"
                   "{'kind':'merit','id':'rich','name':'Very Rich','text':'Money.','xp':5}]}");
        testing::WindowRig rig(testing::handedOver(table));
        const auto path = begin(rig);
        path.settle({"Fledgling"});
        path.settle({"Brujah"});
        path.click("step-features");
        path.tick({"A Limp", "Very Rich"});
        QCOMPARE(path.text("xpWorking"), "Starting XP 2 + A Limp 2");
        QCOMPARE(path.text("problems"), "Very Rich: Needs 1 more XP. The storyteller can overrule this.");
        path.click("overrule");
        path.tick({"Very Rich"});
        QCOMPARE(path.text("xpLeft"), "1 XP overspent");
        path.click("overrule");
        path.click("step-name");
        path.keys("Rafe\n");
        QVERIFY(path.isOpen());
        QVERIFY(path.text("problems").contains("Stats · Choose an archetype"));
        QVERIFY(path.text("problems").contains("Starting XP · This costs 1 XP more than you have."));
        path.click("overrule");
        path.click("primary");
        QCOMPARE(rig["Rafe"].harm()->features, (QStringList{"limp", "rich"}));
    }

    void everyMeritFlawAndFolkloricBaneIsOffered() {
        testing::Table table;
        testing::WindowRig rig(testing::handedOver(table));
        const auto path = begin(rig);
        path.settle({"Neonate"});
        path.settle({"Brujah"});
        path.click("step-features");
        for (const EntryKind kind : kindsOf(Ware::Feature)) {
            path.choose("section", labelOf(kind));
            QCOMPARE(path.list().count(), Rulebook().all(kind).size());
        }
        path.tick({"Holy Water", "Invitations", "Stake Bait", "Running Water"});
        QCOMPARE(path.text("xpLeft"), "10 XP to spend");
        QCOMPARE(path.text("choiceRefusal"), "You may take 3 Folkloric Banes at most.");
        path.type("search", "weak willed\n");
        QVERIFY(!path.isTicked("Weak-Willed"));
        QVERIFY(path.text("problems").startsWith("Weak-Willed: "));
    }

    void oneCanStopAndFinishAfterARestart() {
        testing::Table table;
        const QString file = testing::handedOver(table);
        {
            testing::WindowRig rig(file);
            const auto path = begin(rig);
            path.settle({"Neonate"});
            path.settle({"Ventrue"});
            testing::pressKey(*path.widget(), Qt::Key_Escape);
            testing::PlayDialog(*path.widget(), "askBefore").keys("\n");
            QVERIFY(path.isOpen());
            path.click("later");
        }
        testing::WindowRig rig(file);
        QCOMPARE(rig.hand.text("grow"), "Finish making…");
        rig.hand.click("grow");
        const testing::ChoosingDialog path(rig.window, "creationDialog");
        path.tick({"Commander"});
        path.click("surprise");
        path.click("primary");
        QCOMPARE(rig.document().cast().size(), 1);
        const Character& made = rig.document().cast()[0];
        QVERIFY(!isUnfinished(made));
        QCOMPARE((QStringList{made.harm()->age, made.harm()->playbook}), (QStringList{"neonate", "ventrue"}));
        QCOMPARE(made.harm()->resolve, 2);
        QVERIFY(made.name != "New vampire");
    }

    void surpriseMeKeepsTheChoicesMadeAndMakesQuickNpcs() {
        testing::Table table;
        testing::WindowRig rig(testing::handedOver(table));
        const auto path = begin(rig);
        path.tick({"Elder"});
        QSet<QString> natures;
        for (int press = 0; press < 6; ++press) {
            path.click("surprise");
            QVERIFY(path.text("madeNature").contains("Elder"));
            QVERIFY2(path.get("primary").isEnabled(), qPrintable(path.text("problems")));
            natures.insert(path.text("madeNature"));
        }
        QVERIFY(natures.size() > 1);
        path.keys("\n");
        QCOMPARE(rig.document().cast()[0].harm()->bloodPotency, 4);

        rig.menu('a', {"surpriseNpc"});
        QVERIFY(!rig.document().cast()[1].playerCharacter);
        QVERIFY(!rig.document().cast()[1].harm()->playbook.isEmpty());
        rig.press(QKeySequence::New);
        const auto add = rig.dialog("addDialog");
        add.keys("Renfield");
        add.click("kind-ghoul");
        add.click("surprise");
        QCOMPARE(rig["Renfield"].harm()->playbook, "ghoul");
    }

    void aPlayedCharacterTakesUpAPlaybookAndLosesNothing() {
        testing::Table table;
        table.add(
            "'name':'Ines','rules':'harm','bloodPotency':3,'blood':3,'humanity':5,'superficial':4,'experience':12,"
            "'disciplines':['potence'],'powers':['prowess'],'notes':'Keeps bees','convictions':[{'rule':'No guns'}],"
            "'weapons':[{'name':'Hook','number':3,'source':'blade'}],'traits':[{'section':'Haven','name':'Boat','dots':2}]");
        Character wanted = table["Ines"];
        testing::WindowRig rig(testing::handedOver(table));
        QVERIFY(!rig.hand.find("grow"));
        rig.menu('a', {"takeUpPlaybook"});
        const testing::ChoosingDialog path(rig.window, "creationDialog");
        path.settle();
        path.settle({"Brujah"});
        QVERIFY(path.isTicked("As they are"));
        path.click("step-disciplines");
        path.settle({"Presence"});
        path.click("step-ties");
        QCOMPARE(path.text("conviction1"), "No guns");
        path.click("primary");
        path.click("primary");

        wanted.harm()->playbook = "brujah";
        wanted.harm()->disciplines.append("presence");
        wanted.harm()->freePowers = QStringList{"presence:1"};
        QVERIFY(rig["Ines"] == wanted);
        QCOMPARE(rig.hand.text("pendingGrowth"), "1 free Power to choose, of Presence.");
    }

    void thePathClosesIfItsCharacterIsRemoved() {
        testing::Table table;
        const QUuid who = table.add("'name':'Ines','rules':'harm'");
        QWidget window;
        testing::showActive(window);
        openBuildOf(table.document(), who, &window);
        const testing::ChoosingDialog path(window, "creationDialog");
        table.play("{'do':'edit','who':'Ines','set':{'experience':3}}");
        QCOMPARE(path.text("xpLeft"), "3 XP to spend");
        table.play("{'do':'remove','who':'Ines'}");
        QVERIFY(!path.isOpen());
    }

    void everyStepFitsASmallScreenAtLargeTextAndNamesItsControls() {
        applyTheme(Theme::Dark, 150);
        testing::Table table;
        const QString name(190, u'W');
        table.play("{'do':'create','name':'" + name + "','playbook':'ventrue','surprise':true}");
        QWidget window;
        const auto check = [](Dialog& dialog) {
            dialog.resize(1264, 672);
            QTest::qWait(0);
            QVERIFY2(dialog.width() <= 1280 && dialog.height() <= 672, qPrintable(dialog.objectName()));
            QCOMPARE(dialog.findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
            for (QWidget* control : dialog.findChildren<QWidget*>())
                if ((control->focusPolicy() & Qt::TabFocus) && control->isVisible() && !control->focusProxy())
                    QVERIFY2(!control->accessibleName().isEmpty() ||
                                 !QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                             qPrintable(control->metaObject()->className() + control->objectName()));
        };
        openSpendXp(table.document(), table[name].id, &window);
        openEndEvening(table.document(), &window);
        openAward(table.document(), {table[name].id}, &window);
        for (Dialog* dialog : window.findChildren<Dialog*>()) {
            check(*dialog);
            delete dialog;
        }
        openCreation(table.document(), {}, &window);
        const testing::ChoosingDialog path(window, "creationDialog");
        path.click("surprise");
        for (const BuildStep step : allOf<BuildStep>()) {
            path.click("step-" + keyOf(step));
            check(*window.findChild<Dialog*>());
        }
    }
};
SCARBOOK_TEST(GuidedPathTest)

} // namespace scarbook

#include "guided_path_test.moc"
