#include "app/window/launch.h"

#include "app/ending.h"
#include "app/language.h"
#include "app/window/canvas.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QLibrary>

namespace scarbook {

void closeOnSignal(QWidget& window) {
    whenAskedToEnd(window, [&window] {
        window.close();
        QCoreApplication::exit();
    });
}

ExitStatus launchWindow(const WindowCommand& command, int& argc, char** argv) {
#ifdef Q_OS_LINUX
    // Qt waits for the system's font settings before its first text. They can be read while it reaches the display.
    // The other thread must not call Qt yet: Qt takes the first thread that makes an object for the main one.
    const auto readFontSettings = reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit"));
    const Errand<int> fontSettings([=] { return readFontSettings ? readFontSettings() : 0; });
#endif
    const QApplication application(argc, argv);
    installLanguage();
    FirstChronicle first(command.file);
    QApplication::setDesktopFileName(SCARBOOK_ID);
    QApplication::setWindowIcon(programIcon(QStringLiteral(":/desktop/" SCARBOOK_ID)));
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
    const Errand<void> canvas(reserveCanvas(window));
    window.show();
    return QApplication::exec() == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace scarbook
