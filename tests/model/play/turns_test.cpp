#include "model/combat/weapons.h"
#include "model/core/json_reader.h"
#include "model/play/resolve.h"
#include "model/store/stage_json.h"
#include "tests/model/play/generators.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

class TurnsTest : public QObject {
    Q_OBJECT
private slots:
    void howeverTheOrderIsShuffledEachHasOneTurnARound() {
        testing::seedProperties(30);
        testing::Table table;
        Ids everyone;
        for (const char* name : {"A", "B", "C", "D", "E"})
            everyone.append(table.add(fill("'name':'%1','rules':'health'", name)));
        QVERIFY(rc::check([&] {
            Chronicle chronicle = table.chronicle();
            Dice dice(1);
            const auto tryTo = [&](const Action& action) {
                if (const auto change = resolve(chronicle, action, dice))
                    applyChange(chronicle, *change);
            };
            tryTo(SetTurnOrder{everyone});
            tryTo(NextTurn());
            const Encounter& encounter = chronicle.stage.encounter;
            for (int round = 1; round <= 3; ++round) {
                QSet<QUuid> finished;
                for (qsizetype turn = 0; turn < everyone.size(); ++turn) {
                    Ids order = encounter.ids();
                    order.move(testing::anyNumber(0, 4), testing::anyNumber(0, 4));
                    tryTo(SetTurnOrder{order});
                    if (testing::anyFlag())
                        tryTo(Delay{testing::anyOf(everyone)});
                    RC_ASSERT(encounter.round == round);
                    finished.insert(encounter.acting);
                    tryTo(NextTurn());
                }
                RC_ASSERT(finished.size() == everyone.size());
            }
        }));
    }

    void aRoundOfTheFirstReleaseGoesOnFromWhoeverWasActing() {
        QJsonArray order;
        for (int place = 0; place < 3; ++place)
            order.append(QJsonObject{{"who", idText(QUuid::createUuid())}});
        const QJsonObject saved{{"order", order}, {"round", 2}, {"acting", order[1].toObject()["who"]}};
        const Encounter encounter = stageFromJson({{"encounter", saved}}).encounter;
        QVERIFY(encounter.order[0].turn == TurnState::Had && encounter.order[1].turn == TurnState::Had);
        QVERIFY(encounter.order[2].turn == TurnState::ToCome);
    }

    void theBestWeaponMayBeBareHands() {
        testing::Table table;
        table.add("'name':'Brujah','rules':'harm','blood':2,'bloodPotency':2,'perks':['brutality'],"
                  "'weapons':[{'name':'Ash','number':1,'source':'blade'}]");
        table.add("'name':'Cop','rules':'health','firearms':3,'weapons':[{'name':'Baton','number':2,'source':'blunt'},"
                  "{'name':'Pistol','number':2,'source':'bullet','skill':'firearms'}]");
        QCOMPARE(bestWeapon(table["Brujah"], {}).weapon.name, "Unarmed");
        QCOMPARE(usualHarmBack(table["Brujah"], {}).amount, 4);
        QCOMPARE(bestWeapon(table["Cop"], {}).weapon.name, "Pistol");
        QVERIFY(usualHarmBack(table["Cop"], {}).source == Source::Bullet);
    }
};
SCARBOOK_TEST(TurnsTest)

} // namespace scarbook

#include "turns_test.moc"
