#include "tests/support/confined.h"
#include "tests/support/crash.h"
#include "tests/support/system.h"

#include <QDir>

#include <csignal>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace scarbook::testing {
namespace {

// Qt defines __has_feature where the compiler lacks it.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
constexpr bool addressesSanitized = true;
#else
constexpr bool addressesSanitized = false;
#endif

void limitResource(int resource, qint64 most) {
    const rlimit limit{rlim_t(most), rlim_t(most)};
    if (most > 0 && setrlimit(resource, &limit) != 0)
        _exit(125);
}

void confine(const Confinement& confinement) {
    limitResource(RLIMIT_FSIZE, confinement.fileSize);
    limitResource(RLIMIT_AS, addressesSanitized ? 0 : confinement.memory);
    // Root stays the files' owner, so the program can be anywhere, but gives up passing over their permissions.
    if (geteuid() == 0 && prctl(PR_CAPBSET_READ, CAP_DAC_OVERRIDE) == 1 &&
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0)
        _exit(125);
}

} // namespace

void Running::confineTo(const Confinement& confinement) {
    setChildProcessModifier([confinement] { confine(confinement); });
}

std::optional<qint64> Running::peakMemory() const {
    if (addressesSanitized)
        return std::nullopt;
    const QString status = readFile(fill("/proc/%1/status", processId()));
    return status.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toLongLong() * 1024;
}

bool isLockedByThisProgram(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    const pid_t child = fork();
    if (child == 0) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        _exit(fcntl(open(name.data(), O_RDONLY), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK ? 1 : 0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WEXITSTATUS(status) == 1;
}

FullDisk::FullDisk(qint64 room) {
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    m_usualRoom = std::exchange(limit.rlim_cur, rlim_t(room));
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = m_usualRoom;
    setrlimit(RLIMIT_FSIZE, &limit);
}

QString otherNameFor(const QString& path, const QString& name) {
    QString link = QFileInfo(path).dir().filePath(name);
    if (!QFile::link(path, link))
        qFatal("%s cannot be made", qPrintable(link));
    return link;
}

Ran runTool(const QString& tool, const QStringList& arguments) {
    return runProgram(tool, arguments);
}

} // namespace scarbook::testing
