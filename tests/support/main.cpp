#include "model/core/words.h"
#include "tests/support/registry.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace scarbook::testing {

QMap<QString, TestFactory>& registry() {
    static QMap<QString, TestFactory> tests;
    return tests;
}

bool registerTest(const char* file, const TestFactory& factory) {
    registry().insert(QFileInfo(file).baseName(), factory);
    return true;
}

} // namespace scarbook::testing

/// Usage: scarbook_tests NAME_test [Qt Test options and functions]
int main(int argc, char** argv) {
    // No test may see or touch the user's settings, backups or display.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("LOCALAPPDATA", home.filePath("data").toLocal8Bit());
    // On Windows they would be in the registry.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SCARBOOK_TEST_DATA "/small-screen.json");
    qputenv("LC_ALL", "C.UTF-8");

    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Scarbook");
    QCoreApplication::setApplicationName("Scarbook");
    scarbook::installEnglishPlurals();
    scarbook::applyTheme(scarbook::Theme::Dark);

    QStringList arguments = QCoreApplication::arguments();
    const auto& tests = scarbook::testing::registry();
    if (arguments.size() < 2 || !tests.contains(arguments[1])) {
        qWarning().noquote() << "Name one of:" << tests.keys().join(' ');
        return 2;
    }
    const auto test = tests[arguments.takeAt(1)]();
    return QTest::qExec(test.get(), arguments);
}
