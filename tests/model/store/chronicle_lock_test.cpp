#include "tests/support/confined.h"
#include "tests/support/crash.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"

#include <QLockFile>

namespace scarbook {

class ChronicleLockTest : public QObject {
    Q_OBJECT
private slots:
    void anotherComputersLockIsNamedAndStaysUntilTakenOver() {
        testing::Table table;
        table.close();
        const QString lock = table.path() + ".lock";
        testing::writeFile(lock, testing::lockFromElsewhere);
        const QByteArray scene = R"({"do":"scene"})";

        const testing::Ran refused = testing::runScarbook({"apply", table.path()}, scene);
        QVERIFY2(refused.status == 1 && refused.error.contains("ines on the computer “attic-laptop”") &&
                     refused.error.contains("--take-over"),
                 qPrintable(refused.error));
        QVERIFY(!createChronicle(table.path(), Contents::Empty, IfPresent::Replace));
        QCOMPARE(testing::runScarbook({"show", table.path()}).status, 0);
        QCOMPARE(testing::readFile(lock), testing::lockFromElsewhere);

        QCOMPARE(testing::runScarbook({"apply", table.path(), "--take-over"}, scene).status, 0);
        QVERIFY(!QFile::exists(lock));
    }

    void aRunningProgramsLockCannotBeTakenOver() {
        testing::Table table;
        QVERIFY(!canTakeOverLock(table.path()));
        QVERIFY(takeOverLock(table.path()).reason().contains("open in another Scarbook"));
        QCOMPARE(testing::runScarbook({"apply", table.path(), "--take-over"}).status, 1);
    }

    void aWriterWhoIsTakenOverStopsAndLeavesTheNewLock() {
        SKIP_ON_WINDOWS(openFilesStay);
        testing::Table table;
        const QString lock = table.path() + ".lock";
        QVERIFY(QFile::remove(lock));
        testing::writeFile(lock, testing::lockFromElsewhere);
        QVERIFY(table.document().perform(NewScene()).reason().contains("taken over by ines"));
        QVERIFY(table.document().saveCopy(table.file("copy.scarbook")));
        table.close();
        QCOMPARE(testing::readFile(lock), testing::lockFromElsewhere);
    }

    /// Its permissions make it as another user's would be.
    void anotherUsersLockBlocksOnlyWhileItsProgramRuns() {
        SKIP_ON_WINDOWS(noAccessRules);
        testing::Table table;
        const QString lock = table.path() + ".lock";
        const QByteArray contents = testing::readFile(lock);
        QFile::setPermissions(lock, QFile::ReadOwner);
        QVERIFY(testing::Running({"apply", table.path()}).finish().error.contains("open in another Scarbook"));
        table.close();
        testing::writeFile(lock, contents);
        QFile::setPermissions(lock, QFile::ReadOwner);
        QCOMPARE(testing::Running({"apply", table.path()}).finish().status, 0);
    }

    void theFirstReleaseAndThisOneShutEachOtherOut() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        testing::Table table;
        QLockFile firstRelease(table.path() + ".lock");
        QVERIFY(!firstRelease.tryLock() && !firstRelease.removeStaleLockFile());
        table.close();
        QVERIFY(firstRelease.tryLock());
        QVERIFY(Document::open(table.path()).reason().contains("open in another Scarbook"));
    }

    void whatAKilledWriteLeftIsClearedButARunningOneIsNot() {
        testing::Table table;
        table.close();
        const QString stray = table.file(".scarbook-44073a48-e223-4c15-98d5-fca1162db342");
        const auto leaveStrays = [&] {
            for (const char* ending : {"", "-journal", ".lock", "-busy.lock"})
                testing::writeFile(stray + ending, "x");
        };
        const auto hidden = [&] { return QDir(table.file("")).entryList({".*"}, QDir::Files | QDir::Hidden); };
        testing::writeFile(table.file(".scarbook-notes"), "the user's own");

        leaveStrays();
        QCOMPARE(testing::runScarbook({"new", table.file("next.scarbook")}).status, 0);
        QCOMPARE(hidden(), QStringList{".scarbook-notes"});
        leaveStrays();
        table.reopen();
        QCOMPARE(hidden(), QStringList{".scarbook-notes"});

        WholeFile running(table.file("running.txt"));
        running.write("whole");
        QCOMPARE(testing::runScarbook({"new", table.file("third.scarbook")}).status, 0);
        QVERIFY(attempt([&] { running.commit(); }));
        QCOMPARE(testing::readFile(table.file("running.txt")), "whole");
    }
};
SCARBOOK_TEST(ChronicleLockTest)

} // namespace scarbook

#include "chronicle_lock_test.moc"
