#include "tests/support/play_dialog.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/actions/character_picker.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/track/track_widget.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QPushButton>

namespace scarbook {

class PlayDialogsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<QWidget> m_window;

    const Character& who(const QString& name) const { return (*m_table)[name]; }
    Ids ids(const QStringList& names) const {
        Ids result;
        for (const QString& name : names)
            result.append(who(name).id);
        return result;
    }
    template <typename Opener, typename Subject>
    testing::PlayDialog open(Opener opener, const Subject& subject, const QString& name) {
        opener(m_table->document(), subject, m_window.get());
        return {*m_window, name};
    }

private slots:
    void init() {
        m_table = std::make_unique<testing::Table>();
        m_window = std::make_unique<QWidget>();
        m_table->add("'name':'Mara','rules':'health','strength':3,'melee':3,'lethal':2");
        m_table->add("'name':'Ines','rules':'harm','bloodPotency':2,'hunger':3,'superficial':3,'aggravated':1,"
                     "'perks':['mending-touch']");
        m_table->add("'name':'Tobias','rules':'harm','kind':'ghoul','hunger':2,'superficial':1,'aggravated':2");
        m_table->add("'name':'Corpse','rules':'health','dead':true");
    }
    void cleanup() {
        m_window.reset();
        m_table.reset();
    }

    void damageIsANumberAndEnter() {
        const auto dialog = open(openDamage, ids({"Mara"}), "damageDialog");
        dialog.keys("2");
        QCOMPARE(dialog.get<TrackWidget>("trackAfter").track().marks, (Marks{.slash = 2, .cross = 2}));
        dialog.keys("\n");
        QCOMPARE(who("Mara").body().marks, (Marks{.slash = 2, .cross = 2}));
    }

    void aFireInTheRoomLeavesOutTheDeadAndSparesOneByOne() {
        const Chronicle before = m_table->chronicle();
        const auto dialog = open(openDamage, ids({"Tobias", "Corpse", "Ines", "Mara"}), "damageDialog");
        dialog.click("hazard-fire");
        QVERIFY(dialog.get("amount").hasFocus());
        dialog.type("amount", "2");
        dialog.type("seconds", "11");
        QVERIFY(dialog.text("hazardNote").contains("6 in all"));
        QVERIFY(dialog.text("leftOut").startsWith("1 character is left out.\nCorpse is dead."));
        QCOMPARE(dialog.text("killWarning"), "This blow kills Tobias.");
        dialog.click("spare");
        dialog.click("primary");
        QVERIFY(!isDead(who("Tobias").status()));
        QCOMPARE(who("Ines").status(), Status::FinalDeath);
        QCOMPARE(who("Mara").body().marks.fill, 5);
        QVERIFY(m_table->document().undo());
        QVERIFY(m_table->chronicle() == before);
    }

    void aCrowdsDeathsAreToldFirstAndCanAllBeSpared() {
        Document& document = m_table->document();
        QVERIFY(document.perform(AddCopies{who("Tobias"), 60}));
        Ids everyone;
        for (const Character& character : document.cast())
            everyone.append(character.id);
        const auto dialog = open(openDamage, everyone, "damageDialog");
        dialog.click("hazard-fire");
        dialog.type("amount", "4");
        QVERIFY(dialog.text("deaths").startsWith("This kills Tobias"));
        QCOMPARE(dialog.text("account"), "And 23 more.");
        dialog.click("spareAll");
        QVERIFY(!dialog.find("deaths"));
        dialog.keys("\n");
        QCOMPARE(std::ranges::count(document.cast(), Status::Dying, &Character::status), 62);
    }

