#include "app/window/launch.h"
#include "model/rulebook/rulebook.h"
#include "tests/bench/launch_watch.h"

#include <QApplication>
#include <QElapsedTimer>

using namespace scarbook;

/// With a chronicle, opens the window until it is idle. Without, prints how long the rulebook takes to open.
int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only a lack of memory can escape
    QCoreApplication::setOrganizationName("Scarbook");
    QCoreApplication::setApplicationName("Scarbook");
    if (argc == 2) {
        qAddPreRoutine(LaunchWatch::install);
        return int(launchWindow({argv[1]}, argc, argv));
    }
    const QApplication application(argc, argv);
    QElapsedTimer timer;
    timer.start();
    Rulebook::generalRules();
    std::puts(QByteArray::number(double(timer.nsecsElapsed()) / 1e6));
    return 0;
}
