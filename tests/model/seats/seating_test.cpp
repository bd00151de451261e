#include "model/core/text_merge.h"
#include "model/document/typing.h"
#include "model/seats/allowance.h"
#include "model/store/action_json.h"
#include "tests/model/seats/seated.h"
#include "tests/support/registry.h"

namespace scarbook {

class SeatingTest : public QObject {
    Q_OBJECT

    const QString m_odile = "Odile Varga";
    const QString m_attack = "{'do':'attack','target':'Big Denny','weapon':'unarmed','dice':[6,5]}";

    static QString newestEntryOf(testing::Seated& rig) {
        const QJsonValue entry = rig.table.play("{'do':'journal','count':1}").value("entries")[0];
        return entry["by"].toString() + ": " + entry["log"].toString();
    }

private slots:
    void onlyTheListedActionsAreOpen() {
        const testing::Table table(Contents::Sample);
        QStringList open;
        for (const QString& verb : actionVerbs() + QStringList{"show", "odds", "journal", "redo", "portrait", "new"})
            if (!whyForbidden({{"do", verb}}, table["Wick"]))
                open.append(verb);
        QCOMPARE(open.join(u' '), "attack buy condition damage debt drink edit end feed heal hunger-check "
                                  "lose-touchstone mend move remorse resonance revive roll spend stain touch treat "
                                  "unstake use vitae");
    }

    void whatIsTheStorytellersIsForbiddenAndChangesNothing() {
        testing::Seated rig;
        const Chronicle before = rig.table.chronicle();
        for (const QString action :
             {"{'do':'advance','hours':1}", "{'do':'edit','who':'Wick','set':{'hunger':5}}",
              "{'do':'edit','who':['Odile Varga','Wick'],'set':{'hunger':5}}", "{'do':'edit','set':{'locked':false}}",
              "{'do':'edit','set':{'reveal':'name'}}", "{'do':'edit','set':{'playerCharacter':false}}",
              "{'do':'edit','set':{'storytellerNotes':''}}", "{'do':'use','what':'prowess','force':true}",
              "{'do':'attack','target':'Wick','weapon':'unarmed','noRoll':true}", "{'do':'undo','to':1}",
              "{'do':'attack','target':'Wick','weapon':'unarmed','react':{'what':'x'}}",
              "{'do':'roll','who':'Wick','stat':'wits'}", "{'do':'unstake','who':'Wick','by':'Teodor Pike'}", "{}"})
            QVERIFY2(rig.send(m_odile, testing::quotedJson(action)).forbidden, qPrintable(action));
        QVERIFY(rig.table.chronicle() == before);
    }

    void aLockedSheetTakesMarksButKeepsItsTraits() {
        testing::Seated rig;
        rig.table.play("{'do':'edit','who':'Wick','set':{'locked':true,'experience':10}}");
        QVERIFY(rig.act("Wick", "{'do':'edit','set':{'blood':3}}")["error"].toString().contains("locked"));
        QVERIFY(rig.act("Wick", "{'do':'buy','stat':'wits'}")["error"].toString().contains("locked"));
        QVERIFY(rig.act("Wick", "{'do':'mark','box':2}")["ok"].toBool());
        QCOMPARE(rig.table["Wick"].body().marks, (Marks{.slash = 2}));
        QCOMPARE(rig.table["Wick"].harm()->blood, -1);
    }

    void aTapAddsToWhatTheStorytellerHasJustMarked() {
        testing::Seated rig;
        rig.table.play("{'do':'damage','who':'Wick','amount':2,'source':'fire'}");
        rig.act("Wick", "{'do':'mark','box':3}");
        QCOMPARE(rig.table["Wick"].body().marks, (Marks{.slash = 1, .fill = 2}));
        rig.act("Wick", "{'do':'mark','box':1,'clear':true}");
        QCOMPARE(rig.table["Wick"].body().marks, (Marks{.slash = 1, .fill = 1}));
    }

    void aPlayerUndoesOnlyTheirOwnLastStepIfItRolledNothing() {
        testing::Seated rig;
        rig.act("Wick", "{'do':'mark','box':1}");
        QVERIFY(!rig.act(m_odile, "{'do':'undo'}")["ok"].toBool());
        QVERIFY(rig.act("Wick", "{'do':'undo'}")["ok"].toBool());
        QCOMPARE(rig.table["Wick"].body().marks.total(), 0);
        QVERIFY(!rig.act("Wick", "{'do':'undo'}")["ok"].toBool());

        rig.act("Wick", "{'do':'hunger-check'}");
        QVERIFY(!rig.act("Wick", "{'do':'undo'}")["ok"].toBool());
        rig.act("Wick", "{'do':'mark','box':1}");
        rig.table.play("{'do':'note','text':'Later'}");
        QVERIFY(!rig.act("Wick", "{'do':'undo'}")["ok"].toBool());
        QCOMPARE(rig.table["Wick"].body().marks.total(), 1);
    }

