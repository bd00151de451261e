#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/actions/dice_faces.h"
#include "widgets/actions/option_lines.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/tier_bar.h"
#include "widgets/track/track_widget.h"

#include <QCheckBox>
#include <QTest>

namespace scarbook {

class UseDialogsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<QWidget> m_window;

    const Character& who(const QString& name) const { return (*m_table)[name]; }
    testing::PlayDialog use(const QString& name, const QString& id, EntryKind kind = EntryKind::Power) {
        openUse(m_table->document(), who(name).id, {kind, id}, m_window.get());
        return {*m_window, "useDialog"};
    }
    testing::PlayDialog attack(const QString& name, const QString& target) {
        openAttack(m_table->document(), who(name).id, m_window.get());
        testing::PlayDialog dialog(*m_window, "attackDialog");
        dialog.keys(target + '\n');
        return dialog;
    }
    testing::PlayDialog damage(const QString& name) {
        openDamage(m_table->document(), {who(name).id}, m_window.get());
        return {*m_window, "damageDialog"};
    }
    testing::PlayDialog condition(const Ids& ids) {
        openCondition(m_table->document(), ids, m_window.get());
        return {*m_window, "conditionDialog"};
    }
    static QStringList terms(const testing::PlayDialog& dialog) {
        QStringList lines;
        for (const TermLine& line : dialog.get<TermList>("terms").lines())
            lines.append(line.name + u' ' + line.value);
        return lines;
    }
    QStringList running(const QString& name) const {
        QStringList names;
        for (const Effect& effect : who(name).running)
            names.append(effect.name);
        return names;
    }

private slots:
    void init() {
        m_table = std::make_unique<testing::Table>();
        m_window = std::make_unique<QWidget>();
        m_table->add("'name':'Odile','rules':'harm','playbook':'brujah','blood':3,'resolve':1,'bloodPotency':2,"
                     "'powers':['prowess','brutal-feed','unswayable-mind','lethal-body']");
        m_table->add("'name':'Wren','rules':'harm','playbook':'gangrel','bloodPotency':3,'hp':20,"
                     "'powers':['toughness','defy-bane']");
        m_table->add("'name':'Elder','rules':'harm','bloodPotency':5,'blood':2,'hp':40,'powers':['meat-shields',"
                     "'a-thousand-cuts','blurred-momentum','brutal-feed']");
        m_table->add("'name':'Thug','rules':'health','stamina':4");
    }
    void cleanup() {
        m_window.reset();
        m_table.reset();
    }

    void enterAppliesAUseThatAsksNothing() {
        m_table->play("{'do':'edit','who':'Wren','set':{'features':['searing-silver']}}");
        use("Wren", "searing-silver", EntryKind::FolkloricBane).keys("\n");
        QCOMPARE(who("Wren").body().marks.fill, 2);
    }

