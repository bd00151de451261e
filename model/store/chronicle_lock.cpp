#include "model/store/chronicle_lock.h"

#include "model/core/words.h"
#include "model/store/folders.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLocale>

#ifndef Q_OS_WIN
#include <sys/file.h>
#include <sys/stat.h>
#endif

// Not a QLockFile, which cannot look at another user's lock, and removes its file even when that has become another
// computer's. The lines are those of a QLockFile, which the first release uses, and then the user's name.
namespace scarbook {
namespace {

constexpr auto freshLock = QIODevice::NewOnly | QIODevice::WriteOnly | QIODevice::Unbuffered;

#ifdef Q_OS_WIN

constexpr const char* userVariable = "USERNAME";

/// Windows lets nobody delete a file that is open, so `discard` is what fails while its holder runs.
bool holdOpenFile(const QFile& /*file*/) {
    return true;
}

bool discard(QFile& file) {
    return file.remove();
}

constexpr bool canHoldInPlace = false;

#else

constexpr const char* userVariable = "USER";

/// False if another has it, or removed it first. The system lets go when the file is closed or the program ends.
bool holdOpenFile(const QFile& file) {
    if (::flock(file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return false;
    struct stat status = {};
    return ::fstat(file.handle(), &status) != 0 || status.st_nlink > 0;
}

/// Closes it only afterwards, so that nobody takes hold of a file that is about to go.
bool discard(QFile& file) {
    if (!QFile::remove(file.fileName()))
        return false;
    file.close();
    return true;
}

constexpr bool canHoldInPlace = true;

#endif

QString lockPathOf(const QString& path) {
    const QFileInfo file(path);
    return (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ".lock";
}

QByteArray ownLockContents() {
    return QByteArrayList{QByteArray::number(QCoreApplication::applicationPid()),
                          QFileInfo(QCoreApplication::applicationFilePath()).fileName().toUtf8(),
                          QSysInfo::machineHostName().toUtf8(),
                          QSysInfo::machineUniqueId(),
                          QSysInfo::bootUniqueId(),
                          qEnvironmentVariable(userVariable).toUtf8(),
                          {}}
        .join('\n');
}

/// None if it cannot be read.
std::optional<QByteArray> lockContents(const QString& lockPath) {
    constexpr int longestLock = 4096;
    QFile file(lockPath);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.read(longestLock)) : std::nullopt;
}

struct LockHolder {
    explicit LockHolder(const QString& lockPath) {
        const QFileInfo file(lockPath);
        const auto contents = lockContents(lockPath);
        const QByteArrayList lines = contents.value_or(QByteArray()).split('\n');
        const QByteArray machine = lines.value(3);
        const QByteArray ownMachine = QSysInfo::machineUniqueId();
        computer = QString::fromUtf8(lines.value(2));
        elsewhere = (!computer.isEmpty() && computer != QSysInfo::machineHostName()) ||
                    (!machine.isEmpty() && !ownMachine.isEmpty() && machine != ownMachine);
        inDoubt = elsewhere || (!contents && file.exists());
        // A file that a folder has synced belongs to whoever received it.
        user = lines.value(5).isEmpty() && !elsewhere ? file.owner() : QString::fromUtf8(lines.value(5));
        since = file.lastModified();
    }

    QString who() const {
        const QString name = user.isEmpty() ? Words::tr("someone") : excerpt(user);
        return elsewhere ? fill(Words::tr("%1 on the computer “%2”"), name, excerpt(computer)) : name;
    }

    QString user;
    QString computer;
    QDateTime since;
    bool elsewhere = false;
    bool inDoubt = false;
};

[[noreturn]] void refuseAsInUse(const QString& shown, const LockHolder& holder) {
    refuse(fill(Words::tr("%1 is open in another Scarbook, run by %2. Close it there first."), shown, holder.who()));
}

/// A network drive locks only a file that is open for writing, and another user's can only be read.
bool openToHold(QFile& file) {
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) || file.open(QIODevice::ReadOnly);
}

} // namespace

ChronicleLock::ChronicleLock(const QString& path, IfInDoubt ifInDoubt)
    : m_path(path), m_file(lockPathOf(path)), m_contents(ownLockContents()) {
    const QString shown = QDir::toNativeSeparators(path);
    const QString lockPath = m_file.fileName();
    if (isReadOnlyFolder(QFileInfo(lockPath).path()))
        refuse(fill(Words::tr("%1 cannot be written: its folder is read-only."), shown));

    if (QFileInfo::exists(lockPath)) {
        const LockHolder holder(lockPath);
        if (openToHold(m_file) && !holdOpenFile(m_file))
            refuseAsInUse(shown, holder);
        if (holder.inDoubt && ifInDoubt == IfInDoubt::Refuse)
            refuse(fill(Words::tr("%1 was opened by %2 (%3), and may still be open there. Close it there first, or "
                                  "take it over if nobody is using it."),
                        shown, holder.who(), QLocale().toString(holder.since, QLocale::ShortFormat)));
        if (!discard(m_file) && QFileInfo::exists(lockPath)) {
            // In a folder such as /tmp only its owner can remove it, but holding it shuts others out just as well.
            if (canHoldInPlace && m_file.isOpen() && !holder.inDoubt) {
                m_contents = lockContents(lockPath).value_or(QByteArray());
                return;
            }
            if (!holder.inDoubt)
                refuseAsInUse(shown, holder);
            refuse(fill(Words::tr("%1 is locked by %2, who must delete %3."), shown, holder.who(),
                        QDir::toNativeSeparators(lockPath)));
        }
    }

    m_file.close();
    if (m_file.open(freshLock) ? !holdOpenFile(m_file) : QFileInfo::exists(lockPath))
        refuseAsInUse(shown, LockHolder(lockPath));
    if (!m_file.isOpen() || m_file.write(m_contents) != m_contents.size()) {
        if (m_file.isOpen())
            discard(m_file);
        refuse(fill(Words::tr("%1 cannot be written: its folder is gone, or the disk is full."), shown));
    }
}

ChronicleLock::~ChronicleLock() {
    if (lockContents(m_file.fileName()) == m_contents)
        discard(m_file);
}

void ChronicleLock::check() const {
    if (lockContents(m_file.fileName()) == m_contents)
        return;
    if (const LockHolder holder(m_file.fileName()); holder.elsewhere)
        refuse(fill(Words::tr("%1 has been taken over by %2."), QDir::toNativeSeparators(m_path), holder.who()));
}

std::unique_ptr<ChronicleLock> lockChronicle(const QString& path) {
    refuseDeviceName(path);
    return std::make_unique<ChronicleLock>(path);
}

bool canTakeOverLock(const QString& path) {
    QFile file(lockPathOf(path));
    return QFileInfo(path).isWritable() && LockHolder(file.fileName()).inDoubt &&
           (!openToHold(file) || holdOpenFile(file));
}

Result<> takeOverLock(const QString& path) {
    return attempt([&] { const ChronicleLock lock(path, IfInDoubt::TakeOver); });
}

} // namespace scarbook
