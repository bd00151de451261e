#include "model/store/backups.h"
#include "model/store/exchange/exchange.h"
#include "model/store/journal_markdown.h"
#include "tests/support/play_dialog.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/widgets/print/printing.h"
#include "widgets/controls/file_chooser.h"

#include <QMessageBox>

#include <filesystem>
#include <sys/stat.h>
#ifndef Q_OS_WIN
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace {
/// While it is set, it hears of each file and folder that is synced, and can fail the sync with an error's number.
thread_local std::function<int(const QString& path)> syncWatcher;
} // namespace

#ifndef Q_OS_WIN
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): it stands in for the C library's
extern "C" int fsync(int handle) {
    if (const int error =
            syncWatcher ? syncWatcher(QFile::symLinkTarget("/proc/self/fd/" + QString::number(handle))) : 0) {
        errno = error;
        return -1;
    }
    return int(syscall(SYS_fsync, handle));
}
#endif

namespace scarbook {

/// Each test runs for everything that writes a file.
class WholeFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_kind;

    QString place(const QString& stem) const {
        return QDir(QFileInfo(m_folder->path()).canonicalFilePath()).filePath(stem + u'.' + m_kind.section(u'.', -1));
    }
    qsizetype filesInFolder() const {
        return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden | QDir::System).size();
    }
    static int modeOf(const QString& path) { return int(std::filesystem::status(path.toStdString()).permissions()); }
    static void setMode(const QString& path, int mode) { QVERIFY(chmod(qPrintable(path), mode) == 0); }

    /// The reason for a refusal; empty on success.
    QString write(const QString& path) const {
        Document& document = m_table->document();
        if (m_kind == "pdf")
            return writePdf(testing::jobFor(*m_table, {}, {"Mara"}), path).reason();
        if (m_kind == "md")
            return writeJournalMarkdown({document.path(), "Nights"}, path).reason();
        if (m_kind == "new.scarbook")
            return createChronicle(path, Contents::Empty, IfPresent::Replace).reason();
        if (m_kind == "copy.scarbook")
            return document.saveCopy(path).reason();
        if (m_kind == "backup.scarbook")
            return copyChronicle(document.path(), path).reason();
        if (m_kind == "rescue.scarbook")
            return document.rescueTo(path).reason();
        return attempt([&] { exportCharacters(path, {document.cast(), {(*m_table)["Mara"].id}}); }).reason();
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind :
             {"json", "csv", "pdf", "md", "new.scarbook", "copy.scarbook", "backup.scarbook", "rescue.scarbook"})
            QTest::newRow(kind) << kind;
    }
    void initTestCase() {
        m_table = std::make_unique<testing::Table>();
        m_table->add("'name':'Mara','rules':'health'");
        m_table->play(fill("{'do':'note','text':'%1'}", QString("A long night. ").repeated(30)));
    }
    void init() {
        QFETCH_GLOBAL(QString, kind);
        m_kind = kind;
        m_folder = std::make_unique<QTemporaryDir>();
        testing::writeFile(place("old"), "last week's");
    }
    void cleanup() { syncWatcher = {}; }

    void aFullDiskIsReportedAndLeavesTheOldFile() {
        SKIP_ON_WINDOWS(noFullDisk);
        std::optional<testing::FullDisk> full(300);
        const QString reason = write(place("old"));
        full.reset();
        QVERIFY2(reason.contains(place("old")) && !reason.contains("Unknown"), qPrintable(reason));
        QCOMPARE(testing::readFile(place("old")), "last week's");
        QCOMPARE(filesInFolder(), 1);
    }

    void theFileIsSyncedBeforeItsRenameAndTheFolderAfter() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        QStringList synced;
        syncWatcher = [&](const QString& path) {
            const bool renamed = QFileInfo(place("old")).size() > 20;
            if (path.contains("/.scarbook-") && !renamed)
                synced.append("file");
            if (path == QFileInfo(place("old")).path() && renamed)
                synced.append("folder");
            return 0;
        };
        QCOMPARE(write(place("old")), "");
        synced.removeDuplicates();
        QCOMPARE(synced, (QStringList{"file", "folder"}));
    }

    void aFailedSyncIsReportedAndLeavesTheOldFile() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        syncWatcher = [](const QString& path) { return path.contains("/.scarbook-") ? EIO : 0; };
        QVERIFY(write(place("old")).contains(place("old")));
        QCOMPARE(testing::readFile(place("old")), "last week's");
        QCOMPARE(filesInFolder(), 1);
    }

    void linksAreWrittenThrough() {
        SKIP_ON_WINDOWS(noLinks);
        QVERIFY(QFile::link(QFileInfo(place("old")).fileName(), place("near")));
        QVERIFY(QFile::link(place("near"), place("far")));
        QVERIFY(QFile::link(place("unmade"), place("dangling")));
        for (const auto& [link, target] : {std::pair("far", "old"), {"dangling", "unmade"}}) {
            QCOMPARE(write(place(link)), "");
            QVERIFY(QFileInfo(place(link)).isSymLink());
            QVERIFY(QFileInfo(place(target)).size() > 100);
        }
        QVERIFY(QFile::link(place("loop"), place("loop")));
        QVERIFY(write(place("loop")).contains(place("loop")));
        QVERIFY(QFileInfo(place("loop")).isSymLink());
    }

    void permissionsAreKeptAndRespected() {
        QCOMPARE(write(place("new")), "");
        QCOMPARE(modeOf(place("new")), modeOf(place("old")));
        for (const int mode : testing::onWindows ? QList<int>() : QList{0600, 0660}) {
            setMode(place("new"), mode);
            QCOMPARE(write(place("new")), "");
            QCOMPARE(modeOf(place("new")), mode);
        }
        setMode(place("old"), 0400);
        QVERIFY(write(place("old")).contains("read-only"));
        QCOMPARE(testing::readFile(place("old")), "last week's");
        QCOMPARE(modeOf(place("old")), testing::onWindows ? 0444 : 0400);
    }

    void onlyFilesAreReplaced() {
        QVERIFY(QDir().mkdir(place("folder")));
        QVERIFY(write(place("folder")).contains("a folder or a device"));
#ifdef Q_OS_WIN
        const QString device = place("NUL");
#else
        const QString device = place("pipe");
        QVERIFY(mkfifo(qPrintable(device), 0644) == 0);
#endif
        const QString reason = write(device);
        QVERIFY2(reason.contains("a folder or a device"), qPrintable(reason));
    }

    void aFileThatAViewerHasOpenIsReplacedOrLeftWhole() {
        QFile viewer(place("old"));
        QVERIFY(viewer.open(QIODevice::ReadOnly));
        const QString reason = write(place("old"));
        QVERIFY2(testing::onWindows ? reason.contains("close it there") : reason.isEmpty(), qPrintable(reason));
        QCOMPARE(viewer.readAll(), "last week's");
        QCOMPARE(filesInFolder(), 1);
    }

    void aSuggestedNameCanBeWrittenOnAnySystem() {
        const QString ending = QFileInfo(place({})).suffix();
        for (const auto& [name, stem] : {std::pair<QString, QString>("Con", "Con_"),
                                         {"nul. the void", "nul_. the void"},
                                         {"COM1 ", "COM1_"},
                                         {"Connor", "Connor"},
                                         {"Who? Me: Jr.", "Who Me Jr."},
                                         {QString(300, u'x'), QString(60, u'x') + u'…'}}) {
            const QString path = suggestPath(QFileInfo(place({})).path(), name, ending);
            QCOMPARE(path, place(stem));
            QCOMPARE(write(path), "");
        }
    }

    void aChosenNameGetsItsEnding() {
        QWidget window;
        window.show();
        QString chosen;
        const auto choose = [&](const QString& typed) {
            chosen.clear();
            chooseFileToSave(&window, {}, {}, place("suggested"), [&](const QString& path) { chosen = path; }, {"tsv"});
            testing::chooseFile(window, QFileInfo(place({})).dir().filePath(typed));
            QTest::qWait(0);
        };
        choose("St. Louis by Night");
        QCOMPARE(chosen, place("St. Louis by Night"));
        choose("Night.");
        QCOMPARE(chosen, place("Night"));
        choose("cast.TSV");
        QVERIFY(chosen.endsWith("/cast.TSV"));

        testing::writeFile(place("v1.2"), "last week's");
        choose("v1.2");
        testing::PlayDialog(window, "askBefore").keys("\n");
        QTest::qWait(0);
        QCOMPARE(chosen, "");
        choose("v1.2");
        testing::PlayDialog(window, "askBefore").click("goAhead");
        QTRY_COMPARE(chosen, place("v1.2"));
    }
};
SCARBOOK_TEST(WholeFileTest)

} // namespace scarbook

#include "whole_file_test.moc"
