#include "model/store/backups.h"
#include "model/store/database.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/support/table.h"

#include <QSignalSpy>

namespace scarbook {

class FileSafetyTest : public QObject {
    Q_OBJECT
private slots:
    void aBadFileIsRefusedAndLeftAsItWas_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        testing::Table table(Contents::Sample);
        table.close();
        const QByteArray good = testing::readFile(table.path());
        const auto after = [&](const char* sql) {
            testing::writeFile(table.path(), good);
            Database(table.path()).run(sql);
            return testing::readFile(table.path());
        };
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("cut in the header") << good.first(40) << "cut short";
        QTest::newRow("cut at a page") << good.first(8192) << "damaged";
        QTest::newRow("cut by a byte") << good.chopped(1) << "cut short";
        QTest::newRow("text") << QByteArray("name,rules\n").repeated(20) << "not a Scarbook chronicle";
        QTest::newRow("another database") << after("PRAGMA application_id = 7") << "not a Scarbook chronicle";
        QTest::newRow("newer") << after("PRAGMA user_version = 999") << "newer Scarbook";
        QTest::newRow("no stage") << after("DELETE FROM chronicle") << "damaged";
        QTest::newRow("no table") << after("DROP TABLE undo") << "damaged";
        for (int page = 1; page < good.size() / 4096; ++page)
            if (const char type = good[page * 4096]; type != 0) // free and overflow pages have no structure to damage
                QTest::addRow("page %d", page)
                    << QByteArray(good).replace(page * 4096, 64, QByteArray(64, '\xee')) << "damaged";

