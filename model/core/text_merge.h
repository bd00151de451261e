#pragma once

#include <QString>

namespace scarbook {

/// Two people's edits of `base` in one text. Where they overlap it has both versions, so nothing typed is lost.
QString mergedText(const QString& base, const QString& ours, const QString& theirs);
/// Where a cursor in `before` belongs in `after`.
qsizetype positionAfterEdit(const QString& before, const QString& after, qsizetype position);

} // namespace scarbook
