#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/widgets/print/printing.h"
#include "widgets/theme/theme.h"

#include <future>

namespace scarbook {

using namespace testing;

class PrintOutputTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { applyTheme(Theme::Dark); }

    void pagesAreTheSameInEveryThemeAndZoom() {
        Table table(Contents::Sample);
        for (const PrintLayout layout : allOf<PrintLayout>()) {
            applyTheme(Theme::Dark);
            const QImage inTheDark = printToPdf(table, {layout}).picture(0);
            QCOMPARE(inTheDark.pixelColor(2, 2), QColor(Qt::white));
            const int grey = qGray(inTheDark.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
            QVERIFY2(grey > 225 && grey < 254, "a page has some ink, and little of it");
            for (const auto& [theme, zoom] : {std::pair(Theme::Light, 150), {Theme::HighContrast, 200}}) {
                applyTheme(theme, zoom);
                QCOMPARE(printToPdf(table, {layout}).picture(0), inTheDark);
            }
        }
    }

    void aJobNeedsNeitherItsChronicleNorItsThread() {
        Table table(Contents::Sample);
        const QImage expected = printToPdf(table).picture(4);
        const PrintJob job = jobFor(table);
        table.close();
        const QString path = table.file("elsewhere.pdf");
        QVERIFY(std::async(std::launch::async, [&] { return writePdf(job, path); }).get());
        QCOMPARE(Pdf(path).picture(4), expected);
    }

    void cancellingLeavesTheFolderAsItWas() {
        Table table(Contents::Sample);
        const PrintJob job = jobFor(table);
        writeFile(table.file("old.pdf"), "last week's");
        const QDir folder(table.file({}), {}, QDir::Name, QDir::Files | QDir::Hidden);
        const QStringList before = folder.entryList();
        for (const qint64 stop : {qint64(0), qint64(3), qint64(job.characters.size())})
            for (const char* name : {"old.pdf", "new.pdf"})
                QVERIFY(writePdf(job, table.file(name), [&](qint64 done, qint64) { return done < stop; })->cancelled);
        folder.refresh();
        QCOMPARE(folder.entryList(), before);
        QCOMPARE(readFile(table.file("old.pdf")), "last week's");
    }

    void unfitDestinationsAreRefusedByName() {
        Table table(Contents::Sample);
        const PrintJob job = jobFor(table);
        const QString link = otherNameFor(table.path(), "link.pdf");
        QVERIFY(createChronicle(table.file("other.scarbook")));
        const QByteArray chronicle = readFile(table.path());
        for (const QString& path :
             {table.file("missing/out.pdf"), table.file({}), table.path(), link, table.file("other.scarbook")})
            QVERIFY2(writePdf(job, path).reason().contains(QDir::toNativeSeparators(path)), qPrintable(path));
        QCOMPARE(readFile(table.path()), chronicle);
    }

    void aHundredSheetsAreSmall() {
        Table table(Contents::Sample);
        QVERIFY(table.document().perform(AddCopies{table["Marit Holloway"], 100}));
        QVERIFY(printToPdf(table).pageCount() > 100);
        QVERIFY(QFileInfo(table.file("out.pdf")).size() < 3'000'000);
    }
};

SCARBOOK_TEST(PrintOutputTest)

} // namespace scarbook

#include "print_output_test.moc"
