#pragma once

#include "model/cast/character.h"

#include <memory>

namespace scarbook {

/// Reads the character records of a chronicle file several times quicker than Qt's JSON can, which is most of the
/// time that a large chronicle takes to open. One for each thread.
class RecordReader {
public:
    RecordReader();
    ~RecordReader();

    /// The same as `characterFromRecord`, to which it leaves any record with an unknown field or a fault to name.
    Character read(const QByteArray& record);

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace scarbook
