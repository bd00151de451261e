#include "app/window/launch.h"

#include "app/language.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"

#include <QApplication>
#include <QIcon>

#include <csignal>

namespace scarbook {
namespace {

volatile std::sig_atomic_t askedToEnd = 0;

} // namespace

void closeOnSignal(QWidget& window) {
    // A handler may only set a flag, so a timer looks at it.
    for (const int number : {SIGTERM, SIGINT})
        std::signal(number, [](int /*number*/) { askedToEnd = 1; });
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, &window, [&window] {
        if (!askedToEnd)
            return;
        window.close();
        QCoreApplication::exit();
    });
    watch->start(std::chrono::milliseconds(200));
}

ExitStatus launchWindow(const WindowCommand& command, int& argc, char** argv) {
    const QApplication application(argc, argv);
    installLanguage();
    FirstChronicle first(command.file);
    QApplication::setDesktopFileName(SCARBOOK_ID);
    QApplication::setWindowIcon(QIcon(":/desktop/" SCARBOOK_ID ".svg"));
    preferences::applySavedTheme();

    MainWindow window(std::move(first));
    closeOnSignal(window);
#if QT_CONFIG(sessionmanager)
    // At logout the program may be ended without its window being closed.
    QObject::connect(&application, &QGuiApplication::commitDataRequest, &window, [&window] {
        if (Document* document = window.files().document())
            document->endTyping();
    });
#endif
    window.show();
    return QApplication::exec() == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace scarbook
