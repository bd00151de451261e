#include "widgets/print/print_output.h"

#include "model/store/whole_file.h"
#include "widgets/print/booklet.h"

#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace scarbook {
namespace {

constexpr int pointsPerInch = 72;

/// `turnPage` throws a Refusal if the device has failed.
Printed paintJob(const PrintJob& job, QPainter& painter, const std::function<void()>& turnPage,
                 const ReportProgress& report) {
    Booklet booklet(job);
    Printed printed;
    for (int part = 0; part < booklet.partCount(); ++part) {
        for (const Drawing& page : booklet.pagesOf(part)) {
            if (report && !report(part, booklet.partCount()))
                return {.pages = printed.pages, .cancelled = true};
            if (printed.pages++ > 0)
                turnPage();
            page.paint(painter);
        }
    }
    printed.cancelled = report && !report(booklet.partCount(), booklet.partCount());
    printed.warning = booklet.warning();
    return printed;
}

} // namespace

Result<Printed> writePdf(const PrintJob& job, const QString& path, const ReportProgress& report) {
    return attempt([&] {
        refuseOverChronicle(path, job.chroniclePath);
        WholeFile file(path);
        QPdfWriter writer(&file);
        writer.setTitle(job.title);
        writer.setCreator(QStringLiteral("Scarbook"));
        writer.setResolution(pointsPerInch);
        writer.setPageLayout({pageSizeOf(job.options.paper), QPageLayout::Portrait, {}});
        QPainter painter(&writer);
        const auto turnPage = [&] {
            writer.newPage();
            file.check();
        };
        Printed printed = paintJob(job, painter, turnPage, report);
        if (printed.cancelled)
            return printed;
        painter.end();
        file.commit();
        return printed;
    });
}

Result<Printed> sendToPrinter(const PrintJob& job, QPrinter& printer, const ReportProgress& report) {
    return attempt([&] {
        const auto check = [&](bool succeeded) {
            if (!succeeded)
                refuse(
                    fill(Words::tr("The printer %1 did not take the pages. Check that it is ready, or export a PDF."),
                         printer.printerName()));
        };
        printer.setFullPage(true);
        QPainter painter;
        check(painter.begin(&printer));
        const QSizeF page = pageSizeOf(job.options.paper).sizePoints();
        const QSizeF paper = printer.paperRect(QPrinter::DevicePixel).size();
        const qreal scale = page.scaled(paper, Qt::KeepAspectRatio).width() / page.width();
        painter.translate((paper.width() - page.width() * scale) / 2, (paper.height() - page.height() * scale) / 2);
        painter.scale(scale, scale);

        Printed printed = paintJob(
            job, painter, [&] { check(printer.newPage()); }, report);
        if (printed.cancelled && !printer.abort())
            printed.warning = Words::tr("Some pages were already on their way. Cancel them in the printer’s queue.");
        check(painter.end() || printed.cancelled);
        return printed;
    });
}

} // namespace scarbook
