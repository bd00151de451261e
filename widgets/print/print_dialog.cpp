#include "widgets/print/print_dialog.h"

#include "widgets/controls/dialog.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/saved_files.h"
#include "widgets/print/print_choices.h"
#include "widgets/print/print_preview.h"
#include "widgets/print/printer_output.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>
#include <QSettings>

namespace scarbook {
namespace {

constexpr auto pdfFolderSetting = "print/folder";

class PrintDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)
public:
    PrintDialog(Document& document, const Selection& selection, PrintSubject subject, QWidget* parent);

    void accept() override { choosePrinter(); }
    QSize sizeHint() const override;

private:
    void refresh();
    void choosePrinter();
    void chooseFile();
    void print(QPrinter& printer);
    void produce(const PrintOptions& options, const std::function<Printed(const PrintJob&)>& output);

    Document& m_document;
    PrintChoices* m_choices;
    PrintPreview* m_preview;
    QPushButton* m_export;
};

PrintDialog::PrintDialog(Document& document, const Selection& selection, PrintSubject subject, QWidget* parent)
    : Dialog(tr("Print"), tr("Print…"), parent), m_document(document), m_choices(new PrintChoices(document, selection)),
      m_preview(new PrintPreview([&document](const QString& hash) { return document.portrait(hash); })),
      m_export(addButton(tr("Export PDF…"), "exportPdf")) {
    setObjectName("printDialog");
    setPreferredWidth(960);
    if (subject == PrintSubject::Coterie)
        m_choices->setPrintLayout(PrintLayout::Coterie);
    followTheme(m_choices, [this] { m_choices->setFixedWidth(scaled(386)); });
    auto* warning = new Label({}, Label::Role::Warning, Label::Fit::Wrap);
    warning->setObjectName("printWarning");

    auto* left = new QVBoxLayout;
    left->addWidget(m_choices);
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->addWidget(warning);
    right->addWidget(m_preview, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(scaled(14));
    columns->addLayout(left);
    columns->addLayout(right, 1);
    body()->addLayout(columns, 1);

    connect(m_preview, &PrintPreview::warningChanged, warning, &Label::setTextOrHide);
    connect(m_choices, &PrintChoices::changed, this, &PrintDialog::refresh);
    connect(&document, &Document::changed, this, &PrintDialog::refresh);
    connect(&document, &QObject::destroyed, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &PrintDialog::chooseFile);
    refresh();
}

/// As tall as the screen comfortably allows, for the page's sake.
QSize PrintDialog::sizeHint() const {
    constexpr int tallest = 900;
    const QSize needed = Dialog::sizeHint();
    return isVisible() ? needed
                       : needed.expandedTo({0, std::min(scaled(tallest), screen()->availableSize().height() * 9 / 10)});
}

void PrintDialog::refresh() {
    auto job = makePrintJob(m_document, m_choices->who(), m_choices->options(), PortraitImages::Skip);
    setRefusal(primaryButton(), job.reason());
    setRefusal(m_export, job.reason());
    m_preview->showJob(std::move(job));
}

void PrintDialog::choosePrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (printer->outputFormat() != QPrinter::NativeFormat)
        return showMessage(this, tr("Print"),
                           tr("No printer is set up on this computer. Add one in the system’s settings, or choose "
                              "Export PDF to put these pages in a file."));
    printer->setDocName(m_choices->suggestedName());
    printer->setPageSize(pageSizeOf(m_choices->options().paper));
    // Unless the printer has a range already, Qt 6.4's dialog calls every list of pages invalid.
    printer->setFromTo(1, 1);

    auto* chooser = new QPrintDialog(printer.get(), this);
    chooser->setObjectName("printerChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // Qt would offer a file a printer's options, and write it with no check. Files come from Export PDF.
    chooser->setOption(QAbstractPrintDialog::PrintToFile, false);
    // Queued, so that the chooser has closed before any progress is shown.
    connect(
        chooser, &QDialog::accepted, this, [this, printer] { print(*printer); }, Qt::QueuedConnection);
    chooser->open();
}

void PrintDialog::print(QPrinter& printer) {
    PrintOptions options = m_choices->options();
    for (const Paper paper : allOf<Paper>())
        if (printer.pageLayout().pageSize().isEquivalentTo(pageSizeOf(paper)))
            options.paper = paper;
    produce(options, [&](const PrintJob& job) {
        QList<PagePlace> pages;
        Printed printed{.cancelled = true};
        const auto layOut = [&](const ReportProgress& report) { pages = pagesToSend(job, printer, report); };
        const auto send = [&](const ReportProgress& report) { printed = sendToPrinter(job, pages, printer, report); };
        if (runWithProgress(this, tr("Laying out the pages"), layOut))
            runWithProgress(this, tr("Sending the pages to the printer"), send, Cancellable::No);
        return printed;
    });
}

void PrintDialog::chooseFile() {
    const auto write = [this](const QString& path) {
        QSettings().setValue(pdfFolderSetting, QFileInfo(path).absolutePath());
        produce(m_choices->options(), [&](const PrintJob& job) {
            Printed printed;
            runWithProgress(this, tr("Writing the PDF"),
                            [&](const ReportProgress& report) { printed = writePdf(job, path, report).orRefuse(); });
            if (!printed.cancelled)
                SavedFiles::report(this, path);
            return printed;
        });
    };
    chooseFileToSave(this, tr("Export PDF"), tr("PDF files (*.pdf)"),
                     suggestPath(QSettings().value(pdfFolderSetting).toString(), m_choices->suggestedName(), "pdf"),
                     write);
}

/// The dialog stays open after a failure or a cancellation, so that the choices are not lost.
void PrintDialog::produce(const PrintOptions& options, const std::function<Printed(const PrintJob&)>& output) {
    const Result<Printed> printed =
        attempt([&] { return output(makePrintJob(m_document, m_choices->who(), options).orRefuse()); });
    const bool finished = printed && !printed->cancelled;
    if (finished) {
        m_choices->remember();
        Dialog::accept();
    }
    if (const QString message = printed ? printed->warning : printed.reason(); !message.isEmpty())
        showMessage(finished ? parentWidget() : this, tr("Print"), message);
}

} // namespace

void openPrint(Document& document, const Selection& selection, QWidget* parent, PrintSubject subject) {
    document.endTyping();
    (new PrintDialog(document, selection, subject, parent))->openAndForget();
}

} // namespace scarbook
