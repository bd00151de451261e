#include "model/store/folders.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/support/table.h"

#include <QDir>
#include <QScopeGuard>

namespace scarbook {

class InstalledTest : public QObject {
    Q_OBJECT
private slots:
    void anInstallHasAllThatADesktopNeeds() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        const QTemporaryDir prefix;
        const QString build = QFileInfo(SCARBOOK_PROGRAM).path();
        QCOMPARE(testing::runProgram(SCARBOOK_CMAKE, {"--install", build, "--prefix", prefix.path()}).status, 0);
        for (const char* file :
             {"share/icons/hicolor/scalable/apps/" SCARBOOK_ID ".svg", "share/mime/packages/" SCARBOOK_ID ".xml",
              "share/man/man1/scarbook.1", "share/doc/scarbook/copyright", "share/doc/scarbook/rules.md"})
            QVERIFY2(QFileInfo::exists(prefix.filePath(file)), file);
        QCOMPARE(
            testing::runProgram(prefix.filePath("bin/scarbook"), {"new", prefix.filePath("a.scarbook"), "--sample"})
                .status,
            0);

        const auto entry = testing::runProgram("desktop-file-validate",
                                               {prefix.filePath("share/applications/" SCARBOOK_ID ".desktop")});
        QVERIFY2(entry.status == 0 && entry.out.isEmpty(), entry.out);
        const auto metadata = testing::runProgram(
            "appstreamcli", {"validate", "--no-net", prefix.filePath("share/metainfo/" SCARBOOK_ID ".metainfo.xml")});
        QVERIFY2(metadata.status == 0, metadata.out);
    }

    void aTranslationIsLoadedForTheLocale() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        const QDir folder(userFolder().path() + "/translations");
        QVERIFY(folder.mkpath("."));
        testing::writeFile(folder.filePath("scarbook_de.ts"),
                           "<TS language='de'><context><name>Words</name><message><source>Night %1, %2</source>"
                           "<translation>Nacht %1, %2</translation></message></context></TS>");
        QCOMPARE(testing::runTool(SCARBOOK_LRELEASE, {folder.filePath("scarbook_de.ts")}).status, 0);
        const testing::Table table;
        QVERIFY(testing::runScarbook({"show", table.path()}).out.startsWith("Night 1"));
        qputenv("LANGUAGE", "de_AT");
        const auto english = qScopeGuard([] { qunsetenv("LANGUAGE"); });
        QVERIFY(testing::runScarbook({"show", table.path()}).out.startsWith("Nacht 1"));
    }
};

SCARBOOK_TEST(InstalledTest)

} // namespace scarbook

#include "installed_test.moc"
