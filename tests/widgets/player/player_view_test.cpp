#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/player/player_view.h"

namespace scarbook {

using namespace testing;

class PlayerViewTest : public QObject {
    Q_OBJECT

    /// All that reaches the players, by eye or by ear, with one NPC beside a player character in a fight.
    static std::pair<QImage, QString> seenWith(const QString& npc) {
        Table table;
        table.add("'name':'Ines','rules':'harm','playerCharacter':true");
        table.add("'name':'Stranger'," + npc);
        table.play("{'do':'encounter','order':['Ines','Stranger']}");
        PlayerView view(table.document());
        view.show();
        return {view.grab().toImage(),
                view.windowTitle() + view.toolTip() + view.accessibleName() + view.accessibleDescription()};
    }

private slots:
    void cannotTellAVampireFromAMortal_data() {
        QTest::addColumn<QString>("vampire");
        QTest::addColumn<QString>("mortal");
        QTest::newRow("hidden") << "'staked':true"
                                << "'lethal':1";
        QTest::newRow("name") << "'reveal':'name','superficial':6"
                              << "'reveal':'name'";
        QTest::newRow("word") << "'reveal':'word','hp':9,'aggravated':1"
                              << "'reveal':'word','bashing':2";
        QTest::newRow("shot") << "'reveal':'track','superficial':2"
                              << "'reveal':'track','lethal':2";
        QTest::newRow("burnt") << "'reveal':'track','aggravated':1"
                               << "'reveal':'track','bashing':1";
        QTest::newRow("torpid or dying") << "'reveal':'track','superficial':6"
                                         << "'reveal':'track','lethal':8";
    }
    void cannotTellAVampireFromAMortal() {
        QFETCH(QString, vampire);
        QFETCH(QString, mortal);
        const auto one =
            seenWith("'rules':'harm','clan':'Brujah','group':'Court','notes':'A spy','hunger':4," + vampire);
        const auto other = seenWith("'rules':'health','stamina':3," + mortal);
        QCOMPARE(one.second, other.second);
        QCOMPARE(one.first, other.first);
    }

    void showsMoreAsTheStorytellerReveals() {
        Table table;
        table.add("'name':'Ines','rules':'harm','playerCharacter':true,'aggravated':2");
        table.add("'name':'Stranger','rules':'health','lethal':1");
        PlayerView view(table.document());
        view.show();
        const QString players = "Night 1, 20:00\nPlayer characters\nInes, 4 of 6, Hunger 1";
        QCOMPARE(view.accessibleDescription(), players);
        QCOMPARE(view.board().sections[0].lines[0].track, table["Ines"].track());
        const QList<std::pair<QString, QString>> reveals{{"name", ""}, {"word", ", hurt"}, {"track", ", 4 of 5"}};
        for (const auto& [reveal, condition] : reveals) {
            const QImage before = view.grab().toImage();
            table.play("{'do':'edit','who':'Stranger','set':{'reveal':'" + reveal + "'}}");
            QCOMPARE(view.accessibleDescription(), players + "\nOthers\nStranger" + condition);
            QVERIFY(view.grab().toImage() != before);
        }
    }

    void showsTheClocksThatAreNoSecret() {
        Table table;
        table.add("'name':'Ines','rules':'harm','playerCharacter':true");
        PlayerView view(table.document());
        view.show();
        const auto changesTheView = [&](const QString& action) {
            const QImage before = view.grab().toImage();
            table.play(action);
            return view.grab().toImage() != before;
        };
        QVERIFY(!changesTheView("{'do':'clock','name':'The traitor','secret':true,'filled':5}"));
        QVERIFY(changesTheView("{'do':'clock','name':'Dawn','segments':4}"));
        QVERIFY(changesTheView("{'do':'clock','name':'Dawn','by':3}"));
        QCOMPARE(view.accessibleDescription(),
                 "Night 1, 20:00\nPlayer characters\nInes, 6 of 6, Hunger 1\nClocks\nDawn, 3 of 4");
    }

    void aHiddenNpcIsAbsentEvenWhenActing() {
        Table table;
        table.add("'name':'Ines','rules':'harm','playerCharacter':true");
        table.add("'name':'Lurker','rules':'harm'");
        const PlayerBoard calm = playerBoardOf(table.chronicle());
        table.play("{'do':'encounter','order':['Lurker']}");
        QVERIFY(table.document().perform(NextTurn()));
        QCOMPARE(playerBoardOf(table.chronicle()), calm);
        table.play("{'do':'encounter','order':['Lurker','Ines']}");
        QCOMPARE(playerBoardOf(table.chronicle()).text(), "Night 1, 20:00\nTurn order\nInes, 6 of 6, Hunger 1");
        QVERIFY(table.document().perform(NextTurn()));
        QVERIFY(playerBoardOf(table.chronicle()).text().endsWith("Ines, 6 of 6, Hunger 1, acting"));
    }

    void theLastRollAndAPlayersOwnStateAreDrawn() {
        Table table;
        table.add("'name':'Ines','rules':'harm','playerCharacter':true");
        PlayerView view(table.document());
        view.show();
        for (const char* line :
             {"{'do':'roll','who':'Ines','stat':'blood','dice':[3,4]}",
              "{'do':'roll','who':'Ines','stat':'blood','dice':[2,5]}", "{'do':'edit','who':'Ines','set':{'hunger':3}}",
              "{'do':'condition','who':'Ines','name':'Prone'}"}) {
            const QImage before = view.grab().toImage();
            table.play(line);
            QVERIFY2(view.grab().toImage() != before, line);
        }
    }

    void aLongOrderTurnsToWhoeverActs() {
        Table table;
        table.add("'name':'Rat','rules':'health','reveal':'name'");
        const auto added = table.document().perform(AddCopies{table["Rat"], BoardSection::mostLines + 1});
        QVERIFY(table.document().perform(SetTurnOrder{added->account.about}));
        for (int turn = 0; turn <= BoardSection::mostLines; ++turn)
            QVERIFY(table.document().perform(NextTurn()));
        QVERIFY(playerBoardOf(table.chronicle()).text().contains("Turn order\nRat 32, acting\nand 30 more"));
    }

    void goesFullScreenAndBack() {
        Table table;
        PlayerView view(table.document());
        showActive(view);
        pressKey(view, Qt::Key_F11);
        QVERIFY(view.isFullScreen());
        pressKey(view, Qt::Key_Escape);
        QVERIFY(!view.isFullScreen());
    }
};

SCARBOOK_TEST(PlayerViewTest)

} // namespace scarbook

#include "player_view_test.moc"
