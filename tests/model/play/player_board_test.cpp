#include "model/document/live_board.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

class PlayerBoardTest : public QObject {
    Q_OBJECT

    static void addParty(testing::Table& table) {
        table.add("'name':'Ann','rules':'harm','playerCharacter':true,'blood':1,'hunger':2");
        table.add("'name':'Bo','rules':'health','playerCharacter':true,'willpower':3");
        table.add("'name':'Lurker','rules':'health'");
    }

private slots:
    void doesNotChangeWhenAHiddenTurnComes_data() {
        QTest::addColumn<QString>("order");
        QTest::newRow("first") << "'Lurker','Ann','Bo'";
        QTest::newRow("between") << "'Ann','Lurker','Bo'";
        QTest::newRow("last") << "'Ann','Bo','Lurker'";
    }
    void doesNotChangeWhenAHiddenTurnComes() {
        QFETCH(QString, order);
        testing::Table table;
        addParty(table);
        table.play("{'do':'encounter','order':[" + order + "]}");
        table.play("{'do':'condition','who':['Ann','Bo'],'name':'Dazed','turns':1}");
        for (int turn = 0; turn < 9; ++turn) {
            const PlayerBoard before = playerBoardOf(table.chronicle());
            table.play("{'do':'next-turn'}");
            table.reopen();
            const bool hidden = table.chronicle().stage.encounter.acting == table["Lurker"].id;
            QCOMPARE(playerBoardOf(table.chronicle()) == before, hidden);
        }
        QVERIFY(!playerBoardOf(table.chronicle()).text().contains("Dazed"));
    }

    void aDelayOrALeavingLooksTheSameWithALurkerAsWithout_data() {
        QTest::addColumn<QString>("line");
        QTest::newRow("delay") << "{'do':'delay','after':'Bo'}";
        QTest::newRow("remove") << "{'do':'remove','who':'Ann'}";
    }
    void aDelayOrALeavingLooksTheSameWithALurkerAsWithout() {
        QFETCH(QString, line);
        const auto boardWith = [&](const QString& order) {
            testing::Table table;
            addParty(table);
            table.play("{'do':'encounter','order':[" + order + "]}");
            table.play("{'do':'next-turn'}");
            table.play(line);
            return playerBoardOf(table.chronicle()).text();
        };
        QCOMPARE(boardWith("'Ann','Lurker','Bo'"), boardWith("'Ann','Bo'"));
    }

    void showsThePlayersOwnReservesAndEffectsAndNoNpcs() {
        testing::Table table;
        addParty(table);
        table.add("'name':'Elder','rules':'harm','hunger':4,'reveal':'track'");
        table.play("{'do':'condition','who':['Ann','Elder'],'name':'Prone'}");
        QCOMPARE(playerBoardOf(table.chronicle()).text(),
                 "Night 1, 20:00\nPlayer characters\nAnn, 6 of 6, Hunger 2, Prone\nBo, 5 of 5, Willpower 3\n"
                 "Others\nElder, 6 of 6");
    }

    void theLastRollIsAPlayersOwn() {
        testing::Table table;
        addParty(table);
        const LiveBoard live(table.document());
        table.play("{'do':'attack','who':'Ann','target':'Lurker','weapon':'knife','dice':[4,4]}");
        const PlayerBoard board = live.board();
        QVERIFY2(board.text().endsWith("Last roll\nAnn: Knife\n4 4\n9 (7–9)"), qPrintable(board.text()));

        const QString miss = "{'do':'attack','who':'Lurker','target':'Bo','weapon':'unarmed',"
                             "'dice':{'attack':[1,1],'defense':[10,2]}}";
        table.play(miss);
        QVERIFY(live.board() == board);
        table.play("{'do':'edit','who':'Lurker','set':{'reveal':'name'}}");
        table.play(miss);
        QVERIFY(live.board().text().endsWith("Bo: Defense\n10 2\n2 successes"));

        table.play("{'do':'hunger-check','who':'Ann','dice':[1]}");
        table.play("{'do':'note','text':'Later'}");
        table.play("{'do':'undo'}");
        QCOMPARE(live.board().lastRoll->result, "Fails");
        table.play("{'do':'undo'}");
        QVERIFY(!live.board().lastRoll);
    }
};
SCARBOOK_TEST(PlayerBoardTest)

} // namespace scarbook

#include "player_board_test.moc"
