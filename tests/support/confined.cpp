#include "tests/support/confined.h"

#include <QJsonDocument>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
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

Running::Running(const QStringList& arguments, const Confinement& confinement) {
    setChildProcessModifier([confinement] { confine(confinement); });
    start(SCARBOOK_PROGRAM, arguments);
    waitForStarted();
}

QJsonObject Running::ask(const QString& line) {
    write(line.toUtf8().replace('\'', '"') + '\n');
    while (!canReadLine())
        if (!waitForReadyRead(60'000))
            return {};
    return QJsonDocument::fromJson(readLine()).object();
}

std::optional<qint64> Running::peakMemory() const {
    if (addressesSanitized)
        return std::nullopt;
    const QString status = readFile(fill("/proc/%1/status", processId()));
    return status.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toLongLong() * 1024;
}

Ran Running::finish(const QByteArray& input) {
    write(input);
    closeWriteChannel();
    const bool exited = (state() == NotRunning || waitForFinished(300'000)) && exitStatus() == NormalExit;
    return {exited ? exitCode() : -1, readAllStandardOutput(), readAllStandardError()};
}

} // namespace scarbook::testing
