#pragma once

#include "model/document/document.h"

namespace scarbook {

/// What has just happened, as each seat may know it. It is kept only while the table is open.
class News : public QObject {
    Q_OBJECT
public:
    explicit News(const Document& document);

    /// Newest first.
    QList<Account> toldTo(const QUuid& seat) const;
    /// Something that is no step, such as a request that was declined.
    void tell(const QUuid& seat, const Account& account);

signals:
    /// A null seat is everyone.
    void changedFor(const QUuid& seat);

private:
    struct Item {
        qint64 entry = 0;
        Account forAll;
        QHash<QUuid, Account> own;
    };

    void follow(const Change& change, Cause cause);
    void add(const Item& item);
    void announce(const Item& item);

    const Document& m_document;
    std::deque<Item> m_items; ///< those past `m_newest` are undone, and may be redone
    qint64 m_newest;
};

} // namespace scarbook
