#include "model/cast/numbers.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"

#include <QTest>

namespace scarbook {

/// Nights of Coterie in the real window, by clicks and keys. Each ends by undoing back to where it began.
class VampireNightTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<testing::WindowRig> m_rig;
    Chronicle m_start;

    const Character& who(const QString& name) const { return (*m_rig)[name]; }
    const HarmSheet& odile() const { return *who("Odile").harm(); }
    testing::PlayDialog open(const QString& keys, const QString& dialog) {
        m_rig->press(QKeySequence(keys));
        return m_rig->dialog(dialog);
    }
    testing::PlayDialog use(const QString& what) {
        open("Ctrl+M", "useChooser").keys(what + '\n');
        return m_rig->dialog("useDialog");
    }
    testing::PlayDialog attack(const QString& target) {
        const auto dialog = open("Ctrl+K", "attackDialog");
        dialog.type("target", target + '\n');
        return dialog;
    }
    void click(const QString& name) {
        testing::showActive(m_rig->window);
        m_rig->hand.click(name);
    }
    testing::PlayDialog feedDialog() {
        click("feed");
        return m_rig->dialog("feedDialog");
    }
    void beast(const QString& item) {
        click("beast");
        testing::chooseFromMenu({item});
    }
    QString downtimeOf(const QString& name) const {
        const auto& list = m_rig->hand.get<QAbstractItemView>("downtimeList");
        // The list is filled a moment after it is shown.
        if (!testing::rowsOf(*list.model()).contains(name))
            return {};
        return testing::rowNamed(list, name).data(Qt::AccessibleTextRole).toString();
    }

private slots:
    void init() {
        testing::forgetUser();
        m_table = std::make_unique<testing::Table>();
        m_table->add("'name':'Odile','rules':'harm','playbook':'brujah','playerCharacter':true,'bloodPotency':2,"
                     "'predatorType':'bagger','blood':2,'shadow':1,'resolve':1,'hunger':3,'humanity':6,"
                     "'convictions':[{'rule':'Never kneel','touchstone':'Ana'}]");
        m_table->add("'name':'Ana','rules':'harm','kind':'mortal'");
        m_table->add("'name':'Sheriff','rules':'harm','bloodPotency':3,'hp':20");
        m_table->add(
            "'name':'Bram','rules':'harm','playbook':'brujah','bloodPotency':2,'blood':3,'powers':['prowess']");
        m_table->add("'name':'Wren','rules':'harm','playbook':'gangrel','bloodPotency':3,"
                     "'powers':['toughness','defy-bane']");
        m_table->add("'name':'Thug','rules':'health','stamina':4");
        m_start = m_table->chronicle();
        m_table->close();
        m_rig = std::make_unique<testing::WindowRig>(m_table->path());
        m_rig->turnTo("Odile");
    }

    void cleanup() {
        const auto rig = std::move(m_rig);
        for (int steps = 0; steps < 30 && rig->document().chronicle() != m_start; ++steps)
            rig->press(QKeySequence::Undo);
        QVERIFY(rig->document().chronicle() == m_start);
    }

    void sheHuntsFeedsFightsRebelsIsStainedAndSlumbers() {
        // Her Predator Type's Shadow, and no penalty for Hunger 3.
        const auto hunt = use("hunt");
        hunt.keys("5 4");
        QCOMPARE(hunt.text("diceResult"), "+ 1 = 10");
        hunt.click("pick-resonance");
        hunt.click("primary");

        const auto feed = feedDialog();
        feed.type("dice", "3 3");
        for (const char* pick : {"pick-resonance", "pick-choleric", "pick-intense", "pick-struggle"})
            feed.click(pick);
        feed.click("primary");
        QCOMPARE(std::pair(odile().hunger, odile().body.marks.slash), std::pair(2, 1));

        const auto punch = attack("Sheriff");
        punch.click("tick-resonance");
        punch.type("moveDice", "1 3 4");
        punch.click("pick-shove");
        punch.click("pick-off-balance");
        punch.click("primary");
        QCOMPARE(who("Sheriff").body().marks, (Marks{.slash = 4}));
        QCOMPARE(metered(who("Odile").running, Meter::Rolls, "resonance"), 1);

        // Resolve 1, less 1 for being off balance and 2 for the Compulsion.
        m_rig->turnTo("Odile");
        beast("Compulsion: Rebellion");
        const auto chill = use("stay chill");
        chill.keys("4 4");
        QCOMPARE(chill.text("diceResult"), "− 2 = 6");
        chill.click("tick-rebellion");
        QCOMPARE(chill.text("diceResult"), "= 8");
        chill.click("primary");

        beast("Mark Stains…");
        m_rig->dialog("stainDialog").keys("2\n");
        QVERIFY(m_rig->hand.find("notice remorse"));

        m_rig->press(QKeySequence("Ctrl+3"));
        m_rig->hand.click("spanSlumbers");
        QTRY_VERIFY(downtimeOf("Odile").contains("Remorse die"));
        const bool holds = downtimeOf("Odile").contains("Humanity holds");
        m_rig->hand.click("applyDowntime");
        QCOMPARE(std::pair(odile().humanity, odile().stains), std::pair(holds ? 6 : 5, 0));
        QCOMPARE(std::pair(odile().hunger, odile().body.marks.total()), std::pair(3, 0));
        QVERIFY(who("Odile").running.isEmpty());
    }

