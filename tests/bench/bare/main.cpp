#include "tests/bench/launch_watch.h"

#include <QApplication>
#include <QLabel>

/// An empty window, or one that shows its argument in the system's font.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    scarbook::LaunchWatch::install();
    QMainWindow window;
    if (argc == 2)
        window.setCentralWidget(new QLabel(argv[1]));
    window.resize(1366, 820);
    window.show();
    return QApplication::exec();
}
