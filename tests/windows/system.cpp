#include "tests/support/system.h"

#include "tests/support/confined.h"
#include "tests/support/crash.h"

#include <QLibrary>
#include <QRegularExpression>
#include <qt_windows.h>

#include <io.h>
#include <vector>

namespace scarbook::testing {
namespace {

/// The argument with any path of Wine's in it as Linux knows it.
QByteArray outsideWine(QString argument) {
    static const QRegularExpression drive(R"(\b[A-Z]:/)");
    if (const auto match = drive.match(argument); match.hasMatch())
        argument.replace(match.captured(),
                         qEnvironmentVariable("WINEPREFIX") + "/dosdevices/" + match.captured().toLower());
    return argument.toUtf8();
}

} // namespace

/// Wine accepts limits, but keeps none.
void Running::confineTo(const Confinement& /*confinement*/) {}

std::optional<qint64> Running::peakMemory() const {
    return std::nullopt;
}

bool isLockedByThisProgram(const QString& path) {
    // Here a lock shuts out every other handle, even one of the same program.
    constexpr DWORD sqlitesLockPage = 0x4000'0000;
    constexpr DWORD lockBytes = 512;
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite))
        qFatal("%s cannot be opened", qPrintable(path));
    return !LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())), sqlitesLockPage, 0, lockBytes, 0);
}

FullDisk::FullDisk(qint64 /*room*/) {
    qFatal("%s", noFullDisk);
}

FullDisk::~FullDisk() = default;

QString otherNameFor(const QString& path, const QString& /*name*/) {
    return path.toUpper();
}

/// QProcess could start it, but neither wait for it nor hear it.
Ran runTool(const QString& tool, const QStringList& arguments) {
    const auto spawn = reinterpret_cast<int (*)(char**, int wait)>(QLibrary::resolve("ntdll", "__wine_unix_spawnvp"));
    if (!spawn)
        qFatal("%s can be run only under Wine", qPrintable(tool));
    const QTemporaryDir folder;
    QByteArrayList words{"/bin/sh", "-c", R"(exec "$@" >"$0/out" 2>"$0/error")"};
    for (const QString& word : QStringList{folder.path(), tool} + arguments)
        words.append(outsideWine(word));
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const int status = spawn(pointers.data(), 1);
    return {status, readFile(folder.filePath("out")), readFile(folder.filePath("error"))};
}

} // namespace scarbook::testing
