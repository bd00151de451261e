#pragma once

#include "model/history/step.h"
#include "model/store/record_writer.h"

namespace scarbook {

/// A step as undo data, and the patches that bring the file's records up to date, encoded once for both.
struct EncodedStep {
    QByteArray undoData;
    QList<QByteArray> patches; ///< one for each delta: the changed fields, the whole record, or nothing if removed
};

EncodedStep encodeStep(const Change& change, const Step& step);
/// One of `EncodedStep::patches`, for a write that needs no undo data.
QByteArray encodePatch(RecordWriter& writer, const Delta& delta, Rules rules);
/// With `only`, it leaves out the characters' side that a replay in that direction does not use. Throws a Refusal.
Step decodeStep(const QByteArray& undoData, std::optional<Direction> only = {});

} // namespace scarbook
