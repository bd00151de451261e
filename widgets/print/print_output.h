#pragma once

#include "widgets/controls/progress.h"
#include "widgets/print/print_job.h"

// Pages may be made on any thread, and need a QGuiApplication but no display.
namespace scarbook {

struct Printed {
    int pages = 0;
    bool cancelled = false;
    QString warning; ///< for the user; usually empty
};

/// Writes the whole file or nothing: after a failure or a cancellation, whatever was at `path` is still there.
Result<Printed> writePdf(const PrintJob& job, const QString& path, const ReportProgress& report = {});

} // namespace scarbook
