#include "model/seats/knowledge.h"
#include "model/seats/seat_sheet.h"
#include "model/store/action_json.h"
#include "tests/model/seats/seated.h"
#include "tests/support/registry.h"

#include <QJsonDocument>

namespace scarbook {

/// Two chronicles that differ only in what a seat may not know give it the same bytes, whatever it sends.
class SecretsTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random;

    QString anyOf(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }
    QString anyNumber(int least, int most) { return QString::number(m_random.bounded(least, most + 1)); }

    /// "Stranger" is known by name, "Ghost" may or may not exist, and Wick is another player.
    void keepSecrets(testing::Table& table) {
        const QString sheet =
            anyOf({"'rules':'health','stamina':" + anyNumber(1, 9) + ",'dexterity':" + anyNumber(1, 9),
                   "'rules':'health','dead':true", "'rules':'harm','kind':'mortal','hp':" + anyNumber(1, 30),
                   "'rules':'harm','staked':true", "'rules':'harm','kind':'ghoul'",
                   "'rules':'harm','bloodPotency':5,'powers':['toughness','defy-bane']"});
        table.add("'name':'Stranger','reveal':'name','armor':" + anyNumber(0, 9) + ',' + sheet);
        const QString hidden = anyOf({"Ghost", "Shade"});
        table.add("'name':'" + hidden + "','rules':'" + anyOf({"harm", "health"}) + "'");
        table.play("{'do':'edit','who':['Odile Varga','Marit Holloway','Stranger'],'set':{'storytellerNotes':'" +
                   anyNumber(0, 999) + "'}}");
        table.play("{'do':'edit','who':'Wick','set':{'notes':'" + anyNumber(0, 999) +
                   "','demeanor':" + anyNumber(-2, 3) + "}}");
        table.play("{'do':'edit','who':'Lisbet Crane','set':{'name':'Patron " + anyNumber(0, 999) + "'}}");
        table.play("{'do':'clock','name':'Plot " + anyNumber(0, 999) + "','segments':6,'secret':true}");
        table.play("{'do':'encounter','order':" +
                   anyOf({"['Stranger','Wick']", "['" + hidden + "','Stranger','Wick']"}) + "}");
        if (m_random.bounded(2) == 0)
            table.ask("{'do':'surprise','who':'Stranger'}");
    }

    void actInSecret(testing::Table& table) {
        const QString hidden = table.chronicle().cast.findByName("Ghost") ? "Ghost" : "Shade";
        table.ask(anyOf({"{'do':'note','text':'Suspect','who':'Odile Varga'}",
                         "{'do':'damage','who':'Stranger','amount':1,'source':'fire'}",
                         "{'do':'attack','who':'" + hidden + "','target':'Stranger','weapon':'unarmed'}",
                         "{'do':'condition','who':'Stranger','name':'Cursed'}",
                         "{'do':'edit','who':'Odile Varga','set':{'storytellerNotes':'" + anyNumber(0, 999) + "'}}",
                         "{'do':'save-template','who':'Odile Varga','name':'Double'}"}));
    }

    QJsonObject anyAction(const Character& own) {
        const QString other =
            "'" + anyOf({"Stranger", "Stranger", "stranger", "Ghost", "ghost", "Wick", "the patron"}) + "'";
        const QString power = anyOf(own.harm() ? own.harm()->powers + QStringList{"prowess"} : QStringList{"prowess"});
        const QList<const Entry*> moves = own.book.all(EntryKind::Move);
        const QString move = moves[m_random.bounded(moves.size())]->id;
        return testing::quotedJson(anyOf({
            "{'do':'attack','weapon':'unarmed','target':" + other + "}",
            "{'do':'attack','weapon':'knife','target':" + other + ",'dice':[" + anyNumber(1, 6) + ",5]}",
            "{'do':'attack','weapon':'stake','stake':true,'helpless':true,'target':" + other + "}",
            "{'do':'attack','weapon':'unarmed','when':'surprised','target':" + other + "}",
            "{'do':'attack','weapon':'unarmed','dice':{'defense':[1]},'target':" + other + "}",
            "{'do':'use','what':'" + power + "','target':" + other + "}",
            "{'do':'use','what':'" + power + "'}",
            "{'do':'move','move':'" + move + "'}",
            "{'do':'move','move':'" + move + "','target':" + other + "}",
            "{'do':'damage','amount':3,'type':'" + anyOf({"lethal", "superficial"}) + "','who':" + other + "}",
            "{'do':'heal','amount':1,'type':'" + anyOf({"bashing", "aggravated"}) + "','who':" + other + "}",
            "{'do':'" + anyOf({"treat", "unstake"}) + "','who':" + other + "}",
            "{'do':'revive','blood':1,'who':" + other + "}",
            "{'do':'condition','name':'Grappled','who':" + other + "}",
            "{'do':'drink','from':" + other + "}",
            "{'do':'debt','act':'incur','party':" + other + "}",
            "{'do':'vitae'}",
            // Not the Stranger's, whose Blood Potency would rightly show in what it heals.
            "{'do':'vitae','patron':'" + anyOf({"Ghost", "Wick", "the patron"}) + "'}",
            "{'do':'edit','set':{'name':" + other + "}}",
            "{'do':'mark','box':1}",
            "{'do':'" + anyOf({"feed", "hunger-check", "stain", "remorse"}) + "'}",
            "{'do':'" + anyOf(actionVerbs()) + "','who':" + other + "}",
        }));
    }