    void aNamedTypeWinsOverTheSource() {
        const auto dialog = open(openDamage, ids({"Ines"}), "damageDialog");
        dialog.choose("source", "Bullet");
        dialog.choose("type", "Aggravated");
        dialog.click("primary");
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 3, .fill = 2}));
    }

    void aRefusalDisablesTheButtonAndSaysWhy() {
        const auto dialog = open(openDamage, ids({"Corpse"}), "damageDialog");
        dialog.keys("\n");
        QVERIFY(dialog.text("refusal").startsWith("Corpse is dead."));
        QVERIFY(dialog.get("primary").toolTip().contains("Corpse is dead."));
    }

    void aFailedWriteIsShownAndChangesNothing() {
        m_table->reopen(Access::Read);
        const auto dialog = open(openDamage, ids({"Mara"}), "damageDialog");
        dialog.keys("\n");
        QVERIFY(!dialog.text("failure").isEmpty());
        QCOMPARE(who("Mara").body().marks, (Marks{.cross = 2}));
    }

    void healStartsOnTheWorstWound() {
        open(openHeal, ids({"Mara"}), "healDialog").keys("9\n");
        QCOMPARE(who("Mara").body().marks, Marks());

        const auto dialog = open(openHeal, ids({"Ines", "Tobias", "Mara"}), "healDialog");
        dialog.click("superficial");
        QVERIFY(dialog.text("leftOut").contains("Mara"));
        dialog.click("primary");
        QCOMPARE(who("Ines").body().marks.slash, 2);
        QCOMPARE(who("Tobias").body().marks.slash, 0);
    }

    void treatLeavesOutVampires() {
        const auto dialog = open(openTreat, ids({"Mara", "Ines"}), "treatDialog");
        QVERIFY(dialog.text("leftOut").contains("Ines is a vampire"));
        QCOMPARE(dialog.text("outlook"), "2 lethal: 4 days under treatment");
        dialog.keys("\n");
        QVERIFY(who("Mara").body().treated);
    }

    void aPoolTakesOwnTraitsAndWillpower() {
        QVERIFY(m_table->document().edit(ids({"Mara"}), {{Field::Traits, QList<Trait>{{"Skills", "Occult", 2}}}}));
        openRoll(m_table->document(), RollTraits{who("Mara").id, {Field::Strength}}, m_window.get());
        const testing::PlayDialog dialog(*m_window, "rollDialog");
        dialog.choose("trait2", "Occult");
        dialog.click("willpower");
        QCOMPARE(dialog.text("working"), "Strength 3 + Occult 2 + Willpower 3 = 8");
        dialog.keys("06711111");
        QCOMPARE(dialog.text("figure"), "4 successes");
        dialog.keys("\n");
        QCOMPARE(who("Mara").health()->willpower, 2);
    }

    void aStatRollOpensRolledAndTakesAnEdge() {
        openRoll(m_table->document(), RollStat{who("Ines").id, Stat::Wits}, m_window.get());
        const testing::PlayDialog dialog(*m_window, "rollDialog");
        QVERIFY(dialog.get("primary").isEnabled());
        dialog.choose("edge", "Advantage");
        dialog.keys("651");
        QCOMPARE(dialog.text("figure"), "Total 10 (10+)");
        dialog.keys("\n");
        QCOMPARE(m_table->document().next(Direction::Undo), "Ines rolls 10 on Wits");
    }

    void aHungerCheckTakesItsDie() {
        const auto dialog = open(openHungerCheck, who("Ines").id, "hungerCheckDialog");
        dialog.keys("7\n");
        QCOMPARE(dialog.text("refusal"), "A d6 cannot show 7.");
        dialog.click("roll");
        dialog.keys("3\n");
        QCOMPARE(who("Ines").harm()->hunger, 4);
    }

    void mendUsesTheScenesStartAndThenItsEnd() {
        open(openMend, who("Ines").id, "mendDialog").keys("6\n");
        QCOMPARE(who("Ines").body().marks.slash, 1);
        const auto dialog = open(openMend, who("Ines").id, "mendDialog");
        QVERIFY(!dialog.get("start").isEnabled());
        dialog.keys("1\n");
        QCOMPARE(who("Ines").body().marks.slash, 0);
        QCOMPARE(who("Ines").harm()->hunger, 4);
    }

    void feedOffersWhatTheRollAllows() {
        const auto dialog = open(openFeed, who("Ines").id, "feedDialog");
        dialog.keys("8");
        QVERIFY(!dialog.get("aggravated").isEnabled());
        QVERIFY(dialog.get<QPushButton>("superficial").isChecked());
        dialog.type("dice", "6 5");
        QVERIFY(dialog.get<QPushButton>("aggravated").isChecked());
        dialog.click("superficial");
        dialog.type("slake", "3\n");
        QCOMPARE(who("Ines").body().marks, (Marks{.slash = 1, .fill = 1}));
        QCOMPARE(who("Ines").harm()->hunger, 0);
    }

    void aGhoulDrinksAndThenRemembersThePatron() {
        const auto dialog = open(openVitae, who("Tobias").id, "vitaeDialog");
        QVERIFY(dialog.find("bloodPotency"));
        dialog.keys("ines\n");
        dialog.click("superficial");
        dialog.click("primary");
        QCOMPARE(who("Tobias").body().marks, (Marks{.fill = 1}));
        QCOMPARE(who("Ines").harm()->hunger, 4);
        QCOMPARE(open(openVitae, who("Tobias").id, "vitaeDialog").text("patron"), "Ines");
    }

    void mendingTouchCrossesSystems() {
        openUse(m_table->document(), who("Ines").id, {EntryKind::Perk, "mending-touch"}, m_window.get());
        const testing::PlayDialog dialog(*m_window, "useDialog");
        dialog.keys("tob\n");
        QVERIFY(dialog.get<QCheckBox>("pick-aggravated").isChecked());
        dialog.click("pick-superficial");
        QCOMPARE(dialog.get<TrackWidget>("trackAfter").track(), who("Ines").track());
        QVERIFY(dialog.text("account").contains("Tobias heals 1 Superficial"));
        dialog.type("target", "mar\n");
        QVERIFY(dialog.get<QCheckBox>("pick-lethal").isChecked());
        dialog.keys("\n");
        QCOMPARE(who("Mara").body().marks, Marks());
    }

    void theStakeComesOutAndBloodRevives() {
        const QUuid oskar = m_table->add("'name':'Oskar','rules':'harm','staked':true,'superficial':6");
        open(openUnstake, oskar, "unstakeDialog").keys("mara\n\n");
        QCOMPARE(m_table->document().next(Direction::Undo), "Mara pulls the stake out of Oskar");
        open(openRevive, oskar, "reviveDialog").keys("3\n");
        QCOMPARE(who("Oskar").track().left(), 3);
    }

    void houseRulesChangeAndFindTheirWayBack() {
        const auto houseRules = [this] {
            openHouseRules(m_table->document(), m_window.get());
            return testing::PlayDialog(*m_window, "houseRulesDialog");
        };
        const auto first = houseRules();
        QVERIFY(!first.get("primary").isEnabled());
        first.click("wakingHunger");
        first.type("bashingHours", "8");
        first.type("lethalHours", "100\n");
        QCOMPARE(m_table->chronicle().stage.houseRules,
                 (HouseRules{.bashingHours = 8, .lethalHours = 100, .wakingHunger = false}));

        const auto second = houseRules();
        second.click("lethalHoursReset");
        QCOMPARE(second.text("lethalHours"), "168 h");
        QCOMPARE(second.text("bashingHours"), "8 h");
        second.click("resetAll");
        second.click("primary");
        QCOMPARE(m_table->chronicle().stage.houseRules, HouseRules());
    }

    void aPickerFindsOneAmongTenThousand() {
        std::vector<Character> thugs;
        for (int number = 1; number <= 10'000; ++number)
            thugs.push_back({.id = QUuid::createUuid(), .order = number, .name = fill("Thug %1", number)});
        Cast cast;
        cast.update(thugs);
        CharacterPicker picker("picker", "Who");
        const QAbstractItemModelTester tester(picker.model());
        picker.offer(cast);
        QTest::keyClicks(&picker, "g 9876");
        QTest::keyClick(&picker, Qt::Key_Return);
        QCOMPARE(picker.current(), thugs[9875].id);
    }
};

SCARBOOK_TEST(PlayDialogsTest)

} // namespace scarbook

#include "play_dialogs_test.moc"