        // A large file's pages are checked on another thread, and nothing else reads these.
        const QByteArray large =
            after("CREATE TABLE later AS SELECT zeroblob(1000) FROM (WITH RECURSIVE counter (n) AS"
                  " (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 2000) SELECT n FROM counter)");
        QVERIFY(large.size() > limits::megabyte && Document::open(table.path(), Access::Read));
        QTest::newRow("large, cut by a byte") << large.chopped(1) << "cut short";
        QTest::newRow("large, its last page")
            << QByteArray(large).replace(large.size() - 4096, 64, QByteArray(64, '\xee')) << "damaged";
    }
    void aBadFileIsRefusedAndLeftAsItWas() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("bad.scarbook");
        testing::writeFile(path, bytes);
        for (const Access access : {Access::Read, Access::Write}) {
            const QString reason = Document::open(path, access).reason();
            QVERIFY2(reason.contains(cause) && reason.contains(QDir::toNativeSeparators(path)), qPrintable(reason));
        }
        QVERIFY(testing::readFile(path) == bytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"bad.scarbook"});
    }

    void aStepOnALargeCastLeavesEachRecordRightAndTheFileWhole() {
        testing::Table table;
        Import crowd;
        for (int index = 0; index < 1200; ++index) {
            Character& one = crowd.characters.emplace_back(blankCharacter(index % 2 ? Rules::Harm : Rules::Health));
            one.id = QUuid::createUuid();
            one.name = fill("Extra %1", index);
            one.body().marks = {.slash = 1 + index % 3};
        }
        table.document().perform(crowd).orRefuse();
        const Chronicle hurt = table.chronicle();
        table.play("{'do':'advance','weeks':1}");
        QVERIFY(table["Extra 0"].body().marks.total() == 0);
        const Chronicle healed = table.chronicle();
        table.reopen();
        QVERIFY(table.chronicle() == healed);
        table.play("{'do':'undo'}");
        table.reopen();
        QVERIFY(table.chronicle() == hurt);
    }

    void oneUnreadableCharacterOrTemplateDoesNotCostTheRest() {
        testing::Table table;
        for (const char* name : {"A", "B", "C"})
            table.add(fill("'name':'%1','rules':'harm'", name));
        table.play("{'do':'save-template','who':'A','name':'Good'}");
        table.play("{'do':'save-template','who':'A','name':'Bad'}");
        table.play("{'do':'advance','days':1}");
        table.close();
        const Database file(table.path());
        file.run("UPDATE characters SET record = json_set(record, '$.hunger', 77) WHERE position = 2");
        file.run("UPDATE characters SET record = '{broken' WHERE position = 3");
        file.run("UPDATE chronicle SET value = json_set(value, '$.templates[1].kind', 'wraith') WHERE key = 'stage'");
        table.reopen();
        const QStringList notes = table.document().unreadable();
        QCOMPARE(notes.size(), 3);
        QVERIFY(notes[0].startsWith("B could not be read") && notes[1].contains("number 3") &&
                notes[2].contains("Bad"));
        QCOMPARE(table.chronicle().stage.templates.size(), 1);

        table.play("{'do':'undo'}");
        QCOMPARE(table["A"].harm()->hunger, 1);
        table.add("'name':'D','rules':'harm'");
        QCOMPARE(file.value("SELECT record FROM characters WHERE position = 3").toString(), "{broken");
    }

    void aSecondWriterIsRefusedButMayRead() {
        testing::Table table;
        table.add("'name':'A','rules':'harm'");
        for (const QString& path : {table.path(), testing::otherNameFor(table.path(), "link.scarbook")})
            QVERIFY(Document::open(path).reason().contains("open in another Scarbook"));
        QVERIFY(createChronicle(table.path(), Contents::Empty, IfPresent::Replace).reason().contains("another"));
        const auto reader = Document::open(table.path(), Access::Read).orRefuse();
        QVERIFY(reader->chronicle() == table.chronicle());
        QVERIFY(reader->perform(NewScene()).reason().contains("read-only"));
        table.play("{'do':'scene'}");
        QVERIFY(reader->saveCopy(table.file("copy.scarbook")));
    }

    void aLockThatNobodyHoldsDoesNotBlock() {
        testing::Table table;
        const QByteArray livePid = testing::readFile(table.path() + ".lock");
        table.close();
        for (const QByteArray& lock : {QByteArray(), QByteArray("\xff\xfe"), livePid}) {
            testing::writeFile(table.path() + ".lock", lock);
            QVERIFY(Document::open(table.path()));
        }
    }

    void aFileLostWhileOpenIsReportedAndCanBeSaved_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"deleted", "moved", "renamed over", "overwritten", "emptied", "rolled back"})
            QTest::newRow(how) << how;
    }
    void aFileLostWhileOpenIsReportedAndCanBeSaved() {
        QFETCH(QString, how);
        const bool inPlace = how == "overwritten" || how == "emptied" || how == "rolled back";
        if (!inPlace)
            SKIP_ON_WINDOWS(openFilesStay);
        testing::Table table;
        const QByteArray earlier = testing::readFile(table.path());
        table.add("'name':'Mara','rules':'health','lethal':2");
        const Chronicle shown = table.chronicle();
        Document& document = table.document();
        QSignalSpy failures(&document, &Document::fileFailed);
        QSignalSpy losses(&document, &Document::fileLost);
        document.watchFile();

        testing::Table other;
        other.add("'name':'Stranger','rules':'harm'");
        const QByteArray put = how == "emptied" ? "" : how == "rolled back" ? earlier : testing::readFile(other.path());
        if (how == "moved")
            QVERIFY(QFile::rename(table.path(), table.file("elsewhere.scarbook")));
        else if (!inPlace)
            QVERIFY(QFile::remove(table.path()));
        if (how == "renamed over")
            QVERIFY(QFile::copy(other.path(), table.path()));
        if (inPlace)
            testing::writeFile(table.path(), put);

        QTRY_COMPARE(losses.size(), 1);
        QCOMPARE(failures.size(), 0);
        QVERIFY(!document.perform(NewScene()));
        QVERIFY(!document.undo());
        QCOMPARE(failures.size(), 2);
        QVERIFY(table.chronicle() == shown);
        QVERIFY(how == "deleted" || how == "moved" ? !QFile::exists(table.path())
                                                   : testing::readFile(table.path()) == put);

        // What was overwritten in place is gone from the disk, so only what is on screen can be saved.
        const QString copy = table.file("copy.scarbook");
        const auto copied = document.saveCopy(copy);
        QVERIFY2(bool(copied) != inPlace, qPrintable(copied.reason()));
        if (inPlace)
            QVERIFY(document.rescueTo(copy));
        const auto saved = Document::open(copy).orRefuse();
        QVERIFY(saved->chronicle() == shown);
        QCOMPARE(bool(saved->undo()), !inPlace);
        QVERIFY(document.saveCopy(table.path()).reason().contains("own file"));
    }

    void theSameFilePutBackByASyncedFolderIsNoLoss() {
        SKIP_ON_WINDOWS(openFilesStay);
        testing::Table table;
        const QByteArray bytes = testing::readFile(table.path());
        QVERIFY(QFile::remove(table.path()));
        testing::writeFile(table.path(), bytes);
        table.add("'name':'Mara','rules':'health'");
        table.reopen();
        QCOMPARE(table.chronicle().cast.size(), 1);
    }

    void backupsAreOneADayAndTheLastTen() {
        testing::Table table;
        const QDate first(2030, 1, 1);
        backUpBeforeMigration(Database(table.path()), table.path(), 1);
        for (int day = 0; day < 13; ++day) {
            QVERIFY(backUpDaily(table.path(), first.addDays(day)));
            table.play("{'do':'scene'}");
            QVERIFY(backUpDaily(table.path(), first.addDays(day)));
        }
        QList<Backup> backups = backupsOf(table.path());
        QCOMPARE(backups.removeIf([](const Backup& backup) { return backup.beforeMigration; }), 1);
        QCOMPARE(backups.size(), dailyBackupsKept);
        QCOMPARE(backups.last().day, first.addDays(3));
        QVERIFY(copyChronicle(backups.first().path, table.file("restored.scarbook")));
        QCOMPARE((*Document::open(table.file("restored.scarbook")))->stage().clock.scene, 13);

        table.close();
        testing::writeFile(table.path(), testing::readFile(table.path()).first(5000));
        QVERIFY(!backUpDaily(table.path(), first.addDays(20)));
        QCOMPARE(backupsOf(table.path()).size(), dailyBackupsKept + 1);
    }
};
SCARBOOK_TEST(FileSafetyTest)

} // namespace scarbook

#include "file_safety_test.moc"
