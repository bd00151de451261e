#pragma once

#include "model/core/result.h"

#include <QUuid>

#include <functional>

namespace scarbook {

struct JournalExport {
    QString chroniclePath;
    QString title;
    QUuid about; ///< null for everyone
};

/// Writes the journal as Markdown, oldest first, whole or not at all. It opens a connection of its own, so it can run
/// on any thread. Once `goOn` returns false it stops, and leaves `path` as it was.
Result<> writeJournalMarkdown(const JournalExport& what, const QString& path,
                              const std::function<bool(qint64 done, qint64 total)>& goOn = {});

} // namespace scarbook
