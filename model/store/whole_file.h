#pragma once

#include "model/store/chronicle_lock.h"

#include <QFile>

namespace scarbook {

enum class IfPresent { Refuse, Replace };

/// The one way to write a file. It is filled under a hidden name beside its destination, and takes the destination's
/// name only once it is whole and on the disk; without `commit`, whatever was there stays. A link is written through,
/// a read-only file is refused, and a replaced file's permissions are kept.
/// The constructor, `check` and `commit` throw a Refusal that names `path` and the cause.
class WholeFile : public QIODevice {
public:
    explicit WholeFile(const QString& path, IfPresent ifPresent = IfPresent::Replace);
    ~WholeFile() override;
    Q_DISABLE_COPY_MOVE(WholeFile)

    /// Where the links lead.
    const QString& destination() const { return m_destination; }
    /// For a writer that opens the file itself, as SQLite does. It must have closed it again before `commit`.
    QString partialPath() const { return m_partial.fileName(); }

    /// Refuses if any write so far has failed, for those who would stop early. `commit` does so too.
    void check() const;
    void commit();

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    void checkDestination() const;

    QString m_path;
    QString m_destination;
    IfPresent m_ifPresent;
    std::optional<ChronicleLock> m_busy; ///< tells the partial file from one whose writer was killed
    QFile m_partial;
    QString m_failure; ///< the cause of the first write that failed
};

/// Removes the partial files of writers that were killed. Every WholeFile does so for its own folder.
void clearStrayPartials(const QString& folder);

/// Refuses to let an export, a journal or a PDF at `path` replace the chronicle that it comes from, or any other.
void refuseOverChronicle(const QString& path, const QString& ownChronicle);

} // namespace scarbook
