#include "model/core/json_reader.h"
#include "table/open_table.h"
#include "tests/support/phone.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/support/table.h"

#include <QProcess>

namespace scarbook {

class OpenTableTest : public QObject {
    Q_OBJECT

    using Phone = testing::Phone;
    std::unique_ptr<testing::Table> m_file;
    std::unique_ptr<OpenTable> m_table;

    void open(const HttpLimits& limits = {}) {
        m_table.reset();
        m_table = std::make_unique<OpenTable>(m_file->document(), "127.0.0.1", 0, TableRules(), limits);
    }
    const Character& wick() const { return (*m_file)["Wick"]; }
    QString link() const { return m_table->linkOf(wick().id); }

private slots:
    void init() {
        m_file = std::make_unique<testing::Table>(Contents::Sample);
        open();
    }
    void cleanup() { m_table.reset(); }

    void thePageNeedsNoTokenAndMayLoadNothingFromElsewhere() {
        const auto page = Phone(m_table->url()).get("/");
        QCOMPARE(page.status, 200);
        QVERIFY(page.body.contains("main.js"));
        QVERIFY(page.headers.contains("Content-Security-Policy: default-src 'none'; script-src 'self';"));
        QCOMPARE(Phone(link()).get("/../seats.json").status, 404);
    }

    void aSeatSeesItsOwnFieldsAndTheScreenOnlyTheBoard() {
        const QJsonObject me = Phone(link()).get("/api/view").json().value("me").toObject();
        QCOMPARE(me["name"], "Wick");
        QCOMPARE(me["shadow"], 2);
        QVERIFY(!me.contains("storytellerNotes"));
        Phone screen(m_table->linkOf({}));
        QCOMPARE(screen.get("/api/view").json().keys(), QStringList{"board"});
        QCOMPARE(screen.act("{'do':'mark','box':1}").status, 403);
    }

    void badTokensAndWithdrawnSeatsAreRefused() {
        for (const QString& bad : {m_table->url(), m_table->url() + '#', link().chopped(1), link() + '0'})
            QCOMPARE(Phone(bad).get("/api/view").status, 401);
        const QString old = link();
        Phone listening(old);
        listening.listen();
        QCOMPARE(m_table->devicesAt(wick().id), 1);
        QVERIFY(m_table->withdraw(wick().id));
        QTRY_VERIFY(listening.isClosed());
        QCOMPARE(Phone(old).act("{'do':'mark','box':1}").status, 401);
        open();
        QVERIFY(link().isEmpty());
        QVERIFY(m_table->renew(wick().id));
        QCOMPARE(Phone(m_table->url() + '#' + QUrl(old).fragment()).get("/api/view").status, 401);
        QCOMPARE(Phone(link()).get("/api/view").status, 200);
        m_file->play("{'do':'edit','who':'Wick','set':{'playerCharacter':false}}");
        QCOMPARE(Phone(link()).get("/api/view").status, 401);
    }

    void aTapCountsOnceAndTokensAndRequestsOutlastARestart() {
        const QString token = QUrl(link()).fragment();
        QCOMPARE(token.size(), 32);
        const QByteArray stain = "{'do':'stain'}";
        Phone first(link());
        Phone second(link());
        for (Phone* phone : {&first, &second})
            phone->write(phone->request("/api/action", QByteArray(stain).replace('\'', '"'), "a"));
        const QByteArray answer = first.answer().body;
        QCOMPARE(second.answer().body, answer);
        first.act("{'do':'attack','target':'Big Denny','weapon':'unarmed'}");
        const QString waiting = m_table->seating().outcomeOf(m_table->seating().requests()[0])->change.account.text();
        open();
        QCOMPARE(QUrl(link()).fragment(), token);
        QCOMPARE(Phone(link()).act(stain, "a").body, answer);
        QCOMPARE(wick().harm()->stains, 1);
        QCOMPARE(m_table->seating().outcomeOf(m_table->seating().requests()[0])->change.account.text(), waiting);
        Phone(m_table->linkOf((*m_file)["Odile Varga"].id)).act(stain, "a");
        QCOMPARE((*m_file)["Odile Varga"].harm()->stains, 1);
        m_table.reset();
        m_file->close();
        QVERIFY(!testing::readFile(m_file->path()).contains(token.toLatin1()));
    }

    void changesArePushedAndSecretsSendNothing() {
        open({.heartbeat = std::chrono::hours(1)});
        Phone phone(link());
        phone.listen();
        const qsizetype before = phone.heard().size();
        m_file->play("{'do':'damage','who':'The Marsh Hound','amount':2,'source':'fire'}");
        QCOMPARE(Phone(link()).get("/api/view").status, 200);
        m_file->play("{'do':'damage','who':'Wick','amount':2,'source':'fire'}");
        QTRY_VERIFY(phone.heard().mid(before).endsWith("\n\n"));
        QCOMPARE(phone.heard().mid(before).count("data: "), 1);
        QVERIFY(phone.heard().contains("Wick takes 2 Aggravated"));
    }

