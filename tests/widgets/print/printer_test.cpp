#include "model/document/selection.h"
#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/print_server.h"
#include "tests/support/registry.h"
#include "tests/widgets/print/printing.h"
#include "widgets/print/print_dialog.h"
#include "widgets/print/printer_output.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPrinter>
#include <QPushButton>
#include <QTimer>

namespace scarbook {

using namespace testing;

/// From the Print button, through the system's dialog, to what a print server receives.
class PrinterTest : public QObject {
    Q_OBJECT

    PrintServer m_server;
    std::optional<Table> m_table;
    std::optional<Selection> m_selection;
    std::optional<QWidget> m_window;

    void pressPrint() {
        m_selection.emplace(m_table->document());
        openPrint(m_table->document(), *m_selection, &*m_window);
        const PlayDialog dialog(*m_window, "printDialog");
        dialog.click("printEveryone");
        dialog.click("primary");
    }
    PlayDialog chooser() { return {*m_window, "printerChooser"}; }
    void choosePages(const QString& list) {
        pressPrint();
        for (QAbstractButton* button : chooser().widget()->findChild<QDialogButtonBox*>()->buttons())
            if (button->text().contains("Options"))
                QTest::mouseClick(button, Qt::LeftButton);
        chooser().click("pagesRadioButton");
        chooser().type("pagesLineEdit", list);
    }
    void confirm() {
        QTest::mouseClick(chooser().widget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        QTest::qWait(0);
    }
    QString message() { return PlayDialog(*m_window, "message").widget()->property("text").toString(); }
    bool isOpen() const {
        const auto* dialog = m_window->findChild<QDialog*>("printDialog");
        return dialog && dialog->isVisible();
    }
    Pdf received() const {
        writeFile(m_table->file("received.pdf"), m_server.jobs().value(0).pdf);
        return Pdf(m_table->file("received.pdf"));
    }
    QStringList namesReceived() const {
        QStringList names;
        for (const QString& page : received().pages())
            names.append(page.section(u' ', 0, 0));
        return names;
    }
    void send(QPrinter& printer) {
        m_server.reset();
        const PrintJob job = jobFor(*m_table, {.paper = Paper::A4});
        sendToPrinter(job, pagesToSend(job, printer), printer);
    }

private slots:
    void init() {
        m_server.reset();
        m_table.emplace();
        for (const char* name : {"Ada", "Bram", "Cora", "Dov"})
            m_table->add(fill("'name':'%1','rules':'harm'", name));
        showActive(m_window.emplace());
    }
    void cleanup() {
        m_window.reset();
        m_selection.reset();
    }

    void thePagesReachTheQueue() {
        pressPrint();
        confirm();
        QTRY_VERIFY(!isOpen());
        QCOMPARE(namesReceived(), (QStringList{"Ada", "Bram", "Cora", "Dov"}));
    }

    void onlyPrintersAreOffered() {
        pressPrint();
        const auto& printers = chooser().get<QComboBox>("printers");
        QCOMPARE(rowsOf(*printers.model()), QStringList{"Attic"});
    }

    void withoutAPrinterTheWayOutIsNamed() {
        m_server.reset(PrintServer::State::NoPrinter);
        pressPrint();
        QVERIFY(message().contains("Export PDF"));
        QVERIFY(isOpen() && !m_window->findChild<QDialog*>("printerChooser"));
    }

    void aRejectedJobIsReportedInTheServersWords() {
        m_server.reset(PrintServer::State::Rejecting);
        pressPrint();
        confirm();
        QVERIFY(message().contains("not accepting jobs"));
        QVERIFY(isOpen());
    }

    void cancellingSendsNothing() {
        // Progress shows only for work that takes a while, and this would take many seconds.
        m_table->play(fill("{'do':'edit','who':'Dov','set':{'notes':'%1'}}", QString("On and on. ").repeated(2000)));
        for (int hundred = 0; hundred < 10; ++hundred)
            QVERIFY(m_table->document().perform(AddCopies{(*m_table)["Dov"], 100}));
        pressPrint();
        bool cancelled = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            if (auto* progress = m_window->findChild<QWidget*>("progressDialog");
                progress && !std::exchange(cancelled, true))
                QTest::mouseClick(progress->findChild<QPushButton*>("cancel"), Qt::LeftButton);
        });
        watch.start(10);
        confirm();
        QVERIFY(cancelled && isOpen());
        QVERIFY(m_server.jobs().isEmpty());
    }

    void aRangeAndAnOrderChosenInTheDialogAreObeyed() {
        choosePages("1,3-4");
        chooser().click("reverse");
        confirm();
        QTRY_VERIFY(!isOpen());
        QCOMPARE(namesReceived(), (QStringList{"Ada", "Cora", "Dov"}));
        const QByteArray options = m_server.jobs().first().options;
        QVERIFY2(!options.contains("page-ranges"), "the server must not choose among them again");
        QVERIFY(options.contains("outputorder") && options.contains("reverse"));
    }

    void aListOfPagesThatCannotBeReadPrintsNothing() {
        choosePages("last");
        // Newer Qt refuses it first, and the click does not return until its message is closed.
        QString told;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                told = box->text();
                QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
            }
        });
        watch.start(10);
        confirm();
        QTRY_VERIFY2(told.contains("1,3-5") || told.startsWith("last"), qPrintable(told));
        QVERIFY(m_server.jobs().isEmpty());
    }

    void aRangePastTheEndIsRefused() {
        QPrinter printer;
        printer.setPrintRange(QPrinter::PageRange);
        printer.setFromTo(7, 9);
        QVERIFY(attempt([&] { send(printer); }).reason().contains("only 4 pages"));
        QVERIFY(m_server.jobs().isEmpty());
    }

    void pagesFitThePaperItsDirectionAndItsMargins() {
        const QString text = printToPdf(*m_table, {.paper = Paper::A4}).text();
        const QRectF first = Pdf(m_table->file("out.pdf")).words().first().box;
        QPrinter printer(QPrinter::HighResolution);
        send(printer);
        QVERIFY((received().words().first().box.center() - first.center()).manhattanLength() < 2);

        for (const QPageLayout& layout :
             {QPageLayout(QPageSize(QPageSize::A5), QPageLayout::Portrait, {12, 12, 12, 12}),
              QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Landscape, {12, 12, 12, 12}),
              QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {150, 20, 20, 90})}) {
            QVERIFY(printer.setPageLayout(layout));
            send(printer);
            QCOMPARE(received().text(), text);
            QCOMPARE(received().picture(0, 72).size(), layout.fullRectPoints().size());
            QRectF inked;
            for (const PdfWord& word : received().words())
                inked |= word.box;
            const QRectF room = layout.paintRect();
            QVERIFY(room.contains(inked));
            QVERIFY(std::max(inked.width() / room.width(), inked.height() / room.height()) > 0.85);
        }
    }
};

SCARBOOK_TEST(PrinterTest)

} // namespace scarbook

#include "printer_test.moc"
