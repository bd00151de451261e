#include "app/window/launch.h"

#include "app/ending.h"
#include "app/language.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"

#include <QApplication>
#include <QIcon>
#include <QThread>

namespace scarbook {
void closeOnSignal(QWidget& window) {
    whenAskedToEnd(window, [&window] {
        window.close();
        QCoreApplication::exit();
    });
}

std::future<void> parseRulebookAside() {
    // Qt takes the first thread that it meets for the main one.
    QThread::currentThread();
    // No entry is read yet, since its words could not be translated so early.
    return std::async(std::launch::async, [] { Rulebook().find(EntryKind::Move, {}); });
}

ExitStatus launchWindow(const WindowCommand& command, int& argc, char** argv) {
    const auto rulebook = parseRulebookAside();
    const QApplication application(argc, argv);
    installLanguage();
    FirstChronicle first(command.file);
    QApplication::setDesktopFileName(SCARBOOK_ID);
#ifdef Q_OS_WIN
    QApplication::setWindowIcon(QIcon(":/desktop/" SCARBOOK_ID ".ico"));
#else
    QApplication::setWindowIcon(QIcon(":/desktop/" SCARBOOK_ID ".svg"));
#endif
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
