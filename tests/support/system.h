#pragma once

#include "tests/support/table.h"

// What the tests need of the system: system_posix.cpp, or tests/windows/system.cpp under Wine.
namespace scarbook::testing {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#define SKIP_ON_WINDOWS(reason) QSKIP(scarbook::testing::reason)
#else
constexpr bool onWindows = false;
#define SKIP_ON_WINDOWS(reason) std::ignore = scarbook::testing::reason
#endif

// The reasons. docs/windows.md lists the tests that give each.
constexpr const char* noFullDisk = "Wine cannot limit the size of a file or a disk.";
constexpr const char* noLinks = "Wine makes no symbolic links.";
constexpr const char* noAccessRules = "Wine does not enforce access rules.";
constexpr const char* openFilesStay = "On Windows a file that is open cannot be moved or deleted, and stays writable.";
constexpr const char* onlyOnUnix = "This is about something that Windows does not have.";

/// While one exists, this process can make no file larger than `room`. Not on Windows.
class FullDisk {
public:
    explicit FullDisk(qint64 room = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_usualRoom = 0;
};

/// A new symbolic link of that name beside the file; on Windows, the file's own path in capitals.
QString otherNameFor(const QString& path, const QString& name);

/// Runs a program of the computer that built the tests, such as pdftotext, even from under Wine.
Ran runTool(const QString& tool, const QStringList& arguments);

} // namespace scarbook::testing