    void anAttackWaitsForTheStorytellerAndIsJournalledAsThePlayers() {
        testing::Seated rig;
        const Character denny = rig.table["Big Denny"];
        QVERIFY(rig.act(m_odile, m_attack)["pending"].toBool());
        QVERIFY(rig.table["Big Denny"] == denny);
        QVERIFY(rig.bytesFor(m_odile).contains("Waiting for the storyteller: Attack Big Denny"));
        const Change shown = rig.seating.outcomeOf(rig.seating.requests().first())->change;
        rig.seating.apply(rig.seating.requests().first().id);
        rig.seating.apply(rig.seating.requests().first().id);
        rig.table.document().endTyping();
        QVERIFY(rig.table["Big Denny"] == *shown.find(denny.id)->after);
        QVERIFY(rig.table["Big Denny"] != denny);
        QVERIFY(rig.seating.requests().isEmpty());
        QVERIFY(newestEntryOf(rig).startsWith("Odile Varga: Odile Varga attacks Big Denny"));
        QVERIFY(newestEntryOf(rig).endsWith("The player typed their own dice."));
        QVERIFY(!rig.act(m_odile, "{'do':'undo'}")["ok"].toBool());
    }

    void aDeclinedRequestChangesNothingAndItsPlayerIsTold() {
        testing::Seated rig;
        const Chronicle before = rig.table.chronicle();
        rig.act(m_odile, m_attack);
        rig.seating.decline(rig.seating.requests().first().id);
        QVERIFY(rig.table.chronicle() == before);
        QVERIFY(rig.bytesFor(m_odile).contains("The storyteller declines: Attack Big Denny"));
        QVERIFY(!rig.bytesFor("Wick").contains("declines"));
    }

    void aRollThatWasSeenStandsAndIsTheOneApplied() {
        for (quint32 seed = 0; seed < 5; ++seed) {
            testing::Seated rig(seed);
            const QString roll = "{'do':'roll','stat':'wits'}";
            const QJsonObject blind = rig.form("Wick", roll);
            QVERIFY(blind["rolls"].toBool() && !blind.contains("thrown"));
            QCOMPARE(blind["odds"].toArray().size(), 3);
            const QJsonValue thrown = rig.form("Wick", roll, true).value("thrown");
            QCOMPARE(rig.form("Wick", roll, true).value("thrown"), thrown);
            QCOMPARE(rig.form("Wick", roll, true, "6 6").value("thrown"), thrown);
            for (const QString other : {"{'do':'roll','stat':'shadow'}", "{'do':'roll','stat':'wits','modifier':3}",
                                        "{'do':'roll','stat':'wits','dice':[6,6]}"}) {
                QVERIFY(rig.act("Wick", other)["error"].toString().contains("stands"));
                QVERIFY(!rig.form("Wick", other, true).contains("thrown"));
            }
            Seating restarted(rig.table.document(), seed + 99);
            restarted.restore(rig.seating.unsettled());
            QCOMPARE(restarted.enquire(rig.table["Wick"].id, {testing::quotedJson(roll)}).json.value("thrown"), thrown);

            const QJsonValue faces = thrown[0]["faces"];
            QCOMPARE(rig.act("Wick", roll)["result"].toInt(), faces[0].toInt() + faces[1].toInt() + 1);
            QVERIFY(rig.seating.standingRoll(rig.table["Wick"].id).isEmpty());
        }
    }

    void aRollThatCanNoLongerBePlayedBlocksNoOther() {
        testing::Seated rig;
        rig.form("Wick", "{'do':'attack','target':'Big Denny','weapon':'unarmed'}", true);
        rig.table.play("{'do':'remove','who':'Big Denny'}");
        QVERIFY(rig.act("Wick", "{'do':'roll','stat':'wits'}")["ok"].toBool());
    }

    void typedDiceCanBeTurnedOff() {
        testing::Seated rig;
        const QString roll = "{'do':'roll','stat':'wits'}";
        QCOMPARE(rig.form("Wick", roll, true, "6 5").value("thrown")[0]["result"], "+ 1 = 12");
        rig.seating.setRules({.allowsTypedDice = false});
        QVERIFY(rig.send("Wick", testing::quotedJson("{'do':'roll','stat':'wits','dice':[6,6]}")).forbidden);
        QVERIFY(!rig.form("Wick", roll, true, "6 5")["action"].toObject().contains("dice"));
    }

    void aHealthPlayerRollsTwoTraitsAndSpendsXp() {
        testing::Seated rig;
        rig.table.play("{'do':'edit','who':'Marit Holloway','set':{'playerCharacter':true,'experience':9}}");
        const QString roll = "{'do':'roll','pool':['dexterity','firearms']}";
        QCOMPARE(rig.form("Marit Holloway", roll, true, "10 8 6 5 4 1").value("thrown")[0]["result"], "4 successes");
        QVERIFY(rig.act("Marit Holloway", "{'do':'raise','trait':'Brawl','xp':6}")["ok"].toBool());
        QCOMPARE(rig.table["Marit Holloway"].health()->brawl, 3);
        QCOMPARE(rig.table["Marit Holloway"].experience, 3);
        QVERIFY(!rig.act("Marit Holloway", "{'do':'raise','trait':'Brawl','xp':6}")["ok"].toBool());
    }

