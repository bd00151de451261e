#pragma once

#include "widgets/controls/progress.h"
#include "widgets/print/print_job.h"

class QPrinter;

// Each of these may run on any thread, and needs a QGuiApplication but no display.
namespace scarbook {

struct Printed {
    int pages = 0;
    bool cancelled = false;
    QString warning; ///< for the user; usually empty
};

/// Writes the whole file or nothing: after a failure or a cancellation, whatever was at `path` is still there.
Result<Printed> writePdf(const PrintJob& job, const QString& path, const ReportProgress& report = {});

/// Pages are scaled to fit if the printer has other paper than the job.
Result<Printed> sendToPrinter(const PrintJob& job, QPrinter& printer, const ReportProgress& report = {});

} // namespace scarbook
