#pragma once

#include "model/cast/fields.h"

#include <QJsonArray>

// The first release ignored columns that it did not know, and kept such keys. Some of those names have since become
// fields, so an Age of 35 is the user's own, and no mistake.
namespace scarbook {

/// The columns of the first release's export, in order.
const QStringList& firstColumns();
/// Whether the first release did not know this key of a character.
bool isLaterKey(QStringView key);

/// Who wrote a file, which tells what a later field's name means in it.
enum class Author {
    FirstRelease, ///< never the field
    Unknown,      ///< the field, if the value looks like it
    LaterRelease, ///< always the field
};

/// Whether a value is meant for its field: one that names entries must have a name that is in the book, or spelt as an
/// id.
bool looksLikeField(const FieldInfo& field, const FieldValue& value, const Rulebook& book);
/// Sets aside each weapon's `tags` that are the user's own. Returns whether there were any.
bool setAsideOwnTags(QJsonArray& weapons, Author author, const Rulebook& book);

} // namespace scarbook
