#include "widgets/print/printer_output.h"

#include "widgets/print/booklet.h"

#include <QLibrary>
#include <QPainter>
#include <QPrintEngine>
#include <QPrinter>
#include <QRegularExpression>

namespace scarbook {
namespace {

/// Why the job that this thread has just ended was turned down; empty if it was taken, or if that cannot be known.
QString queueRefusal([[maybe_unused]] const QPrinter& printer) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    // Qt drops the answer that CUPS gives it, but the library keeps it.
    constexpr int firstIppError = 0x400;
    QLibrary cups("cups", 2);
    const auto status = reinterpret_cast<int (*)()>(cups.resolve("cupsLastError"));
    const auto words = reinterpret_cast<const char* (*)()>(cups.resolve("cupsLastErrorString"));
    if (printer.outputFormat() == QPrinter::NativeFormat && status && words && status() >= firstIppError)
        return QString::fromUtf8(words()).remove(QRegularExpression(R"(\.$)"));
#endif
    return {};
}

/// Names and values in turn.
const auto cupsOptions = QPrintEngine::PrintEnginePropertyKey(0xfe00);

/// Newer Qt's dialog tells a typed list of pages only to CUPS.
QPageRanges rangesAskedOfCups(const QPrinter& printer) {
    const QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype at = options.indexOf("page-ranges");
    return at < 0 ? QPageRanges() : QPageRanges::fromString(options.value(at + 1));
}

/// Qt's dialog asks CUPS to pick the range too, which would pick twice. The order is left to CUPS, since it must come
/// after the choice of odd or even pages, which CUPS makes. Other systems have neither option, and ignore this.
void shareWorkWithCups(QPrinter& printer) {
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    if (const qsizetype at = options.indexOf("page-ranges"); at >= 0)
        options.remove(at, 2);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        options << "outputorder"
                << "reverse";
    printer.printEngine()->setProperty(cupsOptions, options);
}

QRectF centredIn(const QRectF& room, const QSizeF& shape) {
    QRectF fitted({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

/// From a page's points to the printer's dots: over the whole paper, unless that would put ink in its margins.
QTransform placeOnPaper(const QSizeF& page, const QPageLayout& paper, int resolution) {
    constexpr qreal blankEdge = 24;
    const QRectF whole({}, page);
    const QRectF inked = whole.adjusted(blankEdge, blankEdge, -blankEdge, -blankEdge);
    const auto onto = [](const QRectF& from, const QRectF& room) {
        const QRectF to = centredIn(room, from.size());
        const qreal scale = to.width() / from.width();
        return QTransform().translate(to.left(), to.top()).scale(scale, scale).translate(-from.left(), -from.top());
    };
    const QRect sheet = paper.fullRectPixels(resolution);
    const QRect room = sheet.marginsRemoved(paper.marginsPixels(resolution));
    const QTransform overAll = onto(whole, sheet);
    return QRectF(room).contains(overAll.mapRect(inked)) ? overAll : onto(inked, room);
}

} // namespace

QList<PagePlace> pagesToSend(const PrintJob& job, const QPrinter& printer, const ReportProgress& report) {
    // So the dialog leaves the printer when it cannot read a typed list of pages.
    if (!printer.pageRanges().isEmpty() && printer.printRange() != QPrinter::PageRange)
        refuse(Words::tr("Nothing was printed: the list of pages could not be read. Write it like 1,3-5."));
    const QPageRanges ranges = printer.pageRanges().isEmpty() ? rangesAskedOfCups(printer) : printer.pageRanges();
    Booklet booklet(job);
    QList<PagePlace> pages;
    int count = 0;
    for (int part = 0; part < booklet.partCount(); ++part) {
        if (report && !report(part, booklet.partCount()))
            return {};
        // They are laid out again for sending, since thousands of pages would not fit in memory.
        const int inPart = int(booklet.pagesOf(part).size());
        for (int page = 0; page < inPart; ++page)
            if (++count; ranges.isEmpty() || ranges.contains(count))
                pages.append({part, page});
    }
    if (pages.isEmpty())
        refuse(
            fill(Words::tr("Nothing was printed: the range is %1, but there (is|are) only %n page(s).", nullptr, count),
                 ranges.toString()));

    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    QList<PagePlace> copied;
    for (qsizetype index = 0; index < pages.size() * copies; ++index)
        copied.append(pages[printer.collateCopies() ? index % pages.size() : index / copies]);
    return copied;
}

Printed sendToPrinter(const PrintJob& job, const QList<PagePlace>& pages, QPrinter& printer,
                      const ReportProgress& report) {
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            refuse(fill(Words::tr("The printer %1 did not take the pages. Check that it is ready, or export a PDF."),
                        printer.printerName()));
    };
    const QTransform place =
        placeOnPaper(pageSizeOf(job.options.paper).sizePoints(), printer.pageLayout(), printer.resolution());
    printer.setFullPage(true);
    shareWorkWithCups(printer);
    QPainter painter;
    check(painter.begin(&printer));
    painter.setTransform(place);

    Booklet booklet(job);
    Pages part;
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (report)
            report(index, pages.size());
        if (index == 0 || pages[index].part != pages[index - 1].part)
            part = booklet.pagesOf(pages[index].part);
        check(index == 0 || printer.newPage());
        part[pages[index].page].paint(painter);
    }
    check(painter.end() && printer.printerState() != QPrinter::Error);
    if (const QString refusal = queueRefusal(printer); !refusal.isEmpty())
        refuse(fill(Words::tr("The printer %1 did not take the pages: %2. Check that it is ready, or export a PDF."),
                    printer.printerName(), refusal));
    return {.pages = int(pages.size()), .warning = booklet.warning()};
}

} // namespace scarbook
