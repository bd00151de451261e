#include "model/play/resolve.h"
#include "model/store/backups.h"
#include "model/store/database.h"
#include "tests/bench/open_window.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>

namespace scarbook {
namespace {

/// The rows of a copy, each written again with one value changed, in one transaction.
double bareRewriteMs(const Chronicles& files) {
    const QString copy = files.folder.filePath("rewrite.scarbook");
    copyChronicle(files.large, copy).orRefuse();
    const Database database(copy);
    QList<std::pair<int, QString>> rows;
    for (Statement read = database.run("SELECT position, record FROM characters"); database.next(read);)
        rows.append({read.value(0).toInt(), read.value(1).toString()});
    std::vector<double> times(7);
    std::ranges::generate(times, [&, run = 0]() mutable {
        ++run;
        for (auto& [position, record] : rows)
            record.replace(fill("\"aggravated\":%1", run), fill("\"aggravated\":%1", run + 1));
        return millisecondsOf([&] {
            database.write([&] {
                Statement update = database.prepare("UPDATE characters SET record = ? WHERE position = ?");
                for (const auto& [position, record] : std::as_const(rows))
                    database.run(update, {record, position});
            });
        });
    });
    return median(times);
}

} // namespace

void benchWindow(const Chronicles& files) {
    const double amongTen = OpenWindow(files.small).clickMs();
    const double powerful = OpenWindow(files.powerful).switchMs();
    const OpenWindow large(files.large);
    const double click = large.clickMs();
    reportRatio("Click a box: committed and repainted", click, "ten characters", amongTen, 1.5);
    reportLimit("The same click", click, frameMs);

    reportLimit("Switch character", large.switchMs(), frameMs);
    reportLimit("Switch to a sheet with 40 Powers", powerful, frameMs);
    auto* list = large.find<QAbstractItemView>("rosterList");
    QScrollBar* bar = list->verticalScrollBar();
    reportLimit("A step of scrolling",
                OpenWindow::medianUntilPainted([&] { bar->triggerAction(QScrollBar::SliderPageStepAdd); }), frameMs);

    // The slowest of the keys that type a name and rub it out again.
    auto* search = large.find<QLineEdit>("rosterSearch");
    const QByteArray keys = "mar 7\b\b\b\b\b";
    std::vector<std::vector<double>> times(keys.size());
    for (int round = 0; round < 3; ++round)
        for (qsizetype index = 0; index < keys.size(); ++index)
            times[index].push_back(OpenWindow::untilPainted([&] { QTest::keyClick(search, keys[index]); }));
    reportLimit("A keystroke of search", median(std::ranges::max(times, {}, median)), frameMs);
}

void benchDowntime(const Chronicles& files) {
    const double baseline = bareRewriteMs(files);
    std::vector<double> withEffects(7);
    std::ranges::generate(
        withEffects, [affected = std::make_shared<OpenWindow>(files.affected)] { return affected->weekPreviewMs(); });
    const OpenWindow large(files.large);
    Document& document = large.window.workspace()->document;
    auto* apply = large.find<QWidget>("applyDowntime");
    std::vector<double> previews;
    std::vector<double> applies;
    std::vector<double> undos;
    for (int run = 0; run < 7; ++run) {
        previews.push_back(large.weekPreviewMs());
        applies.push_back(OpenWindow::untilPainted([&] { QTest::mouseClick(apply, Qt::LeftButton); }));
        undos.push_back(OpenWindow::untilPainted([&] {
            if (document.undo().orRefuse().characters.size() != largeCast)
                refuse("The week did not change everyone.");
        }));
    }
    reportLimit("Preview a week for 10,000 with three effects each", median(withEffects), 50);
    reportLimit("Preview a week for 10,000 wounded", median(previews), 50);
    reportRatio("Apply it", median(applies), "rewriting those rows in SQLite", baseline, 6);
    reportRatio("Undo it", median(undos), "the same", baseline, 6);

    const auto advanceMs = [&](int months) {
        std::vector<double> times(5);
        std::ranges::generate(times, [&] {
            const double time = millisecondsOf([&] {
                document.perform(Advance{TimeUnit::Months, months, {}, true, true}).orRefuse();
            });
            document.undo().orRefuse();
            return time;
        });
        return median(times);
    };
    reportRatio("Advance 100 years", advanceMs(mostAtOnce(TimeUnit::Months)), "one month", advanceMs(1), 2);
}

} // namespace scarbook
