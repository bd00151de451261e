#pragma once

#include "model/cast/fields.h"

#include <QJsonValue>

// A sheet cut into the parts that are merged one by one.
namespace scarbook {

/// Tells whether two values are the same, without holding them.
using Fingerprint = quint64;
Fingerprint fingerprintOf(const QByteArray& bytes);

/// A field; the fields of the track, which make sense only together; or a key that this version does not know.
struct Topic {
    QString key;
    QList<const FieldInfo*> fields; ///< empty for an unknown key

    bool isList() const;
    bool differs(const Character& one, const Character& other) const;
    void copy(const Character& from, Character& to) const;
};

/// All that a merge may change on two sheets of one system. The rest belongs to each table: the group, the lock, what
/// players see and the storyteller's notes.
QList<Topic> topicsOf(const Character& one, const Character& other);

/// A topic's value, or one item of a list.
struct SheetPart {
    Fingerprint which = 0; ///< the same for a trait whatever its dots
    Fingerprint holds = 0;
    QJsonValue item;
};

/// None for a topic that is at its default.
QList<SheetPart> partsOf(const Character& character, const Topic& topic);
/// The value of a list that holds these items. Throws a Refusal.
FieldValue listOf(const Topic& topic, const QList<SheetPart>& items);

} // namespace scarbook