    void aFightWithPowersLapsesWithTheSceneAndIsUndone() {
        Document& document = m_table->document();
        const Chronicle before = m_table->chronicle();
        const auto prowess = use("Odile", "prowess");
        QVERIFY(prowess.text("about").contains("deal 6 Harm"));
        prowess.keys("\n");
        QCOMPARE(running("Odile"), QStringList{"Prowess"});

        const auto punch = attack("Odile", "elder");
        QCOMPARE(punch.text("targetTotal"), "8 Harm");
        punch.keys("44");
        QVERIFY2(punch.text("steps").contains("Brutality 2 = 8"), qPrintable(punch.text("steps")));
        punch.keys("\n");
        QCOMPARE(who("Elder").body().marks, (Marks{.slash = 8}));

        use("Wren", "toughness").keys("6\n");
        const auto shot = damage("Wren");
        shot.keys("5");
        shot.choose("source", "Bullet");
        QVERIFY(shot.text("account").contains("Toughness halves it, from 5 to 2."));
        QVERIFY(!shot.find("reactions"));
        shot.keys("\n");

        const auto fire = damage("Wren");
        fire.click("hazard-fire");
        fire.keys("4");
        QCOMPARE(fire.get<TrackWidget>("trackAfter").track().marks, (Marks{.slash = 2, .fill = 4}));
        fire.click("react-defy-bane");
        fire.keys("644");
        QVERIFY(fire.text("react-tier").startsWith("7–9"));
        QVERIFY(fire.text("account").contains("Defy Bane turns 2 Aggravated into Superficial."));
        fire.click("react-pick-staggered");
        fire.keys("\n");
        QCOMPARE(who("Wren").body().marks, (Marks{.slash = 3, .fill = 2}));
        QCOMPARE(running("Wren"), (QStringList{"Toughness", "Staggered"}));

        condition({who("Thug").id}).keys("burning\n");
        QVERIFY(document.perform(SetTurnOrder{{who("Thug").id, who("Odile").id}}));
        for (int turn = 0; turn < 6; ++turn)
            QVERIFY(document.perform(NextTurn()));
        QCOMPARE(who("Thug").body().marks.total(), 2);
        QCOMPARE(running("Thug"), QStringList());

        QVERIFY(document.perform(NewScene()));
        QCOMPARE(running("Odile"), QStringList());
        QVERIFY(!running("Wren").contains("Toughness"));
        while (m_table->chronicle() != before)
            QVERIFY(document.undo());
        QVERIFY(m_table->chronicle() == before);
    }

    void aMoveShowsItsSumItsOddsAndItsPicks() {
        m_table->play("{'do':'condition','who':'Odile','name':'Forward','modifier':1,'until':'roll'}");
        const auto dialog = use("Odile", "stay-chill", EntryKind::Move);
        QCOMPARE(terms(dialog).first(2), (QStringList{"Resolve +1", "Forward +1"}));
        QCOMPARE(dialog.get<TierBar>("tierOdds").text(), "6 or less: 17%\n7–9: 42%\n10+: 42%");
        dialog.click("tick-unswayable-mind");
        QCOMPARE(terms(dialog).count("Unswayable Mind +2"), 1);
        QCOMPARE(dialog.get<TierBar>("tierOdds").text(), "6 or less: 3%\n7–9: 25%\n10+: 72%");
        dialog.keys("2 2");
        QCOMPARE(dialog.text("diceResult"), "+ 4 = 8");
        QVERIFY(dialog.text("resultText").startsWith("You only just"));
        dialog.keys("\t");
        QVERIFY(dialog.get("pick-worse").hasFocus());
        dialog.keys(" \n");
        QVERIFY(m_table->document().journal()->first().steps.join(u' ').contains("Picked: The outcome"));
        QCOMPARE(running("Odile"), QStringList());
    }

    void aFangedFailureIsNoSuccessWhateverTheTotal() {
        openRoll(m_table->document(), RollStat{who("Odile").id, Stat::Blood, 5}, m_window.get());
        const testing::PlayDialog dialog(*m_window, "rollDialog");
        dialog.keys("1 1");
        QCOMPARE(dialog.text("figure"), "Total 10 (6 or less)");
    }

    void aPowerOutOfReachCanBeForced() {
        m_table->play("{'do':'edit','who':'Odile','set':{'bloodPotency':1}}");
        const auto dialog = use("Odile", "prowess");
        QVERIFY(dialog.text("refusal").contains("Blood Potency 2"));
        dialog.click("force");
        dialog.keys("1\n");
        QCOMPARE(running("Odile"), QStringList{"Prowess"});
        QCOMPARE(who("Odile").harm()->hunger, 2);
        QVERIFY(!use("Wren", "prowess").find("force"));
    }

