#include "app/commands/commands.h"
#include "app/language.h"
#include "app/window/launch.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <csignal>

using namespace scarbook;

namespace {

/// Printing needs fonts, and so a Gui application, but never a display, nor the display's scale.
std::unique_ptr<QCoreApplication> applicationFor(const Command& command, int& argc, char** argv) {
    if (!std::holds_alternative<PrintCommand>(command))
        return std::make_unique<QCoreApplication>(argc, argv);
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // these always have a display, and ship no other platform
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // While it starts, Qt looks for a desktop session and its scale all the same, and complains if it finds none.
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

Command readCommand(int argc, char** argv) {
    if (argc == 1)
        return WindowCommand();
    // Which kind of application is needed depends on the command, but its help is translated already.
    const QCoreApplication forTranslation(argc, argv);
    installLanguage();
    return parseArguments(argc, argv);
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only a lack of memory can escape
#ifdef SIGXFSZ
    // Past a file-size limit, a write should fail and be reported, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("Scarbook");
    QCoreApplication::setApplicationName("Scarbook");
    QCoreApplication::setApplicationVersion(SCARBOOK_VERSION);

    const Command command = readCommand(argc, argv);
    // The arguments are ours alone: Qt must not take a character named -style for an option of its own.
    int programNameOnly = 1;
    return int(std::visit(Overloaded{
                              [](ExitStatus status) { return status; },
                              [&](const WindowCommand& window) {
                                  int withSession = 1 + window.sessionArguments;
                                  return launchWindow(window, withSession, argv);
                              },
                              [&](const auto& headless) {
                                  const auto application = applicationFor(command, programNameOnly, argv);
                                  installLanguage();
                                  const auto status = attempt([&] { return run(headless); });
                                  if (!status)
                                      printError(status.reason());
                                  return status ? *status : ExitStatus::Failed;
                              },
                          },
                          command));
}
