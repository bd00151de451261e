#pragma once

#include <QFile>
#include <QJsonObject>
#include <QUuid>

#include <deque>
#include <optional>

namespace scarbook {

/// What a table must still know after a restart: the answer to each tap, so that none counts twice, and the rolls and
/// requests that are unsettled. It is a file of JSON lines, to which each fact is added as it arises.
class Ledger {
public:
    struct Tap {
        QUuid seat;
        QByteArray key;
        int status = 0; ///< 0 until it is answered
        QJsonObject answer;
    };

    /// Throws a Refusal.
    explicit Ledger(const QString& folder);

    std::optional<Tap> find(const QUuid& seat, const QByteArray& key) const;
    void record(const Tap& tap);

    const QJsonObject& unsettled() const { return m_unsettled; }
    void setUnsettled(const QJsonObject& unsettled);

private:
    void keep(const Tap& tap);
    void append(const QJsonObject& line);
    void rewrite();

    QFile m_file;
    QHash<QUuid, std::deque<Tap>> m_taps;
    QJsonObject m_unsettled;
    qint64 m_rewriteAt = 0;
};

} // namespace scarbook
