#pragma once

#include "model/store/exchange/csv_rows.h"

namespace scarbook {

/// The columns of an export, in order: `name`, `rules`, the fields of both systems, the derived ones and `id`.
const QStringList& csvKeys();
/// The one of `csvKeys` that a column's title stands for; empty if it is unknown.
QString keyOfTitle(const QString& title);

struct CsvHeader {
    char delimiter = ',';
    qint64 row = 0;
    QStringList titles; ///< as written, one for each column
    QStringList keys;   ///< empty for a column that is unknown
};

/// The header is the row near the top, with the delimiter, that gives a name column and the most other known ones.
/// Throws a Refusal without one.
CsvHeader findHeader(QByteArrayView text);

} // namespace scarbook
