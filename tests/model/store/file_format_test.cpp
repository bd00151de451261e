#include "model/core/json_reader.h"
#include "model/store/backups.h"
#include "model/store/connection.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QImage>

namespace scarbook {
namespace {

/// The released migrations, and two more.
std::vector<Migration> withTwoMore(const char* lastSql = "INSERT INTO havens VALUES ('crypt')") {
    std::vector<Migration> steps(migrations().begin(), migrations().end());
    steps.emplace_back([](const Database& database) { database.run("CREATE TABLE havens (name TEXT)"); });
    steps.emplace_back([lastSql](const Database& database) { database.run(lastSql); });
    return steps;
}

} // namespace

class FileFormatTest : public QObject {
    Q_OBJECT
private slots:
    void aFileOfEveryReleasedFormatOpensWhole_data() {
        QTest::addColumn<QString>("name");
        for (int version = 1; version <= formatVersion(); ++version)
            QTest::addRow("format %d", version) << fill("chronicles/format-%1", version);
    }
    void aFileOfEveryReleasedFormatOpensWhole() {
        QFETCH(QString, name);
        testing::Table table;
        table.close();
        testing::writeFile(table.path(), testing::readFile(testing::dataFile(name + ".scarbook")));
        table.reopen();
        Document& document = table.document();
        const QJsonObject wanted = parseObject(testing::readFile(testing::dataFile(name + ".shown.json")));
        QCOMPARE(document.unreadable(), QStringList());
        QVERIFY(testing::holdsAllOf(table.ask("{'do':'show'}"), wanted));
        QVERIFY(document.journal()->first().undone);
        QVERIFY(!QImage::fromData(document.portrait(table["Mara Quill"].portrait)).isNull());
        QVERIFY(table.ask("{'do':'mend','who':'Ines','when':'end'}").value("error").toString().contains("already"));

        const Chronicle opened = table.chronicle();
        while (document.next(Direction::Undo))
            QVERIFY(document.undo());
        QVERIFY(table.chronicle() == Chronicle());
        while (document.next(Direction::Redo))
            QVERIFY(document.redo());
        QVERIFY(document.undo());
        QVERIFY(table.chronicle() == opened);
    }

    void whatThisVersionDoesNotKnowSurvives() {
        testing::Table table;
        table.add("'name':'A','rules':'health','weapons':[{'name':'Axe','source':'blade'}]");
        table.close();
        const Database file(table.path());
        file.run("CREATE TABLE havens AS SELECT 'crypt' AS name");
        file.run("UPDATE characters SET record = json_set(record, '$.aura', json('{\"hue\":null}'),"
                 " '$.traits[0].cost', 4, '$.weapons[0].reach', 2)");
        file.run("UPDATE chronicle SET value = json_set(value, '$.moon', 'full', '$.houseRules.frenzy', 3)"
                 " WHERE key = 'stage'");
        table.reopen();
        Character edited = table["A"];
        edited.traits[0].dots = edited.weapons[0].number = 5;
        QVERIFY(table.document().edit({edited.id}, differences(table["A"], edited)));
        for (const char* line : {"{'do':'house-rules','set':{'lethalHours':9}}", "{'do':'advance','days':1}",
                                 "{'do':'remove','who':'A'}", "{'do':'undo'}"})
            table.play(line);
        QVERIFY(table.document().saveCopy(table.file("copy.scarbook")));

        const Database copy(table.file("copy.scarbook"));
        QCOMPARE(copy.value("SELECT json_extract(record, '$.aura', '$.traits[0].cost', '$.weapons[0].reach')"
                            " FROM characters"),
                 R"([{"hue":null},4,2])");
        QCOMPARE(copy.value("SELECT json_extract(value, '$.moon', '$.houseRules.frenzy') FROM chronicle"
                            " WHERE key = 'stage'"),
                 R"(["full",3])");
        QCOMPARE(copy.value("SELECT name FROM havens"), "crypt");
    }

    void aWriterMigratesStepByStepAfterABackup() {
        testing::Table table(Contents::Sample);
        const Chronicle before = table.chronicle();
        table.close();
        auto steps = withTwoMore();
        const Migration last = steps.back();
        steps.pop_back();
        QCOMPARE(connectMigrated(table.path(), Access::Write, steps)->value("SELECT count(*) FROM havens"), 0);
        const Backup backup = backupsOf(table.path()).value(0);
        QVERIFY(backup.beforeMigration);
        QVERIFY((*Document::open(backup.path, Access::Read))->chronicle() == before);

        steps.push_back(last);
        for (int opening = 0; opening < 2; ++opening)
            QCOMPARE(connectMigrated(table.path(), Access::Write, steps)->value("SELECT count(*) FROM havens"), 1);
        QCOMPARE(Database(table.path()).value("PRAGMA user_version"), formatVersion() + 2);
        QCOMPARE(backupsOf(table.path()).size(), 2);
    }

    void aFailedMigrationChangesNothing() {
        testing::Table table;
        table.close();
        const QByteArray bytes = testing::readFile(table.path());
        QVERIFY(!attempt([&] { connectMigrated(table.path(), Access::Write, withTwoMore("DROP TABLE nowhere")); }));
        QVERIFY(testing::readFile(table.path()) == bytes);
    }

    void aReaderKeepsItsMigratedCopyWhenItReconnects() {
        testing::Table table(Contents::Sample);
        table.close();
        std::vector<Migration> steps(migrations().begin(), migrations().end());
        steps.emplace_back([](const Database& database) { database.run("UPDATE journal SET headline = 'migrated'"); });
        Loaded loaded;
        Store store(table.path(), Access::Read, loaded, steps);
        const auto headline = [&] { return store.journal({.size = 1}).first().headline; };
        store.disconnect();
        store.reconnect();
        QCOMPARE(headline(), "migrated");
        store.borrow([&] { QCOMPARE(headline(), "migrated"); });
        QTest::qSleep(20); // so that the file's time changes
        testing::writeFile(table.path(), testing::readFile(table.path()));
        store.checkUntouched();
        QCOMPARE(headline(), "migrated");
    }

    void aReaderOfAnOlderFileLeavesItAlone() {
        testing::Table table(Contents::Sample);
        const QByteArray bytes = testing::readFile(table.path());
        const auto database = connectMigrated(table.path(), Access::Read, withTwoMore());
        QCOMPARE(database->value("SELECT name FROM havens"), "crypt");
        QVERIFY(loadChronicle(*database, table.path()).chronicle == table.chronicle());
        QVERIFY(testing::readFile(table.path()) == bytes);
        QVERIFY(backupsOf(table.path()).isEmpty());
    }
};
SCARBOOK_TEST(FileFormatTest)

} // namespace scarbook

#include "file_format_test.moc"
