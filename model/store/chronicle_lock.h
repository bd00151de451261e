#pragma once

#include "model/core/result.h"

#include <QFile>

#include <memory>

namespace scarbook {

/// What to do with a lock whose holder cannot be seen to have ended, such as one from another computer.
enum class IfInDoubt { Refuse, TakeOver };

/// NAME.lock, which the one program that may write NAME holds. A lock left by a program that has ended on this
/// computer is no obstacle, whoever ran it.
class ChronicleLock {
public:
    /// Throws a Refusal that says who holds it.
    explicit ChronicleLock(const QString& path, IfInDoubt ifInDoubt = IfInDoubt::Refuse);
    ~ChronicleLock();
    Q_DISABLE_COPY_MOVE(ChronicleLock)

    /// Refuses if another computer has taken the lock over since.
    void check() const;

private:
    QString m_path;
    QFile m_file;
    QByteArray m_contents;
};

/// Takes a chronicle's lock, which also keeps it from being overwritten while it is open elsewhere.
std::unique_ptr<ChronicleLock> lockChronicle(const QString& path);

/// Whether the chronicle has a lock that only `takeOverLock` will clear.
bool canTakeOverLock(const QString& path);
/// Never takes it from a program that can be seen to run.
Result<> takeOverLock(const QString& path);

} // namespace scarbook
