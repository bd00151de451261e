#include "tests/bench/print_bench.h"

#include "model/document/document.h"
#include "model/document/new_chronicle.h"
#include "widgets/print/print_output.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QPdfWriter>
#include <QTemporaryDir>

namespace scarbook {
namespace {

double quickestPrinting(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, double(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

void writeBarePages(const QString& path) {
    QPdfWriter writer(path);
    writer.setResolution(72);
    QPainter painter(&writer);
    for (int page = 0; page < 100; ++page) {
        if (page > 0)
            writer.newPage();
        for (int item = 0; item < 150; ++item) {
            const QPoint at(20 + item % 3 * 180, 20 + item / 3 * 15);
            painter.drawText(at, QStringLiteral("Trait %1").arg(item));
            const QRect shape(at + QPoint(100, -9), QSize(9, 9));
            if (item % 2 == 0)
                painter.drawRect(shape);
            else
                painter.drawEllipse(shape);
        }
    }
}

/// Every copy has its own name, concept and notes, as different people would, so their type is set afresh.
PrintJob sheetsOfSample(const Document& sample, int count) {
    Ids who;
    for (int index = 0; index < count; ++index)
        who.append(sample.cast()[index % sample.cast().size()].id);
    PrintJob job = makePrintJob(sample, who, {.paper = Paper::A4, .portraits = false}).orRefuse();
    int number = 0;
    for (Character& character : job.characters) {
        const QString ending = fill(" %1", ++number);
        character.name += ending;
        character.characterConcept += ending;
        character.notes += ending;
    }
    return job;
}

} // namespace

PrintFigures measurePrinting() {
    const QTemporaryDir folder;
    const QString chronicle = folder.filePath("sample.scarbook");
    const QString pdf = folder.filePath("out.pdf");
    createChronicle(chronicle, Contents::Sample).orRefuse();
    const auto sample = Document::open(chronicle, Access::Read).orRefuse();
    const auto timeSheets = [&](int count) {
        const PrintJob job = sheetsOfSample(*sample, count);
        return quickestPrinting([&] { writePdf(job, pdf).orRefuse(); });
    };

    PrintFigures figures;
    figures.baselineMs = quickestPrinting([&] { writeBarePages(pdf); });
    figures.hundredSheetsMs = timeSheets(100);
    figures.hundredSheetsBytes = QFileInfo(pdf).size();
    figures.thousandSheetsMs = timeSheets(1'000);
    return figures;
}

} // namespace scarbook
