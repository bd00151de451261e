#include "model/document/new_chronicle.h"
#include "tests/bench/bench.h"

#include <QProcess>
#include <QRegularExpression>

namespace scarbook {
namespace {

struct Launches {
    QString program;
    QStringList arguments;
    std::vector<double> milliseconds;
    std::vector<double> megabytes;

    void measure() {
        QProcess process;
        milliseconds.push_back(millisecondsOf([&] {
            process.start(program, arguments);
            if (!process.waitForReadyRead())
                refuse("No window was painted: " + process.readAllStandardError());
        }));
        process.waitForFinished();
        static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
        megabytes.push_back(peak.match(process.readAll()).captured(1).toDouble() / 1024);
    }
};

void runCommand(const QStringList& arguments) {
    if (QProcess process;
        process.start(SCARBOOK_PROGRAM, arguments), !process.waitForFinished() || process.exitCode() != 0)
        refuse(process.readAllStandardError());
}

double importMs(const Chronicles& files, int rows) {
    const QString roster = files.folder.filePath("roster.csv");
    const QString chronicle = files.folder.filePath("import.scarbook");
    QByteArray text = "name,rules,group,kind,bloodPotency,hunger,stamina,melee,lethal,superficial,notes\n";
    for (int row = 0; row < rows; ++row)
        text += fill(row % 2 ? "Thug %1,health,Docks,,,,3,2,1,,\"Club, cheap coat\"\n"
                             : "Childe %1,harm,The Court,kindred,2,1,,,,3,Owes everyone\n",
                     row)
                    .toUtf8();
    if (QFile file(roster); !file.open(QIODevice::WriteOnly) || file.write(text) < 0)
        refuse(file.errorString());
    std::vector<double> times(5);
    std::ranges::generate(times, [&] {
        createChronicle(chronicle, Contents::Empty, IfPresent::Replace).orRefuse();
        return millisecondsOf([&] { runCommand({"import", chronicle, roster}); });
    });
    return median(times);
}

} // namespace

void benchLaunch(const Chronicles& files) {
    Launches bare{SCARBOOK_BARE};
    Launches sample{SCARBOOK_LAUNCH, {files.sample}};
    Launches large{SCARBOOK_LAUNCH, {files.large}};
    // In turns, so that a busy moment of the machine falls on all three.
    for (int run = 0; run < 15; ++run)
        for (Launches* launches : {&bare, &sample, &large})
            launches->measure();
    const QString baseline = "bare `QMainWindow`";
    reportRatio("Launch to first paint, sample", median(sample.milliseconds), baseline, median(bare.milliseconds), 3);
    reportRatio("Its peak memory", median(sample.megabytes), baseline, median(bare.megabytes), 2.5, "MB");
    reportRatio("Launch to first paint, 10,000 characters", median(large.milliseconds), baseline,
                median(bare.milliseconds), 6);
    reportRatio("Its peak memory", median(large.megabytes), baseline, median(bare.megabytes), 5, "MB");

    std::vector<double> openings(15);
    std::ranges::generate(openings, [] {
        QProcess process;
        process.start(SCARBOOK_LAUNCH, QStringList());
        process.waitForFinished();
        return process.readAll().toDouble();
    });
    reportLimit("A launch’s wait for the whole rulebook", median(openings), 10);
}

void benchImport(const Chronicles& files) {
    reportRatio("Import 10,000 rows", importMs(files, largeCast), "1,000 rows", importMs(files, largeCast / 10), 12);
}

} // namespace scarbook
