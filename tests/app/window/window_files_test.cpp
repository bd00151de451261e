#include "app/window/launch.h"
#include "app/window/preferences.h"
#include "model/store/backups.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/crash.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "widgets/track/track_widget.h"

#include <QApplication>
#include <QProcess>

#include <csignal>

namespace scarbook {

class WindowFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;

    static void clickLastBox(const testing::WindowRig& rig) {
        auto& track = rig.hand.get<TrackWidget>("track");
        QTest::mouseClick(&track, Qt::LeftButton, {}, track.boxRect(int(track.boxes().size()) - 1).center());
    }

private slots:
    void init() {
        testing::forgetUser();
        m_table = std::make_unique<testing::Table>();
        m_table->add("'name':'Mara','rules':'health'");
        m_table->add("'name':'Ines','rules':'harm'");
        m_table->close();
    }

    void theWindowIsPaintedWhileASlowChronicleIsRead() {
        struct PaintWatch : QObject {
            std::promise<void> painted;
            bool eventFilter(QObject* watched, QEvent* event) override {
                if (event->type() == QEvent::Paint) {
                    watched->removeEventFilter(this);
                    painted.set_value();
                }
                return false;
            }
        } watch;
        FirstChronicle first(m_table->path());
        first.reading = std::make_unique<Errand<Result<Document::Opened>>>(
            [read = std::move(first.reading), painted = watch.painted.get_future()]() mutable {
                painted.wait();
                return read->outcome.get();
            });
        MainWindow window(std::move(first));
        window.installEventFilter(&watch);
        QVERIFY(!window.workspace());
        QVERIFY(!window.findChild<QWidget*>("attackTool")->isEnabled());

        const testing::PlayDialog hand(window);
        QTRY_VERIFY(window.workspace());
        QTRY_COMPARE(hand.text("name"), "Mara");
        QVERIFY(hand.get("attackTool").isEnabled());
        QVERIFY(hand.get("rosterList").isVisible());
    }

    void theFirstLaunchOpensTheSampleAndLaterOnesTheLast() {
        {
            testing::WindowRig first;
            QVERIFY(first.window.files().isSample());
            QCOMPARE(first.document().cast().size(), 12);
            QVERIFY(!first.hand.get("undoTool").isEnabled());
            first.hand.click("startEmpty");
            first.chooseFile(m_table->file("own"));
            QTRY_COMPARE(first.document().path(), m_table->file("own.scarbook"));
            first.hand.click("addCharacterButton");
            QTest::qWait(0);
            first.dialog("addDialog").keys("First\n");
            QCOMPARE(first.hand.text("name"), "First");
        }
        testing::WindowRig later;
        QCOMPARE(later.window.windowTitle(), "own – Scarbook");
        later.menu('C', {"Open Recent", "Saltmarsh Nights  ·  " +
                                            QDir::toNativeSeparators(QFileInfo(preferences::samplePath()).path())});
        QVERIFY(later.window.files().isSample());
    }

    void aCopyIsSavedAndOpened() {
        testing::WindowRig rig(m_table->path());
        rig.hand.type("notes", "Still typing");
        rig.press(QKeySequence("Ctrl+Shift+S"));
        rig.chooseFile(m_table->file("copy.scarbook"));
        QTRY_VERIFY(QFileInfo::exists(m_table->file("copy.scarbook")));
        QCOMPARE(rig.document().path(), m_table->path());
        rig.press(QKeySequence::Open);
        rig.chooseFile(m_table->file("copy.scarbook"));
        QTRY_COMPARE(rig.document().title(), "copy");
        QCOMPARE(rig["Mara"].notes, "Still typing");
    }

    void aBadLastFileIsNamedLeftAloneAndRestoredFromABackup() {
        {
            const testing::WindowRig rig(m_table->path());
            QTRY_COMPARE(backupsOf(m_table->path()).size(), 1);
        }
        const QByteArray damaged = testing::readFile(m_table->path()).first(5000);
        testing::writeFile(m_table->path(), damaged);
        testing::WindowRig rig;
        QVERIFY(!rig.window.workspace());
        QVERIFY(rig.banner("notice").contains("night.scarbook is damaged"));
        rig.hand.click("offerBackup");
        rig.dialog("restoreDialog").click("primary");
        rig.chooseFile(m_table->file("restored.scarbook"));
        QTRY_VERIFY(rig.window.workspace());
        QCOMPARE(rig.document().cast().size(), 2);
        QCOMPARE(testing::readFile(m_table->path()), damaged);
    }

    void aSecondWriterIsOfferedReadOnlyAndThenACopy() {
        m_table->reopen();
        testing::WindowRig rig(m_table->file("missing.scarbook"));
        QVERIFY(rig.banner("notice").contains("does not exist"));
        rig.press(QKeySequence::Open);
        rig.chooseFile(m_table->path());
        QTRY_VERIFY(rig.window.findChild<QWidget*>("question"));
        const auto question = rig.dialog("question");
        QVERIFY(question.widget()->property("text").toString().contains("open in another Scarbook"));
        question.click("readOnly");
        QTRY_VERIFY(rig.window.workspace());
        QCOMPARE(rig.hand.text("saved"), "Read-only  ·  night.scarbook");

        clickLastBox(rig);
        QCOMPARE(rig.hand.get<TrackWidget>("track").track().marks, Marks());
        rig.dialog("question").click("goOnInCopy");
        rig.chooseFile(m_table->file("mine.scarbook"));
        QTRY_VERIFY(rig.document().isWritable());
        clickLastBox(rig);
        QCOMPARE(rig["Mara"].status(), Status::Unconscious);
    }