    void badRequestsGetTheirStatusAndChangeNothing() {
        const Chronicle before = m_file->chronicle();
        QCOMPARE(Phone(link()).act("{'do':'edit','set':{'notes':'" + QByteArray(70'000, 'x') + "'}}").status, 413);
        for (const QByteArray& body : QByteArrayList{"", "{", "[]", "\xff\xfe", QByteArray(20'000, '[')})
            QCOMPARE(Phone(link()).act(body).status, 400);
        QCOMPARE(Phone(link()).act("{'do':'advance','days':1}").status, 403);
        const auto refused = Phone(link()).act("{'do':'mend','when':'end'}");
        QCOMPARE(refused.status, 200);
        QCOMPARE(refused.json().value("ok"), false);
        QCOMPARE(Phone(link()).get('/' + QByteArray(10'000, 'a')).status, 431);
        Phone garbled(link());
        garbled.write("\x01\x02 hello\r\n\r\n");
        QCOMPARE(garbled.answer().status, 400);
        QVERIFY(m_file->chronicle() == before);
    }

    void aFloodFromOneSeatIsTurnedAwayAndLeavesTheOthersAlone() {
        std::vector<std::unique_ptr<Phone>> phones;
        for (int count = 0; count < 100; ++count) {
            phones.push_back(std::make_unique<Phone>(link()));
            phones.back()->write(phones.back()->request("/api/action", R"({"do":"undo"})"));
        }
        QList<int> statuses;
        for (const auto& phone : phones)
            statuses.append(phone->answer().status);
        QVERIFY(statuses.count(200) >= 20 && statuses.count(429) > 0);
        QCOMPARE(Phone(m_table->linkOf((*m_file)["Odile Varga"].id)).act("{'do':'stain'}").status, 200);
    }

    void stalledClientsMakeRoomAndAreDropped() {
        open({.connections = 8});
        std::vector<std::unique_ptr<Phone>> stalled;
        for (int count = 0; count < 20; ++count) {
            stalled.push_back(std::make_unique<Phone>(link()));
            stalled.back()->write("POST /api/action HTTP/1.1\r\nContent-Length: 10\r\n\r\n{");
        }
        QVERIFY(Phone(link()).act("{'do':'mark','box':1}").json().value("ok").toBool());
        QTRY_VERIFY(stalled.front()->isClosed());
        open({.patience = std::chrono::milliseconds(50)});
        const Phone silent(link());
        QTRY_VERIFY(silent.isClosed());
    }

    void aPortInUseAndABadAddressAreNamed() {
        testing::Table other;
        const auto refusalOn = [&](const QString& address, int port) {
            return attempt([&] { const OpenTable second(other.document(), address, port, {}); }).reason();
        };
        const QString inUse = refusalOn("127.0.0.1", QUrl(m_table->url()).port());
        QVERIFY2(inUse.contains("Another program is using port"), qPrintable(inUse));
        QVERIFY(refusalOn("kitchen", 0).contains("no IP address"));
    }

    void serveAppliesRequestsAtOnceAndEndsOnASignal() {
        const Character denny = (*m_file)["Big Denny"];
        m_table.reset();
        m_file->close();
        QProcess serve;
        serve.start(SCARBOOK_PROGRAM, {"serve", m_file->path(), "--port", "0"});
        QTRY_VERIFY_WITH_TIMEOUT(serve.canReadLine(), 30'000);
        const QJsonObject links = parseObject(serve.readLine());
        QVERIFY(links["url"].toString().startsWith("http://127.0.0.1:"));
        QCOMPARE(links["seats"].toArray().size(), 5);
        QCOMPARE(links["seats"][0]["who"], "Odile Varga");
        const QJsonObject answer = Phone(links["seats"][0]["link"].toString())
                                       .act("{'do':'attack','target':'Big Denny','weapon':'unarmed','dice':[6,5]}")
                                       .json();
        QCOMPARE(answer["tier"], "10+");
        // On Windows only its console can ask a program to end.
        testing::onWindows ? serve.kill() : serve.terminate();
        QVERIFY(serve.waitForFinished());
        QVERIFY(testing::onWindows || (serve.exitStatus() == QProcess::NormalExit && serve.exitCode() == 0));
        m_file->reopen();
        QVERIFY((*m_file)["Big Denny"].body().marks != denny.body().marks);
    }
};
SCARBOOK_TEST(OpenTableTest)

} // namespace scarbook

#include "open_table_test.moc"
