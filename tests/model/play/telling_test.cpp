#include "model/change/telling.h"
#include "model/play/resolve.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

class TellingTest : public QObject {
    Q_OBJECT
private slots:
    void aPreviewKeepsEachRollsOwnFacesWhenAnotherRollJoinsIt() {
        testing::Table table;
        const QUuid thug = table.add("'name':'Thug','rules':'harm'");
        const QUuid mara = table.add("'name':'Mara','rules':'harm','bloodPotency':3,'powers':['defy-bane']");
        Attack attack{.who = thug,
                      .target = mara,
                      .weapon = BookWeapon{"knife"},
                      .options = HarmAttack(),
                      .modifier = 8,
                      .type = DamageType::Aggravated};
        int differing = 0;
        for (quint32 seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            attack.react.reset();
            const Change plain = resolve(table.chronicle(), attack, dice).orRefuse();
            attack.react = Use{mara, {EntryKind::Power, "defy-bane"}};
            const Change met = resolve(table.chronicle(), attack, dice).orRefuse();
            QCOMPARE(met.roll(RollKind::Move, thug)->faces, plain.roll(RollKind::Move, thug)->faces);
            QCOMPARE(resolve(table.chronicle(), attack, dice)->account.text(), met.account.text());
            differing += int(met.roll(RollKind::Move, mara)->faces != met.roll(RollKind::Move, thug)->faces);
        }
        QVERIFY(differing > 5);
    }

    void takingBackOneEffectLeavesThoseBegunSince() {
        testing::Table table;
        table.add("'name':'A','rules':'health'");
        const int first = table.play("{'do':'condition','who':'A','name':'Grappled'}").value("entry").toInt();
        table.play("{'do':'condition','who':'A','name':'Dazed','modifier':-1}");
        table.play(fill("{'do':'take-back','entry':%1}", first));
        QCOMPARE(table["A"].running.size(), 1);
        QCOMPARE(table["A"].running.first().name, "Dazed");
    }
};
SCARBOOK_TEST(TellingTest)

} // namespace scarbook

#include "telling_test.moc"
