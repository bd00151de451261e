#include "model/store/folders.h"

#include "model/core/result.h"
#include "model/core/words.h"

#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <array>
#endif

namespace scarbook {

QDir userFolder() {
#ifdef Q_OS_WIN
    // Qt heeds XDG_DATA_HOME elsewhere, but not its counterpart here.
    if (const QString local = qEnvironmentVariable("LOCALAPPDATA"); !local.isEmpty())
        return {QDir::fromNativeSeparators(local) + "/Scarbook/Scarbook"};
#endif
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)};
}

bool isReadOnlyFolder(const QString& path) {
#ifdef Q_OS_WIN
    // Qt goes by the read-only mark. On a folder that forbids nothing, and Documents has it for the sake of its icon.
    HANDLE folder = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), FILE_ADD_FILE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (folder == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_WRITE_PROTECT;
    CloseHandle(folder);
    return false;
#else
    const QFileInfo folder(path);
    return folder.exists() && !folder.isWritable();
#endif
}

void refuseDeviceName([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    // Which names count depends on the version of Windows, so it is asked.
    std::array<wchar_t, MAX_PATH> full{};
    GetFullPathNameW(QFileInfo(path).fileName().toStdWString().c_str(), MAX_PATH, full.data(), nullptr);
    if (std::wstring_view(full.data()).starts_with(LR"(\\.\)"))
        refuse(fill(Words::tr("%1 is a folder or a device. Choose a file name."), QDir::toNativeSeparators(path)));
#endif
}

} // namespace scarbook