    void aTargetChecksARollAndAnAmountAreTypedInTurn() {
        const auto dialog = use("Elder", "a-thousand-cuts");
        dialog.keys("wren\n666");
        QCOMPARE(dialog.text("checkDice"), "6");
        QCOMPARE(dialog.text("dice"), "66");
        dialog.keys("\t123");
        QVERIFY(dialog.text("refusal").contains("5 dice"));
        dialog.keys("11");
        QCOMPARE(dialog.get("trackAfter").accessibleName(), "Wren after");
        dialog.keys("\n");
        QCOMPARE(who("Wren").body().marks, (Marks{.slash = 8}));
    }

    void aNumberIsAskedForAndAnEdgeDoublesTheCheck() {
        const auto dialog = use("Elder", "meat-shields");
        QCOMPARE(dialog.get<DiceFaces>("checkDiceFaces").roll().pool, 2);
        dialog.keys("3\t61\n");
        QCOMPARE(metered(who("Elder").running, Meter::TempHp), 9);
        QCOMPARE(who("Elder").harm()->hunger, 2);
    }

    void theVictimOfAPowerCanBeSpared() {
        m_table->add("'name':'Noor','rules':'harm','kind':'mortal'");
        m_table->play("{'do':'homebrew','entries':[{'kind':'move','name':'Smite','use':{'target':{},"
                      "'do':[{'harm':20,'type':'aggravated','to':'target'}]}}]}");
        const auto dialog = use("Elder", "smite", EntryKind::Move);
        dialog.keys("noor\n");
        dialog.click("spare");
        dialog.click("primary");
        QCOMPARE(who("Noor").body().marks.fill, 5);
        QVERIFY(!isDead(who("Noor").status()));
    }

    void holdIsGainedAboutSeveralAndSpentOnOneQuestion() {
        const auto look = use("Odile", "discern-vibes", EntryKind::Move);
        look.type("target", "wren\n");
        look.type("target2", "thug\n");
        look.choose("stat", "Demeanor");
        QCOMPARE(terms(look).first(), "Demeanor 0");
        look.keys("11\n");
        QCOMPARE(m_table->document().next(Direction::Undo), "Odile: Discern Vibes, with Wren and Thug");

        openSpend(m_table->document(), who("Odile").id, "discern-vibes", m_window.get());
        const testing::PlayDialog spend(*m_window, "spendDialog");
        spend.click("pick-known");
        spend.click("pick-nerves");
        QVERIFY(!spend.get<QCheckBox>("pick-known").isChecked());
        spend.type("count", "2");
        spend.click("pick-trust");
        QVERIFY(spend.get<QCheckBox>("pick-nerves").isChecked());
        spend.keys("\n");
        QCOMPARE(metered(who("Odile").running, Meter::Hold), 1);
    }

    void aTypedConditionHoldsInBothSystems() {
        const auto dialog = condition({who("Thug").id, who("Wren").id});
        QVERIFY(!dialog.get("primary").isEnabled());
        dialog.keys("Prone");
        QCOMPARE(dialog.get("modifier").property("value"), -1);
        dialog.keys(" to <b>fits");
        QCOMPARE(dialog.get("modifier").property("value"), 0);
        dialog.type("armor", "2");
        dialog.choose("lasts", "Some turns");
        dialog.type("turns", "3\n");
        for (const QString name : {"Thug", "Wren"}) {
            QCOMPARE(running(name), QStringList{"Prone to <b>fits"});
            QCOMPARE(who(name).running.first().remainder(), "3 turns");
        }
        const auto ready = condition({who("Odile").id});
        ready.click("ready-grappled");
        ready.click("primary");
        QCOMPARE(running("Odile"), QStringList{"Grappled"});
    }

