#pragma once

#include "model/cast/fields.h"

#include <unordered_map>

namespace scarbook {

/// Writes the JSON of many characters several times quicker than a QJsonObject for each would. Most of their values are
/// numbers, or are the same as the last character's.
class RecordWriter {
public:
    /// The same object as `recordOf`.
    QByteArray record(const Character& character);
    /// The same object as `toJson`.
    QByteArray fields(const FieldValues& values, Rules rules);

private:
    void append(QByteArray& json, const FieldInfo& field, const FieldValue& value);

    std::unordered_map<const FieldInfo*, std::pair<FieldValue, QByteArray>> m_last;
};

} // namespace scarbook
