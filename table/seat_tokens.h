#pragma once

#include <QHash>
#include <QUuid>

#include <optional>

namespace scarbook {

/// The folder on this computer for what belongs to that chronicle's table. Only its user can read it.
QString tableFolderOf(const QString& chroniclePath);

/// The secrets in one table's links. A null seat is the screen. Whatever changes them throws a Refusal if it cannot be
/// saved.
class SeatTokens {
public:
    explicit SeatTokens(const QString& folder);

    /// Empty for a seat that has none, or is withdrawn.
    QByteArray tokenOf(const QUuid& seat) const { return m_tokens.value(seat); }
    std::optional<QUuid> seatOf(const QByteArray& token) const;

    /// Gives one to each who has never had one.
    void provideFor(const QList<QUuid>& seats);
    void withdraw(const QUuid& seat);
    void renew(const QUuid& seat);

private:
    void save(const QHash<QUuid, QByteArray>& tokens);

    QString m_path;
    QHash<QUuid, QByteArray> m_tokens;
};

} // namespace scarbook