    void everyButtonOfEverySheetLeadsToAnActionThatCanBeSent() {
        testing::Seated rig;
        rig.seating.setRules({.appliesAtOnce = true});
        rig.table.play("{'do':'edit','who':'Marit Holloway','set':{'playerCharacter':true}}");
        int sent = 0;
        for (const QString who : {"Odile Varga", "Brother Anselm", "Teodor Pike", "Marit Holloway"}) {
            const std::function<void(const QJsonValue&)> press = [&](const QJsonValue& part) {
                for (const QJsonValue inner : part.toArray())
                    press(inner);
                for (const QJsonValue inner : part.toObject())
                    press(inner);
                if (!part["action"].isObject() || !part["refusal"].toString().isEmpty())
                    return;
                QJsonObject action = part["action"].toObject();
                if (!part["direct"].toBool()) {
                    QJsonObject form = rig.seating.enquire(rig.table[who].id, {action, true}).json;
                    if (!form["ok"].toBool() && form.value("fields")[0]["key"] == "target") {
                        action["target"] = "Wick";
                        form = rig.seating.enquire(rig.table[who].id, {action, true}).json;
                    }
                    QVERIFY2(form["ok"].toBool(), compactJson(form));
                    action = form["action"].toObject();
                }
                const qint64 entry = rig.table.document().newestEntry();
                const QJsonObject answer = rig.send(who, action).json;
                QVERIFY2(answer["ok"].toBool(), compactJson(action) + compactJson(answer));
                if (rig.table.document().newestEntry() != entry)
                    rig.table.play("{'do':'undo'}");
                ++sent;
            };
            press(rig.view(who).value("sheet"));
        }
        QVERIFY(sent > 100);
    }

    void twoEditsOfOneTextLoseNothing_data() {
        for (const char* column : {"base", "ours", "theirs", "merged"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* name, const QStringList& texts) {
            QTest::newRow(name) << texts[0] << texts[1] << texts[2] << texts[3];
        };
        row("apart", {"one two three", "ONE two three", "one two THREE", "ONE two THREE"});
        row("apart, the other way", {"one two three", "one two", "zero one two three", "zero one two"});
        row("both at the end", {"list", "list\nrope", "list\nlamp", "list\nrope\nlamp"});
        row("from nothing", {"", "rope", "lamp", "rope\nlamp"});
        row("one deletes what the other changes", {"a bat c", "a  c", "a big cat c", "a big cat c"});
        row("emoji", {"x😀", "x😁", "x😂", "x😁\n😂"});
    }
    void twoEditsOfOneTextLoseNothing() {
        QFETCH(QString, base);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QTEST(mergedText(base, ours, theirs), "merged");
    }

    void aPlayersNotesMeetWhatTheStorytellerHasSavedAndWhatTheyAreStillTyping() {
        testing::Seated rig;
        Typing typing(rig.table.document());
        const QUuid wick = rig.table["Wick"].id;
        rig.table.play("{'do':'edit','who':'Wick','set':{'notes':'Saved. Owes rent.'}}");
        typing.type(wick, Field::Notes, QString("Typed. Saved. Owes rent."));
        bool answered = false;
        rig.seating.act(
            wick,
            testing::quotedJson("{'do':'edit','set':{'notes':'Owes rent. Twice.'},'base':{'notes':'Owes rent.'}}"),
            [&](const SeatAnswer& /*answer*/) { answered = true; });
        QTRY_VERIFY(answered);
        typing.end();
        QCOMPARE(rig.table["Wick"].notes, "Typed. Saved. Owes rent. Twice.");
    }

    void aSeatSeesTheClocksThatAreNoSecret() {
        testing::Seated seated;
        seated.table.play("{'do':'clock','name':'The traitor','secret':true}");
        const QJsonValue clocks = seated.view("Wick")["board"].toObject()["sections"].toArray().last();
        QCOMPARE(clocks["lines"].toArray().size(), 2);
        QCOMPARE(clocks["lines"][1]["name"], "Hunters close in");
        QCOMPARE(clocks["lines"][1]["condition"], "4 of 6");
        QVERIFY(!seated.bytesFor("Wick").contains("traitor"));
    }

    void aPlayerHearsOfTheirWoundsAndNothingOfAHiddenAttacker() {
        testing::Seated rig;
        rig.table.add("'name':'Lurker','rules':'harm','powers':['lethal-body']");
        rig.table.play("{'do':'attack','who':'Lurker','target':'Wick','weapon':'unarmed','dice':[5,5]}");
        for (const QString who : {"Wick", "Odile Varga"}) {
            const QByteArray news = compactJson(rig.view(who).value("news")[0].toObject());
            QVERIFY2(news.contains("Wick takes") && !news.contains("Lurker") && !news.contains("Lethal Body"), news);
        }
        rig.table.play("{'do':'undo'}");
        QVERIFY(rig.view("Wick")["news"].toArray().isEmpty());
    }
};
SCARBOOK_TEST(SeatingTest)

} // namespace scarbook

#include "seating_test.moc"