    static QByteArray allThatIsSent(testing::Seated& rig, const QString& who, const QJsonObject& action) {
        const QUuid seat = rig.table[who].id;
        QByteArray sent = compactJson(rig.seating.enquire(seat, {action}).json);
        const QJsonObject rolled = rig.seating.enquire(seat, {action, true}).json;
        const SeatAnswer answer = rig.send(who, rolled["ok"].toBool() ? rolled["action"].toObject() : action);
        sent +=
            compactJson(rolled) + QByteArray::number(answer.forbidden) + compactJson(answer.json) + rig.bytesFor(who);
        for (const Request& request : QList(rig.seating.requests()))
            rig.seating.decline(request.id);
        return sent + joinedJson(rig.views.partsOf({}));
    }

    static QByteArray firstDifference(const QByteArray& one, const QByteArray& other) {
        const qsizetype at = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
        return one.mid(at - 150, 300) + "\n" + other.mid(at - 150, 300);
    }

private slots:
    void secretsChangeNoByteThatASeatIsSent() {
        int allowed = 0;
        for (quint32 seed = 0; seed < qMax(12U, quint32(qEnvironmentVariableIntValue("SCARBOOK_SECRETS"))); ++seed) {
            m_random.seed(seed);
            const QString who = QStringList{"Odile Varga", "Marit Holloway", "Teodor Pike"}[seed % 3];
            std::array<testing::Seated, 2> worlds{testing::Seated(seed), testing::Seated(seed)};
            for (testing::Seated& world : worlds) {
                world.seating.setRules({.appliesAtOnce = seed % 4 != 0});
                world.table.play("{'do':'edit','who':'Marit Holloway','set':{'playerCharacter':true}}");
                world.table.play("{'do':'edit','who':'Teodor Pike','set':{'patron':'Lisbet Crane'}}");
                world.table.play("{'do':'edit','who':'Odile Varga','set':{'bloodPotency':4,'powers':"
                                 "['prowess','mesmerize','dread-gaze']}}");
                keepSecrets(world.table);
            }
            for (int step = 0; step < 25; ++step) {
                const QJsonObject action = anyAction(worlds[0].table[who]);
                const qint64 entry = worlds[0].table.document().newestEntry();
                const QByteArray one = allThatIsSent(worlds[0], who, action);
                const QByteArray other = allThatIsSent(worlds[1], who, action);
                QVERIFY2(one == other,
                         QByteArray::number(seed) + compactJson(action) + '\n' + firstDifference(one, other));
                QVERIFY2(!one.contains("Patron ") && !one.contains("Plot "), compactJson(action));
                allowed += int(worlds[0].table.document().newestEntry() != entry);
                for (testing::Seated& world : worlds) {
                    // Or Wick would soon be dead, and refuse everything.
                    world.table.play("{'do':'edit','who':'Wick','set':{'superficial':0,'aggravated':0}}");
                    actInSecret(world.table);
                }
            }
            const auto prices = [&](testing::Seated& world) {
                const QUuid seat = world.table[who].id;
                return priceGroupsJson(knownTo(world.table.chronicle(), seat), seat);
            };
            QCOMPARE(prices(worlds[0]), prices(worlds[1]));
        }
        QVERIFY2(allowed > 40, QByteArray::number(allowed));
    }
};
SCARBOOK_TEST(SecretsTest)

} // namespace scarbook

#include "secrets_test.moc"
