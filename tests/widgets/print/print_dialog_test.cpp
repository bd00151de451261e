#include "model/document/selection.h"
#include "tests/support/registry.h"
#include "tests/widgets/print/printing.h"
#include "widgets/print/print_dialog.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>

namespace scarbook {

using namespace testing;

class PrintDialogTest : public QObject {
    Q_OBJECT

    std::optional<Table> m_table;
    std::optional<Selection> m_selection;
    std::optional<QWidget> m_window;
    QPointer<QDialog> m_dialog;

    void open(const QStringList& selected = {}) {
        Ids ids;
        for (const QString& name : selected)
            ids.append((*m_table)[name].id);
        m_selection.emplace(m_table->document());
        if (!ids.isEmpty())
            m_selection->select(ids.first(), ids);
        openPrint(m_table->document(), *m_selection, &*m_window);
        m_dialog = m_window->findChildren<QDialog*>("printDialog").last();
        QVERIFY(QTest::qWaitForWindowActive(m_dialog));
    }

    template <typename Widget = QWidget>
    Widget* find(const QString& name) {
        return m_window->findChild<Widget*>(name);
    }
    void click(const QString& name) {
        QWidget* widget = find(name);
        QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    }
    QString place() { return find<QLabel>("printPlace")->text(); }
    QImage preview() { return find("printPage")->grab().toImage(); }
    bool isOpen() const { return m_dialog && m_dialog->isVisible(); }

    void enterFileName(QLineEdit* field, const QString& path) {
        QVERIFY(QTest::qWaitForWindowActive(field->window()));
        field->setFocus();
        field->selectAll();
        // Pasted, since the list of completions would take the focus at the first key.
        QGuiApplication::clipboard()->setText(path);
        QTest::keyClick(field, Qt::Key_V, Qt::ControlModifier);
        if (QWidget* completions = QApplication::activePopupWidget())
            completions->hide();
        auto* buttons = field->window()->findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : buttons->buttons())
            if (buttons->buttonRole(button) == QDialogButtonBox::AcceptRole)
                QTest::mouseClick(button, Qt::LeftButton);
    }
    void exportTo(const QString& path) {
        click("exportPdf");
        enterFileName(find("QFileDialog")->findChild<QLineEdit*>("fileNameEdit"), path);
    }

private slots:
    void init() {
        QSettings().clear();
        m_table.emplace(Contents::Sample);
        m_window.emplace().show();
    }
    void cleanup() {
        m_window.reset();
        m_selection.reset();
        applyTheme(Theme::Dark);
    }

