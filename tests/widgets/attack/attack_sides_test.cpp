#include "tests/support/registry.h"
#include "tests/widgets/attack/attack_rig.h"

#include <QCheckBox>

namespace scarbook {

/// Choosing who attacks whom, and with what.
class AttackSidesTest : public QObject, testing::AttackRig {
    Q_OBJECT
private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void ownWeaponsComeFirstAndTheLastAttackIsRemembered() {
        QVERIFY(table->document().edit({who("Mara").id}, {{Field::Weapons, QList<Weapon>{{"Sabre", 2}}}}));
        const auto first = attack("Mara", "osk");
        QVERIFY(first.text("weapon").startsWith("Sabre"));
        first.choose("weapon", "Light firearm");
        QCOMPARE(first.text("attribute"), "Dexterity");
        first.type("attackDice", "=0\n");

        const auto second = attack("Ines");
        QCOMPARE(second.text("target"), "Nobody");
        second.type("attacker", "mara\n");
        QCOMPARE(second.text("target"), "Oskar");
        QVERIFY(second.text("weapon").startsWith("Light firearm"));
    }

    void theEncounterGivesTheAttackerAndTheTargetsState() {
        Document& document = table->document();
        for (const Action& action : QList<Action>{SetTurnOrder{{who("The Hunter").id, who("Mara").id, who("Ines").id}},
                                                  SetSurprised{{who("Ines").id}}, NextTurn(), Evade()})
            QVERIFY(document.perform(action));
        if (document.stage().encounter.acting != who("Mara").id)
            QVERIFY(document.perform(NextTurn()));
        const auto dialog = attack("The Hunter");
        QCOMPARE(dialog.text("attacker"), "Mara");
        QVERIFY(dialog.get<QCheckBox>("evading").isChecked());
        QCOMPARE(dialog.text("targetTotal"), "7 dice");
        dialog.type("target", "ines\n");
        QVERIFY(dialog.get<QCheckBox>("surprised").isChecked());
        QCOMPARE(dialog.text("targetTotal"), "0 dice");
    }

    void digitsAreDiceWhereverTheFocusIs_data() {
        QTest::addColumn<QString>("focus");
        for (const char* name : {"target", "attacker", "weapon", "edge", "type", "noRoll", "ignoreArmor", "cancel"})
            QTest::newRow(name) << name;
    }
    void digitsAreDiceWhereverTheFocusIs() {
        QFETCH(QString, focus);
        table->add("'name':'Thug 5','rules':'health'");
        attack("Ines", "osk").keys("11\n");
        const auto again = attack("Ines");
        again.get(focus).setFocus(Qt::TabFocusReason);
        again.keys("5 3");
        QCOMPARE(again.text("target"), "Oskar");
        QCOMPARE(facesOf(again, "moveDice"), (Faces{5, 3}));
    }

    void diceMayFollowANameThatIsOnlyOnePersons() {
        for (const char* name : {"Thug 20", "Thug 1", "Thug 2"})
            table->add(fill("'name':'%1','rules':'health'", name));
        const auto dialog = attack("Ines");
        dialog.keys("thug 264");
        QCOMPARE(dialog.text("target"), "Thug 2");
        QCOMPARE(facesOf(dialog, "moveDice"), (Faces{6, 4}));
    }

    void digitsAfterChoosingTheTargetAreDice() {
        const auto dialog = attack("Ines", "mara");
        dialog.keys("6 4");
        QCOMPARE(dialog.text("target"), "Mara");
        QCOMPARE(facesOf(dialog, "moveDice"), (Faces{6, 4}));
    }

    void aWholeNameComesFirstAndThenItsStart_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("found");
        QTest::newRow("whole") << "ann"
                               << "Ann";
        QTest::newRow("start") << "anna"
                               << "Annabel";
        QTest::newRow("inside") << "oan"
                                << "Joanna";
        QTest::newRow("number") << "thug 1"
                                << "Thug 1";
        QTest::newRow("past the present choice") << "thug 1\nThug 10"
                                                 << "Thug 10";
    }
    void aWholeNameComesFirstAndThenItsStart() {
        QFETCH(QString, typed);
        QFETCH(QString, found);
        for (const char* name : {"Joanna", "Annabel", "Ann", "Thug 10", "Thug 1"})
            table->add(fill("'name':'%1','rules':'health'", name));
        QCOMPARE(attack("Ines", typed).text("target"), found);
    }

    void theSelectedIsTheTargetAndNobodyDownIsOffered() {
        table->play("{'do':'encounter','order':['Ines']}");
        table->play("{'do':'next-turn'}");
        attack("Ines", "hunt").keys("=4\n");
        const auto targetWith = [&](const QString& selected, const QString& typed = {}) {
            const auto dialog = attack(selected, typed);
            QString target = dialog.text("target");
            dialog.click("cancel");
            return target;
        };
        QCOMPARE(targetWith("Ines"), "The Hunter");
        QCOMPARE(targetWith("Oskar"), "Oskar");
        table->play("{'do':'edit','who':'The Hunter','set':{'bashing':5}}");
        QCOMPARE(targetWith("Ines"), "Nobody");
        table->add("'name':'The Hound','rules':'health'");
        QCOMPARE(targetWith("Ines", "the h"), "The Hound");
    }

    void theBestWeaponIsOfferedAndTheLastOutlivesARestart() {
        table->play("{'do':'edit','who':'Ines','set':{'weapons':[{'name':'Ash','number':1,'source':'blade'}]}}");
        const auto first = attack("Ines", "osk");
        QVERIFY(first.text("weapon").startsWith("Unarmed"));
        first.choose("weapon", "Club");
        first.keys("66\n");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        table->reopen();
        QVERIFY(attack("Ines").text("weapon").startsWith("Club"));
    }

    void withNobodySelectedItAsksForAnAttacker() {
        const auto dialog = attack({});
        QCOMPARE(dialog.text("refusal"), "Choose an attacker.");
        dialog.keys("nobody\n");
        QCOMPARE(dialog.text("attacker"), "");
        dialog.keys("mara\t");
        QCOMPARE(dialog.text("attackerTotal"), "3 dice");
        dialog.type("target", "mara\n");
        QVERIFY(dialog.text("refusal").contains("cannot attack themselves"));
        QVERIFY(!dialog.get("roll").isEnabled());
    }
};

SCARBOOK_TEST(AttackSidesTest)

} // namespace scarbook

#include "attack_sides_test.moc"
