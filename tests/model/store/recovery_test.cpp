#include "model/store/backups.h"
#include "model/store/checksum.h"
#include "model/store/connection.h"
#include "tests/support/confined.h"
#include "tests/support/crash.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"

#include <QDirIterator>
#include <QScopeGuard>

#include <random>

namespace scarbook {
namespace {

constexpr int pageBytes = 4096;

QString noteFor(int thugs, const QString& word, int length) {
    QStringList names;
    for (int index = 1; index <= thugs; ++index)
        names.append(fill("'Thug %1'", index));
    return fill("{'do':'edit','who':[%1],'set':{'notes':'%2'}}", names.join(','), word.repeated(length));
}

void addNotedThugs(testing::Table& table) {
    table.play("{'do':'add-template','template':'Thug','count':6}");
    table.play(noteFor(6, "old ", 1500));
}

void makeFirstRelease(const QString& path) {
    const Database file(path);
    const QString triggers =
        file.value("SELECT group_concat(name) FROM sqlite_master WHERE type = 'trigger'").toString();
    for (const QString& name : triggers.split(','))
        file.run("DROP TRIGGER " + name);
    file.run("DELETE FROM chronicle WHERE key = 'checksum'");
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT
private slots:
    void anInterruptedSaveIsRolledBackAndWhatWasFoundIsKept_data() {
        QTest::addColumn<bool>("writer");
        QTest::addColumn<bool>("firstRelease");
        QTest::newRow("writer") << true << false;
        QTest::newRow("reader") << false << false;
        QTest::newRow("a file without a checksum") << true << true;
    }
    void anInterruptedSaveIsRolledBackAndWhatWasFoundIsKept() {
        QFETCH(bool, writer);
        QFETCH(bool, firstRelease);
        testing::Table table;
        addNotedThugs(table);
        const Chronicle before = table.chronicle();
        table.close();
        if (firstRelease)
            makeFirstRelease(table.path());
        const testing::Crash crash = testing::crashWhileSaving(table.path());

        const auto opened = Document::read(table.path(), writer ? Access::Write : Access::Read).orRefuse();
        QVERIFY(opened.loaded.chronicle == before);
        const Recovery& recovery = opened.loaded.recovery;
        QVERIFY2(recovery.note.contains("before that one action") &&
                     recovery.note.contains(QDir::toNativeSeparators(recovery.keptIn)),
                 qPrintable(recovery.note));
        QVERIFY(testing::readFile(recovery.keptIn + "/night.scarbook") == crash.file);
        QVERIFY(testing::readFile(recovery.keptIn + "/night.scarbook-journal.kept") == crash.journal);
        QVERIFY(!QFile::exists(table.path() + "-journal"));
    }

    void aGoodFilePutBackAfterACrashOpensWhole_data() {
        QTest::addColumn<QString>("which");
        for (const char* which : {"earlier", "the same", "later", "backup", "another", "first release"})
            QTest::newRow(which) << which;
    }
    void aGoodFilePutBackAfterACrashOpensWhole() {
        QFETCH(QString, which);
        testing::Table table;
        addNotedThugs(table);
        QMap<QString, QByteArray> files{{"earlier", testing::readFile(table.path())}};
        table.play(noteFor(3, "new ", 1500));
        QVERIFY(table.document().saveCopy(table.file("copy")));
        files["backup"] = testing::readFile(table.file("copy"));
        files["the same"] = testing::readFile(table.path());
        table.play("{'do':'scene'}");
        files["later"] = testing::readFile(table.path());
        files["another"] = testing::readFile(testing::Table(Contents::Sample).path());
        files["first release"] = testing::readFile(testing::dataFile("chronicles/format-1.scarbook"));
        table.close();
        testing::writeFile(table.path(), files["the same"]);
        const testing::Crash crash = testing::crashWhileSaving(table.path());

        testing::writeFile(table.path(), files[which]);
        const testing::Ran shown = testing::runScarbook({"show", table.path()});
        QVERIFY2(shown.status == 0 && shown.error.contains("was not used"), qPrintable(shown.error));
        QVERIFY(testing::readFile(table.path()) == files[which]);
        QVERIFY(!QFile::exists(table.path() + "-journal"));
        const QFileInfoList kept = QDir(recoveryFolder(table.path())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(kept.size(), 1);
        QVERIFY(testing::readFile(kept[0].filePath() + "/night.scarbook-journal.kept") == crash.journal);
    }

    void aFileThatItsJournalDoesNotMendIsLeftAsItIs() {
        testing::Table table;
        addNotedThugs(table);
        table.close();
        const testing::Crash crash = testing::crashWhileSaving(table.path());
        const QByteArray stranger = testing::readFile(testing::Table(Contents::Sample).path()).first(3 * pageBytes);
        testing::writeFile(table.path(), stranger);
        for (const Access access : {Access::Read, Access::Write})
            QVERIFY(Document::open(table.path(), access).reason().contains("left as it is"));
        QVERIFY(testing::readFile(table.path()) == stranger);
        QVERIFY(testing::readFile(table.path() + "-journal") == crash.journal);
    }

    void aReaderWhoMayNotWriteRecoversACopy() {
        SKIP_ON_WINDOWS(noAccessRules);
        testing::Table table;
        addNotedThugs(table);
        table.close();
        const QByteArray wanted = testing::runScarbook({"show", table.path(), "--json"}).out;
        const testing::Crash crash = testing::crashWhileSaving(table.path());
        const auto permissions = QFile::permissions(table.file(""));
        const auto cleanUp = qScopeGuard([&] { QFile::setPermissions(table.file(""), permissions); });
        QFile::setPermissions(table.file(""), QFile::ReadOwner | QFile::ExeOwner);
        const testing::Ran shown = testing::Running({"show", table.path(), "--json"}).finish();
        QVERIFY2(shown.out == wanted && shown.error.contains("left as it is"), qPrintable(shown.error));
        QVERIFY(testing::readFile(table.path()) == crash.file);
    }

    void aJournalThatArrivesWhileTheFileIsOpenIsNotPlayed() {
        testing::Table other;
        addNotedThugs(other);
        other.close();
        const testing::Crash crash = testing::crashWhileSaving(other.path());
        testing::Table table(Contents::Sample);
        const QByteArray bytes = testing::readFile(table.path());
        testing::writeFile(table.path() + "-journal", crash.journal);
        QVERIFY(table.document().perform(NewScene()).reason().contains("Open it again"));
        QVERIFY(!table.document().journal());
        QVERIFY(backUpDaily(table.path()));
        table.reopen();
        QVERIFY(testing::readFile(table.path()) == bytes);
        table.play("{'do':'scene'}");
    }

    void aNewFileKeepsTheJournalThatItFindsInItsPlace() {
        testing::Table table;
        addNotedThugs(table);
        table.close();
        const testing::Crash crash = testing::crashWhileSaving(table.path());
        QVERIFY(QFile::rename(table.path(), table.file("moved.scarbook")));
        QVERIFY(createChronicle(table.path(), Contents::Empty));
        QVERIFY(!QFile::exists(table.path() + "-journal"));
        QDirIterator kept(recoveryFolder(table.path()), {"*.kept"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(kept.hasNext() && testing::readFile(kept.next()) == crash.journal);
    }

    void theLastTenRecoveriesAreKept() {
        testing::Table table;
        addNotedThugs(table);
        table.close();
        for (int time = 0; time < recoveriesKept + 2; ++time) {
            testing::crashWhileSaving(table.path());
            QVERIFY(QFile::exists(recoverInPlace(table.path()).keptIn));
        }
        QCOMPARE(QDir(recoveryFolder(table.path())).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 recoveriesKept);
    }

    void halfAnActionWithoutItsJournalIsCalledDamaged_data() {
        QTest::addColumn<QString>("line");
        QTest::newRow("notes of the same length") << noteFor(6, "new ", 1500);
        QTest::newRow("damage") << "{'do':'edit','who':['Thug 1','Thug 6'],'set':{'experience':3}}";
        QTest::newRow("time") << "{'do':'advance','days':1}";
        QTest::newRow("removal") << "{'do':'remove','who':'Thug 2'}";
        QTest::newRow("undo") << "{'do':'undo'}";
    }
    /// Tries mixtures of the pages from before and after: every cut of a commit, and the spills of a large one.
    void halfAnActionWithoutItsJournalIsCalledDamaged() {
        QFETCH(QString, line);
        testing::Table table;
        addNotedThugs(table);
        table.play(noteFor(6, "mid ", 1500));
        table.play("{'do':'undo'}");
        const auto state = [](const Document& document) {
            return std::tuple(document.chronicle(), document.next(Direction::Undo), document.next(Direction::Redo));
        };
        const auto stateBefore = state(table.document());
        const QByteArray before = testing::readFile(table.path());
        table.play(line);
        const auto stateAfter = state(table.document());
        const QByteArray after = testing::readFile(table.path());
        table.close();

        QList<qsizetype> changed;
        for (qsizetype at = 0; at < after.size(); at += pageBytes)
            if (before.mid(at, pageBytes) != after.mid(at, pageBytes))
                changed.append(at);
        std::mt19937 random(3);
        int refused = 0;
        for (int order = 0; order < 2; ++order, std::ranges::shuffle(changed, random)) {
            QByteArray torn = before;
            for (const qsizetype at : std::as_const(changed)) {
                torn = torn.leftJustified(at + pageBytes, '\0').replace(at, pageBytes, after.mid(at, pageBytes));
                testing::writeFile(table.path(), torn);
                const auto opened = Document::open(table.path(), Access::Read);
                QVERIFY2(opened ? state(**opened) == stateBefore || state(**opened) == stateAfter
                                : opened.reason().contains("damaged"),
                         qPrintable(fill("page %1: %2", at / pageBytes, opened.reason())));
                QVERIFY(opened || !copyChronicle(table.path(), table.file("copy.scarbook")));
                refused += opened ? 0 : 1;
            }
        }
        QVERIFY(refused > 0);
    }

    void anotherProgramsEditIsNoDamageAndTheChecksumReturns() {
        for (const char* sql :
             {"UPDATE characters SET record = json_set(record, '$.experience', 9)", "DELETE FROM undo",
              "UPDATE journal SET headline = 'x'", "INSERT INTO portraits VALUES ('h', x'00')",
              "REPLACE INTO chronicle VALUES ('stage', '{}')", "DELETE FROM characters WHERE position = 1", "VACUUM"}) {
            testing::Table table;
            addNotedThugs(table);
            table.close();
            const Database file(table.path());
            file.run(sql);
            table.reopen();
            table.play("{'do':'scene'}");
            QVERIFY(hasChecksum(file));
            table.reopen();
        }
    }

    void aCommitWaitsForTheRemovalOfItsJournal() {
        const testing::Table table;
        constexpr int extra = 3;
        QCOMPARE(connectTo(table.path(), Access::Write)->value("PRAGMA synchronous"), extra);
        QCOMPARE(Database(table.path()).value("PRAGMA synchronous"), extra);
    }

    void lookingAtAnOpenChronicleKeepsSqlitesLocks() {
        testing::Table table;
        table.close();
        const Database file(table.path());
        file.write([&] {
            checkHeader(table.path());
            QVERIFY(backUpDaily(table.path()));
            QVERIFY(Document::open(table.path(), Access::Read));
            QVERIFY(testing::isLockedByThisProgram(table.path()));
        });
        QVERIFY(!testing::isLockedByThisProgram(table.path()));
    }
};
SCARBOOK_TEST(RecoveryTest)

} // namespace scarbook

#include "recovery_test.moc"
