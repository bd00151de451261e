#include "tests/bench/first_paint.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    scarbook::exitAtFirstPaint();
    QMainWindow window;
    window.resize(1366, 820);
    window.show();
    return QApplication::exec();
}
