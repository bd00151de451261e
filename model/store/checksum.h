#pragma once

#include "model/store/database.h"

#include <optional>

// SQLite cannot tell that a file which has lost its rollback journal holds half of a transaction. A checksum that
// every write renews can. Triggers remove it when any other program edits the file, so that such an edit is no damage.
// Everything here belongs inside a transaction, and throws a Refusal.
namespace scarbook {

/// One character's share of the checksum. Shares are added up.
quint64 shareOf(qint64 position, QByteArrayView record);

bool hasChecksum(const Database& database);
/// Passes a file without one. `characters` is the sum of their shares, for a caller who has read them already.
void verifyChecksum(const Database& database, const QString& path, std::optional<quint64> characters = {});
/// Works the checksum out from the whole file, after `work` has changed whatever it likes.
void renewChecksum(const Database& database, const std::function<void()>& work = {});

/// Carries the checksum through one write, reading only the records that change, unless most do.
class RunningChecksum {
public:
    explicit RunningChecksum(const Database& database);

    /// Characters and the stage may be changed only through these.
    void changeCharacters(const QList<qint64>& positions, const std::function<void()>& change);
    void changeStage(const std::function<void()>& change);
    void finish() const;

private:
    const Database& m_database;
    quint64 m_records = 0;
};

} // namespace scarbook
