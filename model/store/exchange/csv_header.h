#pragma once

#include "model/store/exchange/csv_rows.h"
#include "model/store/exchange/later_fields.h"

namespace scarbook {

/// The columns of an export, in order: the first release's, which keep their places, and then each later field.
const QStringList& csvKeys();

struct CsvHeader {
    char delimiter = ',';
    qint64 row = 0;
    QStringList titles; ///< as written, one for each column
    QStringList keys;   ///< empty for a column that is unknown

    bool isExport() const { return keys.contains(u"id") && keys.contains(u"aggravatedProgress"); }
    Author author() const;
};

/// The header is the row near the top, with the delimiter, that gives a name column and the most other known ones.
/// Throws a Refusal without one.
CsvHeader findHeader(QByteArrayView text);

} // namespace scarbook
