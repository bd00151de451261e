#include "tests/support/confined.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"

#include <QScopeGuard>
#include <QThread>

namespace scarbook {
namespace {

constexpr int witnesses = 12;

void addWitnesses(testing::Table& table) {
    table.play(fill("{'do':'add-template','template':'Thug','count':%1}", witnesses));
    table.close();
}

/// Actions that each number every witness, and rewrite enough to touch many pages.
QByteArray numberingLines(int first, int count, int growth = 0) {
    QStringList names;
    for (int index = 1; index <= witnesses; ++index)
        names.append(fill("\"Thug %1\"", index));
    QString lines;
    for (int number = first; number < first + count; ++number)
        lines += fill(R"({"do":"edit","who":[%1],"set":{"experience":%2,"notes":"%3"}})", names.join(','), number,
                      fill("%1 ", number).repeated(100 + growth * number)) +
                 '\n';
    return lines.toUtf8();
}

/// The number of the last action, if all the witnesses, the journal and the undo data agree on it.
std::optional<int> agreedNumber(const Document& document) {
    const int number = document.cast()[0].experience;
    const auto agrees = [&](const Character& one) {
        return one.experience == number && one.notes.section(' ', 0, 0).toInt() == number;
    };
    const bool whole = document.cast().size() == witnesses && std::ranges::all_of(document.cast(), agrees) &&
                       document.newestEntry() == number + 1 &&
                       document.journal({.size = 1})->first().number == number + 1;
    return whole ? std::optional(number) : std::nullopt;
}

constexpr auto readOnly = QFile::ReadOwner | QFile::ExeOwner;

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT
private slots:
    /// SCARBOOK_KILLS sets how many times.
    void applyKilledAtRandomLosesNothingItAcknowledged() {
        const int kills = std::max(50, qEnvironmentVariableIntValue("SCARBOOK_KILLS"));
        QRandomGenerator random(5);
        testing::Table table;
        addWitnesses(table);
        int number = 0;
        int midWrite = 0;
        for (int kill = 0; kill < kills; ++kill) {
            testing::writeFile(table.file("actions"), numberingLines(number + 1, 50));
            testing::Running apply({"apply", table.path(), table.file("actions")});
            // Most kills fall among the writes, and the rest while the program is starting.
            if (kill % 5 != 0)
                QVERIFY2(apply.waitForReadyRead(), apply.readAllStandardError().data());
            QThread::usleep(random.bounded(20'000));
            apply.kill();
            const int acknowledged = number + int(apply.finish().out.count("\"ok\":true}\n"));
            midWrite += QFile::exists(table.path() + "-journal") ? 1 : 0;

            const auto opened = Document::open(table.path(), kill % 2 == 0 ? Access::Read : Access::Write);
            QVERIFY2(opened, qPrintable(opened.reason()));
            number = agreedNumber(**opened).value_or(-1);
            QVERIFY2(number == acknowledged || number == acknowledged + 1,
                     qPrintable(fill("kill %1: %2 acknowledged, %3 held", kill, acknowledged, number)));
        }
        qInfo("%d kills, %d of them leaving a rollback journal; %d actions kept", kills, midWrite, number);
        table.reopen();
        QVERIFY(table.document().undo());
        QCOMPARE(table["Thug 1"].experience, number - 1);
    }

    void aFileSizeLimitRefusesTheActionThatPassesIt() {
        SKIP_ON_WINDOWS(noFullDisk);
        testing::Table table;
        addWitnesses(table);
        const testing::Ran ran =
            testing::Running({"apply", table.path()}, {.fileSize = 300'000}).finish(numberingLines(1, 40, 50));
        QVERIFY2(ran.status == 1 && ran.error.contains("size limit"), qPrintable(ran.error));
        table.reopen();
        QCOMPARE(agreedNumber(table.document()), int(ran.out.count("\"ok\":true")));

        QCOMPARE(testing::Running({"new", table.file("small.scarbook")}, {.fileSize = 5000}).finish().status, 1);
        table.close();
        QCOMPARE(QDir(table.file("")).entryList(QDir::Files | QDir::Hidden), QStringList{"night.scarbook"});
    }

    void aFullDiskRefusesTheActionAndShowsOnlyWhatItHolds() {
        SKIP_ON_WINDOWS(noFullDisk);
        testing::Table table;
        addWitnesses(table);
        QVERIFY(QDir().mkdir(table.file("disk")));
        // The small disk exists only for this one shell.
        const QString script = R"(mount -t tmpfs -o size=400k none "$1" && cp "$2" "$1/c" || exit 77
            "$0" apply "$1/c" --keep-going; status=$?; cp "$1/c" "$2"; exit $status)";
        const testing::Ran ran = testing::runProgram(
            "unshare", {"-rm", "sh", "-c", script, SCARBOOK_PROGRAM, table.file("disk"), table.path()},
            numberingLines(1, 20, 50) + "{\"do\":\"show\"}\n");
        if (ran.out.isEmpty() && !ran.error.contains("scarbook:"))
            QSKIP("This system does not let a test mount a disk of its own.");
        QVERIFY2(ran.status == 1 && ran.error.contains("the disk is full"), qPrintable(ran.error));
        const int acknowledged = int(ran.out.count("\"ok\":true")) - 1;
        QCOMPARE(ran.out.count(fill("\"experience\":%1,", acknowledged).toUtf8()), witnesses);
        table.reopen();
        QCOMPARE(agreedNumber(table.document()), acknowledged);
    }

    void whatIsReadOnlyIsShownButNotWritten_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("file") << "night.scarbook";
        QTest::newRow("folder") << "";
    }
    void whatIsReadOnlyIsShownButNotWritten() {
        QFETCH(QString, name);
        if (name.isEmpty())
            SKIP_ON_WINDOWS(noAccessRules);
        testing::Table table;
        addWitnesses(table);
        const QByteArray bytes = testing::readFile(table.path());
        const auto allow = [&] { QFile::setPermissions(table.file(name), readOnly | QFile::WriteOwner); };
        const auto cleanUp = qScopeGuard(allow);

        QFile::setPermissions(table.file(name), readOnly);
        const testing::Ran refused = testing::Running({"apply", table.path()}).finish();
        QVERIFY2(refused.status == 1 && refused.error.contains("read-only"), qPrintable(refused.error));
        const testing::Ran shown = testing::Running({"show", table.path()}).finish();
        QVERIFY2(shown.status == 0 && shown.out.contains("Thug 12"), qPrintable(shown.error));

        allow();
        SKIP_ON_WINDOWS(openFilesStay);
        testing::Running apply({"apply", table.path(), "--keep-going"});
        const QJsonObject before = apply.ask("{'do':'show'}");
        QFile::setPermissions(table.file(name), readOnly);
        QVERIFY(apply.ask("{'do':'scene'}").value("error").toString().contains("read-only"));
        QCOMPARE(apply.ask("{'do':'show'}"), before);
        QVERIFY(testing::readFile(table.path()) == bytes);
        allow();
        QCOMPARE(apply.ask("{'do':'scene'}").value("log"), "Scene 2 begins.");
        QCOMPARE(apply.finish().status, 1);
    }
};
SCARBOOK_TEST(NothingLostTest)

} // namespace scarbook

#include "nothing_lost_test.moc"
