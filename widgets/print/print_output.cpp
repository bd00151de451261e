#include "widgets/print/print_output.h"

#include "model/store/whole_file.h"
#include "widgets/print/booklet.h"

#include <QPainter>
#include <QPdfWriter>

namespace scarbook {

Result<Printed> writePdf(const PrintJob& job, const QString& path, const ReportProgress& report) {
    constexpr int pointsPerInch = 72;
    return attempt([&] {
        refuseOverChronicle(path, job.chroniclePath);
        WholeFile file(path);
        QPdfWriter writer(&file);
        writer.setTitle(job.title);
        writer.setCreator(QStringLiteral("Scarbook"));
        writer.setResolution(pointsPerInch);
        writer.setPageLayout({pageSizeOf(job.options.paper), QPageLayout::Portrait, {}});
        QPainter painter(&writer);
        Booklet booklet(job);
        const auto wanted = [&](int part) { return !report || report(part, booklet.partCount()); };
        int pages = 0;
        for (int part = 0; part < booklet.partCount(); ++part) {
            for (const Drawing& page : booklet.pagesOf(part)) {
                if (!wanted(part))
                    return Printed{.cancelled = true};
                if (pages++ > 0)
                    writer.newPage();
                file.check();
                page.paint(painter);
            }
        }
        painter.end();
        if (!wanted(booklet.partCount()))
            return Printed{.cancelled = true};
        file.commit();
        return Printed{.pages = pages, .warning = booklet.warning()};
    });
}

} // namespace scarbook