    void anotherComputersLockIsNamedAndCanBeTakenOver() {
        testing::WindowRig rig(m_table->file("missing.scarbook"));
        testing::writeFile(m_table->path() + ".lock", testing::lockFromElsewhere);
        rig.press(QKeySequence::Open);
        rig.chooseFile(m_table->path());
        QTRY_VERIFY(rig.window.findChild<QWidget*>("question"));
        const auto question = rig.dialog("question");
        QVERIFY(question.widget()->property("text").toString().contains("attic-laptop"));
        question.click("takeOver");
        QTRY_VERIFY(rig.window.workspace());
        QVERIFY(rig.document().isWritable());
    }

    void aRecoveryIsTold() {
        testing::crashWhileSaving(m_table->path());
        const testing::WindowRig rig(m_table->path());
        QCOMPARE(rig.document().cast().size(), 2);
        QVERIFY(rig.banner("notice").contains(QDir::toNativeSeparators(recoveryFolder(m_table->path()))));
    }

    void aSessionManagerCanStartTheWindow() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        QProcess window;
        window.start(SCARBOOK_PROGRAM, {"-session", "10d6_1766_42", "-name", "Scarbook", m_table->path()});
        QTRY_VERIFY_WITH_TIMEOUT(!backupsOf(m_table->path()).isEmpty() || window.state() == QProcess::NotRunning,
                                 60'000);
        window.terminate();
        QVERIFY(window.waitForFinished());
        QCOMPARE(window.exitCode(), 0);
    }

    void aLostFileIsToldAtOnceAndPlayGoesOnInACopy_data() {
        QTest::addColumn<bool>("deleted");
        QTest::newRow("deleted") << true;
        QTest::newRow("overwritten") << false;
    }
    void aLostFileIsToldAtOnceAndPlayGoesOnInACopy() {
        QFETCH(bool, deleted);
        if (deleted)
            SKIP_ON_WINDOWS(openFilesStay);
        testing::WindowRig rig(m_table->path());
        clickLastBox(rig);
        if (deleted)
            QFile::remove(m_table->path());
        else
            testing::writeFile(m_table->path(), "a shopping list");
        QTRY_VERIFY(rig.banner("notice").contains("night.scarbook"));
        rig.dialog("question").click("goOnInCopy");
        rig.chooseFile(m_table->file("rescued.scarbook"));
        QTRY_VERIFY(rig.window.workspace() && rig.document().title() == "rescued");
        QCOMPARE(rig["Mara"].status(), Status::Unconscious);
        QCOMPARE(rig.document().journal()->size(), deleted ? 3 : 0);
        QCOMPARE(rig.banner("notice").contains("only in the lost file"), !deleted);
    }

    void aMovedFileIsNotCalledUnsavedAndCanBeFollowed() {
        SKIP_ON_WINDOWS(openFilesStay);
        testing::WindowRig rig(m_table->path());
        clickLastBox(rig);
        QVERIFY(QFile::rename(m_table->path(), m_table->file("moved.scarbook")));
        QTRY_VERIFY(rig.banner("notice").contains("Every action until then was saved"));
        QVERIFY(!rig.hand.text("saved").contains("not saved"));
        rig.dialog("question").click("findFile");
        rig.chooseFile(m_table->file("moved.scarbook"));
        QTRY_VERIFY(rig.window.workspace() && rig.document().title() == "moved");
        QCOMPARE(rig["Mara"].status(), Status::Unconscious);
        QVERIFY(!QFile::exists(m_table->path() + ".lock"));
    }

    void textBeingTypedSurvivesClosingAndTheLayoutIsRemembered() {
        {
            testing::WindowRig rig(m_table->path());
            rig.turnTo("Ines");
            rig.window.docks().journal->toggleViewAction()->trigger();
            rig.hand.type("name", "Ines Valdrac");
            rig.press(QKeySequence("Ctrl+Q"));
            QVERIFY(!rig.window.isVisible());
        }
        testing::WindowRig rig;
        QCOMPARE(rig.hand.text("name"), "Ines Valdrac");
        QVERIFY(!rig.window.docks().journal->isVisible());
        rig.menu('V', {"Reset Layout"});
        QVERIFY(rig.window.docks().journal->isVisible());
    }

    void thePanelsKeepTheirSizesFromLaunchToLaunch() {
        QList<QSize> sizes;
        for (int launch = 0; launch < 3; ++launch) {
            testing::WindowRig rig(m_table->path());
            sizes.append(rig.window.docks().journal->size());
            rig.press(QKeySequence("Ctrl+Q"));
        }
        QCOMPARE(sizes, QList<QSize>(3, sizes.first()));
    }

    // Last, since it ends the application's event loop.
    void textBeingTypedSurvivesSigterm() {
        testing::WindowRig rig(m_table->path());
        closeOnSignal(rig.window);
        rig.hand.type("name", "Mara Quill");
        std::raise(SIGTERM);
        QCOMPARE(QApplication::exec(), 0);
        m_table->reopen(Access::Read);
        QCOMPARE(m_table->chronicle().cast[0].name, "Mara Quill");
    }
};

SCARBOOK_TEST(WindowFilesTest)

} // namespace scarbook

#include "window_files_test.moc"
