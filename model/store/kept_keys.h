#pragma once

#include <QJsonObject>

namespace scarbook {

/// Where a user's own key goes once Scarbook has a use for its name: `age` becomes `keptAge`, or `keptKeptAge` if
/// `beside` has that too.
inline QString keptKey(QString key, const QJsonObject& beside) {
    do
        key = "kept" + key.left(1).toUpper() + key.mid(1);
    while (beside.contains(key));
    return key;
}

/// Moves the value of `key`, if there is one, to its `keptKey`.
inline void setAside(QJsonObject& object, const QString& key) {
    if (object.contains(key))
        object.insert(keptKey(key, object), object.take(key));
}

} // namespace scarbook
