#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

using namespace testing;

class CoterieExchangeTest : public QObject {
    Q_OBJECT

    static Stage arriving(const Table& from, const QStringList& options, const QString& before = {}) {
        Table to;
        if (!before.isEmpty())
            to.play(before);
        to.close();
        const QString file = to.file("all.json");
        if (runScarbook(QStringList{"export", from.path(), file} + options).status != 0 ||
            runScarbook({"import", to.path(), file}).status != 0)
            qFatal("The export did not arrive");
        to.reopen();
        return to.chronicle().stage;
    }

private slots:
    void theSheetAndTheClocksTravelWithTheWholeCast() {
        Table table;
        table.add("'name':'Ada','rules':'harm','playerCharacter':true");
        table.add("'name':'Bo','rules':'harm','playerCharacter':true");
        table.play(
            "{'do':'coterie','set':{'name':'Gulls','type':'the-fixers','haven':'A boathouse','notes':'Met at sea',"
            "'goodFeatures':['a slip'],'badFeatures':['rats'],'debts':[{'party':'Vlad','reason':'a life'}]}}");
        table.play("{'do':'clock','name':'Masquerade','by':3}");
        table.play("{'do':'clock','name':'Raid','segments':4,'filled':1}");
        table.play("{'do':'clock','name':'Traitor','secret':true}");
        const Stage& sent = table.chronicle().stage;

        const Stage whole = arriving(table, {"--storyteller-notes"});
        QCOMPARE(whole.coterie, sent.coterie);
        QCOMPARE(whole.masquerade, 3);
        QCOMPARE(whole.clocks, sent.clocks);
        QCOMPARE(arriving(table, {}).clocks, sent.clocks.first(1));
        QVERIFY(!arriving(table, {"--only", "Ada"}).coterie);
        QCOMPARE(arriving(table, {}, "{'do':'coterie','set':{'name':'Rats'}}").coterie->name, "Rats");
    }
};

SCARBOOK_TEST(CoterieExchangeTest)

} // namespace scarbook

#include "coterie_exchange_test.moc"
