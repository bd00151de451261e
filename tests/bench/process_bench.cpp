#include "model/document/new_chronicle.h"
#include "tests/bench/bench.h"
#include "tests/bench/launch_watch.h"

#include <QProcess>
#include <QRegularExpression>

namespace scarbook {
namespace {

struct Launches {
    QString program;
    QStringList arguments;
    std::vector<double> painted;
    std::vector<double> idle;
    std::vector<double> megabytes;

    void measure() {
        QProcess process;
        const double start = nowMs();
        process.start(program, arguments);
        if (!process.waitForFinished() || process.bytesAvailable() == 0)
            refuse("No window was painted: " + process.readAllStandardError());
        const auto figure = [report = QString(process.readAll())](const QString& name) {
            return QRegularExpression(name + R"(:\s*([\d.]+))").match(report).captured(1).toDouble();
        };
        painted.push_back(figure("Painted") - start);
        idle.push_back(figure("Idle") - start);
        megabytes.push_back(figure("VmHWM") / 1024);
    }

    void report(const QString& work, const Launches& bare, double slower, std::optional<double> slowerToIdle,
                double larger) const {
        const QString baseline = "bare `QMainWindow`";
        reportRatio(work, median(painted), baseline, median(bare.painted), slower);
        reportRatio("Until it is idle", median(idle), baseline, median(bare.idle), slowerToIdle);
        reportRatio("Its peak memory", median(megabytes), baseline, median(bare.megabytes), larger, "MB");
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
    Launches text{SCARBOOK_BARE, {"Mara Quill has three boxes left."}};
    Launches sample{SCARBOOK_LAUNCH, {files.sample}};
    Launches large{SCARBOOK_LAUNCH, {files.large}};
    // In turns, so that a busy moment of the machine falls on all.
    for (int run = 0; run < 41; ++run)
        for (Launches* launches : {&bare, &text, &sample, &large})
            launches->measure();
    reportRatio("Qt alone, with a line of text", median(text.painted), "bare `QMainWindow`", median(bare.painted));
    sample.report("Launch to first paint, sample", bare, 3, 3, 2.5);
    large.report("Launch to first paint, 10,000 characters", bare, 5, {}, 5);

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