    void exportsTheCurrentCharacter() {
        open({"Wick"});
        QCOMPARE(m_dialog->windowModality(), Qt::WindowModal);
        QCOMPARE(place(), "Page 1 of 1");
        QVERIFY(!find("printSelected")->isEnabled());
        exportTo(m_table->file("wick"));
        QTRY_VERIFY(!isOpen());
        const QStringList pages = Pdf(m_table->file("wick.pdf")).pages();
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages[0].startsWith("Wick"));
    }

    void theLayoutsStandInOneRow() {
        open();
        for (const PrintLayout layout : allOf<PrintLayout>())
            QCOMPARE(find(keyOf(layout))->y(), find("sheets")->y());
    }

    void whoIsPrinted() {
        open({"Wick", "Big Denny"});
        QCOMPARE(place(), "Sheet 1 of 2");
        click("printEveryone");
        QVERIFY(place().startsWith(fill("Sheet 1 of %1", m_table->chronicle().cast.size())));
        click("printCurrent");
        QCOMPARE(place(), "Page 1 of 1");
        click("printNpcs");
        QVERIFY(place().startsWith(fill("Sheet 1 of %1", m_table->chronicle().cast.size() - 5)));
        click("printPlayers");
        QVERIFY(place().startsWith("Sheet 1 of 5"));
        click("printGroup");
        QVERIFY(place().startsWith("Sheet 1 of 5"));
        click("printCurrent");
        QTest::keyClick(find("printGroupName"), Qt::Key_Down);
        QCOMPARE(place(), "Sheet 1 of 3");

        click("cards");
        click("letter");
        click("printStorytellerNotes");
        exportTo(m_table->file("cell.pdf"));
        QTRY_VERIFY(!isOpen());
        const Pdf pdf(m_table->file("cell.pdf"));
        QVERIFY(pdf.info("Page size").contains("letter"));
        QVERIFY(pdf.text().contains("Big Denny") && pdf.text().contains("Would trade") && !pdf.text().contains("Wick"));

        QTRY_VERIFY(!m_dialog);
        open();
        QVERIFY(find<QPushButton>("cards")->isChecked() && find<QPushButton>("letter")->isChecked());
        QVERIFY(!find<QAbstractButton>("printStorytellerNotes")->isChecked());
    }

    void thePreviewFollowsEveryChoice() {
        open({"Marit Holloway"});
        click("a4");
        QList<QImage> seen{preview()};
        for (const char* choice : {"printStorytellerNotes", "printNotes", "printDamage", "letter", "cards", "roster",
                                   "moves", "coterie", "blank"}) {
            click(choice);
            QVERIFY2(!seen.contains(preview()), choice);
            seen.append(preview());
        }
        QVERIFY(!find("printCurrent")->isEnabled());
    }

    void leafsThroughSheetsAndTheirPages() {
        m_table->play(fill("{'do':'edit','who':'Wick','set':{'notes':'%1'}}", numberedWords("w", 500).join(u' ')));
        open({"Wick", "Big Denny"});
        QVERIFY(!find("previousPage")->isEnabled());
        click("nextPage");
        QCOMPARE(place(), "Sheet 1 of 2, page 2 of 2");
        QTest::keyClick(m_dialog, Qt::Key_PageDown);
        QCOMPARE(place(), "Sheet 2 of 2");
        QVERIFY(!find("nextPage")->isEnabled());
        click("previousPage");
        QCOMPARE(place(), "Sheet 1 of 2, page 2 of 2");
        click("printNotes");
        QCOMPARE(place(), "Sheet 1 of 2");
    }

    void warnsOfAMissingFontOnlyOnceItsPageIsLaidOut() {
        const QString name = "Glyph " + QString::fromUcs4(U"\U00050000");
        m_table->add(fill("'name':'%1','rules':'harm'", name));
        open({"Wick", name});
        QVERIFY(!find("printWarning")->isVisible());
        click("nextPage");
        QVERIFY(find("printWarning")->isVisible());
        QVERIFY(find<QLabel>("printWarning")->text().contains("U+50000"));
        exportTo(m_table->file("out.pdf"));
        QTRY_VERIFY(find("message"));
        QVERIFY(find<QMessageBox>("message")->text().contains("U+50000"));
        QCOMPARE(Pdf(m_table->file("out.pdf")).pageCount(), 2);
    }

    void anEmptyChronicleOffersBlankSheets() {
        m_table.emplace();
        open();
        QCOMPARE(place(), "Page 1 of 2");
        QVERIFY(find("primary")->isEnabled());
        click("sheets");
        QVERIFY(!find("primary")->isEnabled() && !find("exportPdf")->isEnabled());
        QVERIFY(find<QLabel>("printWarning")->text().contains("nobody to print"));
    }

    void aFailureKeepsTheDialogOpen() {
        open();
        click("exportPdf");
        enterFileName(find("QFileDialog")->findChild<QLineEdit*>("fileNameEdit"), m_table->file("out.pdf"));
        QVERIFY(QDir(m_table->file({})).mkdir("out.pdf"));
        QTRY_VERIFY(find("message"));
        QVERIFY(find<QMessageBox>("message")->text().contains("out.pdf is a folder"));
        QVERIFY(isOpen());
    }

    void aLongJobCanBeCancelled() {
        for (int hundred = 0; hundred < 20; ++hundred)
            QVERIFY(m_table->document().perform(AddCopies{(*m_table)["Big Denny"], 100}));
        open();
        click("printEveryone");
        bool cancelled = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            if (QWidget* progress = find("progressDialog"); progress && !std::exchange(cancelled, true))
                QTest::mouseClick(progress->findChild<QPushButton*>("cancel"), Qt::LeftButton);
        });
        watch.start(10);
        exportTo(m_table->file("all.pdf"));
        QTRY_VERIFY(cancelled);
        QVERIFY(isOpen());
        QVERIFY(!QFile::exists(m_table->file("all.pdf")));
    }

    void fitsASmallScreenWithLargeTextAndNamesItsControls() {
        m_table->add("'name':'<b>Vlad</b> & Co','rules':'harm'");
        applyTheme(Theme::Light, 150);
        open({"<b>Vlad</b> & Co"});
        QCOMPARE(find<QAbstractButton>("printCurrent")->text(), "<b>Vlad</b> && Co");
        m_dialog->resize(1264, 672);
        QCOMPARE(m_dialog->size(), QSize(1264, 672));
        QTRY_COMPARE(m_dialog->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
        for (const char* name : {"primary", "exportPdf", "cancel"})
            QVERIFY(m_dialog->rect().contains(find(name)->geometry()));
        for (QWidget* control : m_dialog->findChildren<QWidget*>())
            if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus))
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                         qPrintable(control->objectName()));
    }
};

SCARBOOK_TEST(PrintDialogTest)

} // namespace scarbook

#include "print_dialog_test.moc"
