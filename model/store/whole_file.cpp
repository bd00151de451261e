#include "model/store/whole_file.h"

#include "model/core/result.h"
#include "model/core/words.h"
#include "model/store/folders.h"

#include <QDir>
#include <QUuid>

#include <filesystem>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace scarbook {
namespace {

[[noreturn]] void refuseToWrite(const QString& path, const QString& cause) {
    // Windows words its causes as whole sentences.
    refuse(fill(Words::tr("%1 cannot be written: %2."), QDir::toNativeSeparators(path),
                cause.endsWith(u'.') ? cause.chopped(1) : cause));
}

// Where a sync or a rename returns false, qt_error_string() gives the cause.
#ifdef Q_OS_WIN

/// MinGW's std::filesystem knows neither links nor network shares.
QString endOfLinks(const QString& path) {
    const QFileInfo file(path);
    return file.isSymbolicLink() ? file.symLinkTarget() : file.dir().absoluteFilePath(file.fileName());
}

bool syncFile(const QFile& file) {
    return FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))) != 0;
}

/// A new file takes its access rules from its folder.
void inheritAccess(QFile& /*file*/, const QFileInfo& /*from*/) {}

/// A file that is open cannot be renamed or replaced, and a virus scanner opens every new one for a moment.
bool renameOver(const QString& from, const QString& to) {
    constexpr int tries = 20;
    constexpr DWORD pauseMs = 50;
    for (int tried = 0; tried < tries; ++tried, Sleep(pauseMs)) {
        if (MoveFileExW(QDir::toNativeSeparators(from).toStdWString().c_str(),
                        QDir::toNativeSeparators(to).toStdWString().c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
            return false;
    }
    refuse(fill(Words::tr("%1 cannot be replaced. If another program has it open, close it there."),
                QDir::toNativeSeparators(to)));
}

/// The rename was written through.
bool syncFolder(const QString& /*folder*/) {
    return true;
}

#else

/// Unlike a canonical path, this follows a link whose target is still to be made.
QString endOfLinks(const QString& path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    std::filesystem::path place = std::filesystem::absolute(QFileInfo(path).filesystemFilePath(), error);
    for (int links = 0; links < mostLinks && std::filesystem::is_symlink(place, error); ++links)
        place = place.parent_path() / std::filesystem::read_symlink(place, error);
    place = std::filesystem::weakly_canonical(place, error);
    if (error)
        refuseToWrite(path, QString::fromLocal8Bit(error.message()));
    return QFileInfo(place).filePath();
}

bool syncFile(const QFile& file) {
    return ::fsync(file.handle()) == 0;
}

/// As far as the user may, and the disk can: only root gives files away, and a memory stick has no permissions.
void inheritAccess(QFile& file, const QFileInfo& from) {
    if (::fchown(file.handle(), from.ownerId(), from.groupId()) != 0)
        std::ignore = ::fchown(file.handle(), uid_t(-1), from.groupId());
    file.setPermissions(from.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
}

bool renameOver(const QString& from, const QString& to) {
    return ::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

/// A folder that cannot be listed, or whose file system cannot sync folders, is as safe as it can be made.
bool syncFolder(const QString& folder) {
    const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0)
        return true;
    const bool synced = ::fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
    ::close(handle);
    return synced;
}

#endif

} // namespace

WholeFile::WholeFile(const QString& path, IfPresent ifPresent)
    : m_path(path), m_destination(endOfLinks(path)), m_ifPresent(ifPresent) {
    checkDestination();
    const QFileInfo old(m_destination);
    // Not a QTemporaryFile, whose permissions would keep a new file from everyone but its maker.
    m_partial.setFileName(old.dir().filePath(".scarbook-" + QUuid::createUuid().toString(QUuid::WithoutBraces)));
    clearStrayPartials(old.path());
    // Whatever keeps the lock from being made keeps the file from it too, and is told better there.
    std::ignore = attempt([&] { m_busy.emplace(partialPath() + "-busy"); });
    if (!m_partial.open(NewOnly | Unbuffered))
        refuseToWrite(path, m_partial.errorString());
    if (old.exists())
        inheritAccess(m_partial, old);
    QIODevice::open(WriteOnly | Unbuffered);
}

WholeFile::~WholeFile() {
    m_partial.remove();
}

/// It never opens the file: closing it again would drop the locks that SQLite may hold on it.
void WholeFile::checkDestination() const {
    const QFileInfo old(m_destination);
    refuseDeviceName(m_destination);
    if (!old.exists())
        return;
    if (m_ifPresent == IfPresent::Refuse)
        refuse(fill(Words::tr("%1 already exists. Choose another name."), QDir::toNativeSeparators(m_path)));
    if (!old.isFile())
        refuse(fill(Words::tr("%1 is a folder or a device. Choose a file name."), QDir::toNativeSeparators(m_path)));
    // A rename asks only the folder's leave. Root may write anything, but a file marked read-only is meant to stay.
    if (!old.isWritable() || !(old.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        refuse(fill(Words::tr("%1 cannot be written: it is read-only."), QDir::toNativeSeparators(m_path)));
}

qint64 WholeFile::writeData(const char* data, qint64 size) {
    // A write that falls short gives no cause until the rest is tried.
    for (qint64 done = 0; done < size && m_failure.isEmpty();) {
        const qint64 written = m_partial.write(data + done, size - done);
        if (written <= 0)
            m_failure = m_partial.errorString();
        done += written;
    }
    return m_failure.isEmpty() ? size : -1;
}

void WholeFile::check() const {
    if (!m_failure.isEmpty())
        refuseToWrite(m_path, m_failure);
}

void WholeFile::commit() {
    check();
    if (!syncFile(m_partial))
        refuseToWrite(m_path, qt_error_string());
    m_partial.close();
    checkDestination();
    if (!renameOver(partialPath(), m_destination))
        refuseToWrite(m_path, qt_error_string());
    if (!syncFolder(QFileInfo(m_destination).path())) {
        const QString cause = qt_error_string();
        refuse(fill(Words::tr("%1 was written, but the disk did not confirm it: %2."), QDir::toNativeSeparators(m_path),
                    cause));
    }
}

void clearStrayPartials(const QString& folder) {
    const QString pattern = ".scarbook-" + QUuid().toString(QUuid::WithoutBraces).replace(u'0', u'?');
    const QDir place(folder);
    for (const QString& name : place.entryList({pattern + u'*'}, QDir::Files | QDir::Hidden)) {
        const QString partial = place.filePath(name.left(pattern.size()));
        std::ignore = attempt([&] {
            const ChronicleLock abandoned(partial + "-busy");
            for (const char* ending : {"", "-journal", ".lock"})
                QFile::remove(partial + ending);
        });
    }
}

void refuseOverChronicle(const QString& path, const QString& ownChronicle) {
    const QFileInfo old(path);
    if (!old.exists())
        return;
    const QString shown = QDir::toNativeSeparators(path);
    if (old == QFileInfo(ownChronicle))
        refuse(fill(Words::tr("%1 is the chronicle itself. Choose another name."), shown));
    if (old.canonicalFilePath().endsWith(".scarbook", Qt::CaseInsensitive))
        refuse(fill(Words::tr("%1 is a chronicle. Choose another name."), shown));
}

} // namespace scarbook
