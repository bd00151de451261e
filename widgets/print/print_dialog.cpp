#include "widgets/print/print_dialog.h"

#include "widgets/controls/dialog.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/print/print_choices.h"
#include "widgets/print/print_output.h"
#include "widgets/print/print_preview.h"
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
    PrintDialog(Document& document, const Selection& selection, QWidget* parent);

    void accept() override { choosePrinter(); }
    QSize sizeHint() const override;

private:
    using Output = std::function<Result<Printed>(const PrintJob&, const ReportProgress&)>;

    void refresh();
    QString suggestedPath() const;
    void choosePrinter();
    void chooseFile();
    void produce(const QString& label, const PrintOptions& options, const Output& output);

    Document& m_document;
    PrintChoices* m_choices;
    PrintPreview* m_preview;
    QPushButton* m_export;
};

PrintDialog::PrintDialog(Document& document, const Selection& selection, QWidget* parent)
    : Dialog(tr("Print"), tr("Print…"), parent), m_document(document), m_choices(new PrintChoices(document, selection)),
      m_preview(new PrintPreview([&document](const QString& hash) { return document.portrait(hash); })),
      m_export(addButton(tr("Export PDF…"), "exportPdf")) {
    setObjectName("printDialog");
    setPreferredWidth(900);
    followTheme(m_choices, [this] { m_choices->setFixedWidth(scaled(310)); });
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

QString PrintDialog::suggestedPath() const {
    return suggestPath(QSettings().value(pdfFolderSetting).toString(), m_choices->suggestedName(), "pdf");
}

void PrintDialog::choosePrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_choices->suggestedName());
    printer->setPageSize(pageSizeOf(m_choices->options().paper));
    if (printer->outputFormat() == QPrinter::PdfFormat)
        printer->setOutputFileName(suggestedPath());

    auto* chooser = new QPrintDialog(printer.get(), this);
    chooser->setObjectName("printerChooser");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setOption(QAbstractPrintDialog::PrintPageRange, false);
    const auto print = [this, printer] {
        PrintOptions options = m_choices->options();
        for (const Paper paper : allOf<Paper>())
            if (printer->pageLayout().pageSize().isEquivalentTo(pageSizeOf(paper)))
                options.paper = paper;
        produce(tr("Printing"), options, [&](const PrintJob& job, const ReportProgress& report) {
            // Printing to a file must be as safe as exporting one.
            return printer->outputFormat() == QPrinter::PdfFormat ? writePdf(job, printer->outputFileName(), report)
                                                                  : sendToPrinter(job, *printer, report);
        });
    };
    // Queued, so that the chooser has closed before any progress is shown.
    connect(chooser, &QDialog::accepted, this, print, Qt::QueuedConnection);
    chooser->open();
}

void PrintDialog::chooseFile() {
    const auto write = [this](const QString& path) {
        QSettings().setValue(pdfFolderSetting, QFileInfo(path).absolutePath());
        produce(tr("Writing the PDF"), m_choices->options(),
                [&](const PrintJob& job, const ReportProgress& report) { return writePdf(job, path, report); });
    };
    chooseFileToSave(this, tr("Export PDF"), tr("PDF files (*.pdf)"), suggestedPath(), write);
}

/// The dialog stays open after a failure or a cancellation, so that the choices are not lost.
void PrintDialog::produce(const QString& label, const PrintOptions& options, const Output& output) {
    const Result<Printed> printed = attempt([&] {
        const PrintJob job = makePrintJob(m_document, m_choices->who(), options).orRefuse();
        Printed result;
        runWithProgress(this, label, [&](const ReportProgress& report) { result = output(job, report).orRefuse(); });
        return result;
    });
    const bool finished = printed && !printed->cancelled;
    if (finished) {
        m_choices->remember();
        Dialog::accept();
    }
    if (const QString message = printed ? printed->warning : printed.reason(); !message.isEmpty())
        showMessage(finished ? parentWidget() : this, tr("Print"), message);
}

} // namespace

void openPrint(Document& document, const Selection& selection, QWidget* parent) {
    document.endTyping();
    (new PrintDialog(document, selection, parent))->openAndForget();
}

} // namespace scarbook