    void powersChangeAFightAndLapseWithItsScene() {
        m_rig->turnTo("Bram");
        click("use prowess");
        m_rig->dialog("useDialog").keys("\n");
        QVERIFY(m_rig->hand.find("chip Prowess"));
        attack("Sheriff").type("moveDice", "4 4\n");
        QCOMPARE(who("Sheriff").body().marks, (Marks{.slash = 8}));

        m_rig->turnTo("Wren");
        use("toughness").keys("6\n");
        const auto shot = open("Ctrl+D", "damageDialog");
        shot.choose("source", "Bullet");
        shot.type("amount", "5\n");
        QCOMPARE(who("Wren").body().marks, (Marks{.slash = 2}));
        const auto fire = open("Ctrl+D", "damageDialog");
        fire.click("hazard-fire");
        fire.keys("4");
        fire.click("react-defy-bane");
        fire.keys("644\n");
        QCOMPARE(who("Wren").body().marks.fill, 2);

        m_rig->turnTo("Thug");
        open("Ctrl+Shift+C", "conditionDialog").keys("burning\n");
        m_rig->press(QKeySequence("Ctrl+R"));
        for (int turn = 0; turn < 4; ++turn)
            m_rig->press(QKeySequence("Ctrl+G"));
        QCOMPARE(who("Thug").body().marks.total(), 2);

        m_rig->press(QKeySequence("Ctrl+3"));
        QTRY_VERIFY(downtimeOf("Bram").contains("Prowess ends"));
        m_rig->hand.click("applyDowntime");
        for (const char* name : {"Bram", "Wren", "Thug"})
            QVERIFY2(who(name).running.isEmpty(), name);
    }

    void aSurgeSpendsItsAdvantagesAndHarmBackIsTheComplication() {
        click("quick blood-surge");
        m_rig->dialog("useDialog").keys("6\n");
        const auto punch = attack("Sheriff");
        punch.type("moveDice", "1 3 3");
        QVERIFY(punch.find("pick-off-balance"));
        punch.click("harmComesBack");
        QVERIFY(!punch.find("pick-off-balance"));
        punch.click("primary");
        QVERIFY(odile().body.marks.total() > 0);
        QCOMPARE(metered(who("Odile").running, Meter::Rolls, "blood-surge"), 2);
    }

    void feedingOnAVampireIsAStepTowardsABond() {
        const auto feed = feedDialog();
        feed.choose("vessel", "A vampire");
        feed.type("dice", "5 5\n");
        const auto drink = m_rig->dialog("drinkDialog");
        drink.keys("Sheriff\n");
        if (drink.isOpen())
            drink.click("primary");
        QCOMPARE(odile().bonds, (QList<Bond>{{"Sheriff", 1}}));
        QCOMPARE(std::pair(odile().hunger, who("Sheriff").harm()->hunger), std::pair(1, 2));
    }

    void aDeadTouchstoneTakesHerConviction() {
        QVERIFY(m_rig->document().perform(Edit{{who("Ana").id}, {{Field::Aggravated, 20}}}));
        m_rig->turnTo("Odile");
        click("settle lost-touchstone");
        QCOMPARE(std::pair(int(odile().convictions.size()), odile().stains), std::pair(0, 1));
    }
};

SCARBOOK_TEST(VampireNightTest)

} // namespace scarbook

#include "vampire_night_test.moc"
