#pragma once

#include "widgets/print/print_output.h"

class QPrinter;

// Once Qt has begun a printer's job it sends it, whatever happens. So printing has two steps, and only the second
// touches the printer. Each may run on any thread, and throws a Refusal.
namespace scarbook {

struct PagePlace {
    int part = 0; ///< of the job's Booklet
    int page = 0; ///< within the part
};

/// Lays the job out, and lists the pages to send: those in the range that the printer is set to, with any
/// copies that it cannot make itself. Empty once `report` has returned false.
QList<PagePlace> pagesToSend(const PrintJob& job, const QPrinter& printer, const ReportProgress& report = {});

/// Hands the pages to the system's print queue, scaled to the printer's paper and margins. It cannot be cancelled.
Printed sendToPrinter(const PrintJob& job, const QList<PagePlace>& pages, QPrinter& printer,
                      const ReportProgress& report = {});

} // namespace scarbook