    void anAttacksTicksChangeItsOddsAndBringTheirDice() {
        const auto dialog = attack("Elder", "odile");
        dialog.keys("66");
        const QString mean = dialog.text("oddsMean");
        QVERIFY(!dialog.find("amountDice"));
        dialog.click("tick-brutal-feed");
        QVERIFY(dialog.text("oddsMean") != mean);
        dialog.type("amountDice", "2");
        QVERIFY(!dialog.find("pick-set-up"));
        dialog.click("showPicks");
        dialog.click("pick-set-up");
        dialog.keys("\n");
        QCOMPARE(who("Odile").body().marks, (Marks{.slash = 2, .fill = 2}));
        QCOMPARE(running("Odile"), QStringList{"Set up"});
    }

    void aReactionToAnAttackIsOneStepWithIt() {
        // Only a player's attack waits for its dice.
        m_table->play("{'do':'edit','who':'Odile','set':{'playerCharacter':true}}");
        const Chronicle before = m_table->chronicle();
        const auto dialog = attack("Odile", "wren");
        QVERIFY(!dialog.find("reactions"));
        dialog.keys("54");
        QCOMPARE(dialog.text("outcome"), "5 Superficial");
        QVERIFY(!dialog.find("react-defy-bane"));
        dialog.click("react-toughness");
        dialog.keys("1");
        QCOMPARE(dialog.text("moveDice"), "54");
        QCOMPARE(dialog.text("outcome"), "4 Superficial");
        dialog.keys("\n");
        QCOMPARE(who("Wren").harm()->hunger, 2);
        QVERIFY(m_table->document().undo());
        QVERIFY(m_table->chronicle() == before);
    }

    void anAttackWithoutARollMeetsAThreshold() {
        use("Elder", "blurred-momentum").keys("\n");
        const auto dialog = attack("Odile", "elder");
        dialog.click("noRoll");
        QVERIFY(dialog.text("threshold").endsWith("counts as 10."));
        dialog.click("rollInstead");
        QCOMPARE(dialog.get<DiceFaces>("moveDiceFaces").roll().faces.size(), 2);
        dialog.keys("3 3");
        QCOMPARE(dialog.text("steps"), "The attack misses, because of Blurred Momentum.");
    }

    void aNamedQualityReachesTheRules() {
        m_table->add("'name':'Quick','rules':'harm','bloodPotency':2,'powers':['rapid-reflexes']");
        const auto dialog = damage("Quick");
        dialog.keys("3");
        dialog.click("qualities");
        testing::chooseFromMenu({"thrown"});
        QCOMPARE(dialog.text("qualities"), "Thrown");
        dialog.click("primary");
        QCOMPARE(who("Quick").body().marks, (Marks{.slash = 1}));
    }

    void aPlaybookMakesTheVesselMatter() {
        m_table->play("{'do':'edit','who':'Odile','set':{'hunger':3}}");
        openUse(m_table->document(), who("Odile").id, {EntryKind::Move, "feed"}, m_window.get());
        const testing::PlayDialog dialog(*m_window, "feedDialog");
        dialog.choose("vessel", "A bag");
        dialog.keys("2 2");
        QVERIFY(dialog.text("account").contains("Hunger slaked: the roll 1 − Blood Potency 1 = 0."));
        dialog.click("pick-tainted");
        dialog.keys("\n");
        QCOMPARE(who("Odile").harm()->hunger, 3);
        QCOMPARE(who("Odile").body().marks, (Marks{.fill = 1}));

        openFeed(m_table->document(), who("Elder").id, m_window.get());
        QVERIFY(!testing::PlayDialog(*m_window, "feedDialog").find("vessel"));
    }

    void dirtyYourClawsAttacksOutOfTurn() {
        m_table->play("{'do':'encounter','order':['Thug','Odile']}");
        QVERIFY(m_table->document().perform(NextTurn()));
        openUse(m_table->document(), who("Odile").id, {EntryKind::Move, "dirty-your-claws"}, m_window.get());
        QCOMPARE(testing::PlayDialog(*m_window, "attackDialog").text("attacker"), "Odile");
    }
};

SCARBOOK_TEST(UseDialogsTest)

} // namespace scarbook

#include "use_dialogs_test.moc"
