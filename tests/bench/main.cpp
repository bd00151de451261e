#include "app/language.h"
#include "model/core/limits.h"
#include "model/core/result.h"
#include "tests/bench/bench.h"
#include "tests/bench/print_bench.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

using namespace scarbook;

void scarbook::benchPrint(const Chronicles& /*files*/) {
    const PrintFigures figures = measurePrinting();
    reportRatio("Print 100 full sheets", figures.hundredSheetsMs, "bare `QPdfWriter`, 100 pages", figures.baselineMs,
                5);
    reportLimit("Their size", double(figures.hundredSheetsBytes) / limits::megabyte, 3, "MB");
    reportRatio("Print 1,000 full sheets", figures.thousandSheetsMs, "100 sheets", figures.hundredSheetsMs, 12);
}

/// Usage: scarbook_bench [launch] [window] [odds] [downtime] [import] [table] [print]
int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only a lack of memory can escape
    QCoreApplication::setOrganizationName("Scarbook");
    QCoreApplication::setApplicationName("Scarbook");
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    // Or the first launch would pay for starting a bus.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    installLanguage();
    applyTheme(Theme::Dark);

    const QStringList chosen = QCoreApplication::arguments().mid(1);
    const auto ran = attempt([&] {
        const Chronicles files = makeChronicles(QDir(home.path()));
        std::cout << "| Work | Measured | Baseline | Target | Holds |\n|---|---|---|---|---|\n";
        for (const auto& [name, part] : {std::pair{"launch", &benchLaunch},
                                         {"window", &benchWindow},
                                         {"odds", &benchOdds},
                                         {"downtime", &benchDowntime},
                                         {"import", &benchImport},
                                         {"table", &benchTable},
                                         {"print", &benchPrint}})
            if (chosen.isEmpty() || chosen.contains(name))
                part(files);
    });
    std::cerr << ran.reason().toStdString();
    return ran ? 0 : 1;
}
