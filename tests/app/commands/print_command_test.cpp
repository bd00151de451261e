#include "tests/support/pdf.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/support/table.h"

#include <QDir>

namespace scarbook {

using namespace testing;

class PrintCommandTest : public QObject {
    Q_OBJECT

    /// `settings` are arguments for env.
    static Ran print(const Table& table, const QStringList& options = {}, const QStringList& settings = {}) {
        const QStringList arguments = QStringList{"print", table.path(), table.file("out.pdf")} + options;
        return settings.isEmpty() ? runScarbook(arguments)
                                  : runProgram("env", settings + QStringList{SCARBOOK_PROGRAM} + arguments);
    }

private slots:
    void printsQuietlyWhileTheChronicleIsOpen() {
        const Table table(Contents::Sample);
        const Ran ran = onWindows ? print(table) : print(table, {}, {"-u", "XDG_RUNTIME_DIR"});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.error + ran.out, "");
        const Pdf pdf(table.file("out.pdf"));
        QCOMPARE(pdf.pages().filter("Page 1 of").size(), table.chronicle().cast.size());
        QCOMPARE(pdf.info("Title"), "night");
        QVERIFY(!pdf.text().contains("Warehouse Nine"));
    }

    void flagsChooseWhatIsPrinted() {
        const Table table(Contents::Sample);
        const Pdf pdf(table.file("out.pdf"));
        QCOMPARE(print(table, {"--only", "marit holloway", "--only", "Odile Varga", "--only", "Marit Holloway",
                               "--paper", "letter", "--no-damage", "--no-notes", "--storyteller-notes"})
                     .status,
                 0);
        const QStringList pages = pdf.pages().filter("Page 1 of");
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("Would trade") && !pages[0].contains("drowned"));
        QVERIFY(pages[1].startsWith("Odile Varga") && !pages[1].contains("4 of 9"));
        QVERIFY(pdf.info("Page size").contains("letter"));
        QCOMPARE(print(table, {"--layout", "roster"}).status, 0);
        QVERIFY(pdf.text().contains("NAME TRACK"));
        QCOMPARE(print(table, {"--layout", "poster"}).status, 2);
    }

    void thePlayersOrTheNpcsAlone() {
        const Table table(Contents::Sample);
        for (const bool players : {true, false}) {
            QCOMPARE(print(table, {"--layout", "roster", players ? "--players" : "--npcs"}).status, 0);
            const QString text = Pdf(table.file("out.pdf")).text();
            for (const Character& character : table.chronicle().cast)
                QCOMPARE(text.contains(character.name), character.playerCharacter == players);
        }
        QCOMPARE(print(table, {"--players", "--npcs"}).status, 2);
        QCOMPARE(print(table, {"--npcs", "--only", "Wick"}).status, 1);
    }

    void thePaperFollowsTheLocale_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("paper");
        QTest::newRow("United States") << QStringList{"LC_ALL=en_US.UTF-8"} << "letter";
        QTest::newRow("Canada") << QStringList{"LC_ALL=fr_CA.UTF-8"} << "letter";
        QTest::newRow("Britain") << QStringList{"LC_ALL=en_GB.UTF-8"} << "A4";
        QTest::newRow("paper alone") << QStringList{"LC_ALL=", "LANG=en_US.UTF-8", "LC_PAPER=de_DE.UTF-8"} << "A4";
    }
    void thePaperFollowsTheLocale() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        QFETCH(QStringList, settings);
        QFETCH(QString, paper);
        const Table table;
        QCOMPARE(print(table, {"--layout", "blank"}, settings).status, 0);
        QVERIFY(Pdf(table.file("out.pdf")).info("Page size").contains(paper));
    }

    void pagesAreTheSameAtEveryDisplayScale() {
        const Table table(Contents::Sample);
        const Pdf pdf(table.file("out.pdf"));
        for (const QString layout : {"sheets", "cards", "roster", "blank"}) {
            QCOMPARE(print(table, {"--layout", layout}).status, 0);
            const QImage expected = pdf.picture(0, 100);
            for (const auto& [name, value] :
                 {std::pair("QT_SCALE_FACTOR", "1.25"), {"QT_SCALE_FACTOR", "2"}, {"QT_FONT_DPI", "144"}}) {
                qputenv(name, value);
                const Ran ran = print(table, {"--layout", layout});
                qunsetenv(name);
                QCOMPARE(ran.status, 0);
                QCOMPARE(pdf.picture(0, 100), expected);
            }
        }
    }

    void aMissingFontIsAWarning() {
        SKIP_ON_WINDOWS(onlyOnUnix);
        Table table;
        table.add("'name':'吸血鬼 Łucja Владимир','rules':'harm'");
        writeFile(table.file("fonts.conf"), "<fontconfig/>");
        const Ran ran = print(table, {}, {"FONTCONFIG_FILE=" + table.file("fonts.conf")});
        QCOMPARE(ran.status, 0);
        QVERIFY2(ran.error.contains("warning: No installed font can print 吸 (U+5438)"), qPrintable(ran.error));
        QCOMPARE(ran.error.count("U+"), 3);
        QVERIFY(Pdf(table.file("out.pdf")).text().contains("Łucja Владимир"));
    }

    void refusalsNameTheirCauseAndWriteNothing() {
        Table table;
        const auto refusal = [](const Ran& ran) { return ran.status == 1 ? ran.error : QString(); };
        QVERIFY(refusal(print(table)).contains("nobody to print"));
        table.add("'name':'Mara','rules':'health'");
        QVERIFY(refusal(print(table, {"--only", "Nemo"})).contains("Nemo"));
        QVERIFY(refusal(runScarbook({"print", table.path(), table.file("no/out.pdf")})).contains("cannot be written"));
        QVERIFY(refusal(runScarbook({"print", table.path(), table.path()})).contains("the chronicle itself"));
        QVERIFY(!QFile::exists(table.file("out.pdf")));
        QCOMPARE(runScarbook({"show", table.path()}).status, 0);
    }

    void aWriteThatFailsLeavesTheOldFile() {
        SKIP_ON_WINDOWS(noFullDisk);
        const Table table(Contents::Sample);
        QCOMPARE(print(table).status, 0);
        const QByteArray old = readFile(table.file("out.pdf"));
        const auto files = [&] { return QDir(table.file({})).entryList(QDir::Files | QDir::Hidden); };
        const QStringList before = files();
        // In the first page, in the middle, and in the last few bytes.
        for (const qsizetype limit : {qsizetype(100), old.size() / 2, old.size() - 20}) {
            const Ran ran = print(table, {}, {"prlimit", "--fsize=" + QString::number(limit)});
            QCOMPARE(ran.status, 1);
            QVERIFY2(ran.error.contains("out.pdf cannot be written: File too large"), qPrintable(ran.error));
            QCOMPARE(readFile(table.file("out.pdf")), old);
            QCOMPARE(files(), before);
        }
    }
};

SCARBOOK_TEST(PrintCommandTest)

} // namespace scarbook

#include "print_command_test.moc"
