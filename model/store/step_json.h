#pragma once

#include "model/history/step.h"

namespace scarbook {

/// A step as undo data, and the patches that bring the file's records up to date, encoded once for both.
struct EncodedStep {
    QByteArray undoData;
    QList<QByteArray> patches; ///< one for each delta: the changed fields, the whole record, or nothing if removed
};

EncodedStep encodeStep(const Change& change, const Step& step);
/// Throws a Refusal.
Step decodeStep(const QByteArray& undoData);

} // namespace scarbook
