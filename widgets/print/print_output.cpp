#include "widgets/print/print_output.h"

#include "widgets/print/booklet.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>
#include <QSaveFile>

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

/// QPdfWriter never looks at whether a write went well, and the next write makes a file forget why one did not.
class WatchedFile : public QSaveFile {
public:
    explicit WatchedFile(const QString& path) : QSaveFile(path), m_path(path) {}

    /// Throws a Refusal if this step, or any write before it, has failed.
    void check(bool succeeded) const {
        if (!succeeded || !m_failure.isEmpty())
            refuse(fill(Words::tr("%1 cannot be written: %2."), QDir::toNativeSeparators(m_path),
                        m_failure.isEmpty() ? errorString() : m_failure));
    }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        // A write that falls short gives no cause until the rest is tried.
        for (qint64 done = 0; done < size && m_failure.isEmpty();) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                m_failure = errorString();
            done += written;
        }
        return m_failure.isEmpty() ? size : -1;
    }

private:
    QString m_path;
    QString m_failure;
};

void checkDestination(const PrintJob& job, const QString& path) {
    const QFileInfo target(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!target.exists())
        return;
    if (target == QFileInfo(job.chroniclePath) || target.canonicalFilePath().endsWith(".scarbook", Qt::CaseInsensitive))
        refuse(fill(Words::tr("%1 is a chronicle. Choose another name for the PDF."), shown));
    if (!target.isFile())
        refuse(fill(Words::tr("%1 is a folder or a device. Choose a file name for the PDF."), shown));
}

} // namespace

Result<Printed> writePdf(const PrintJob& job, const QString& path, const ReportProgress& report) {
    return attempt([&] {
        checkDestination(job, path);
        WatchedFile file(path);
        file.check(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QPdfWriter writer(&file);
        writer.setTitle(job.title);
        writer.setCreator(QStringLiteral("Scarbook"));
        writer.setResolution(pointsPerInch);
        writer.setPageLayout({pageSizeOf(job.options.paper), QPageLayout::Portrait, {}});
        QPainter painter;
        file.check(painter.begin(&writer));
        const auto turnPage = [&] { file.check(writer.newPage()); };
        Printed printed = paintJob(job, painter, turnPage, report);
        if (printed.cancelled)
            return printed;
        file.check(painter.end());
        file.check(file.commit());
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
