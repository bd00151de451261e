#include "model/core/words.h"
#include "tests/bench/bench.h"

#include <iostream>

namespace scarbook {
namespace {

QString withUnit(double value, const QString& unit) {
    return QString::number(value, 'f', value < 1 ? 3 : value < 100 ? 1 : 0) + u' ' + unit;
}

void printRow(const QStringList& cells, std::optional<bool> holds) {
    const char* verdict = !holds ? "" : *holds ? "yes" : "**no**";
    std::cout << "| " << cells.join(" | ").toStdString() << " | " << verdict << " |" << std::endl;
}

} // namespace

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double medianMs(int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    return median(times);
}

void reportRatio(const QString& work, double figure, const QString& baselineName, double baseline,
                 std::optional<double> factor, const QString& unit) {
    const QString ratio = fill("%1×", QString::number(figure / baseline, 'f', 1));
    printRow({work, withUnit(figure, unit), fill("%1: %2", baselineName, withUnit(baseline, unit)),
              factor ? fill("%1, at most %2×", ratio, QString::number(*factor)) : ratio},
             factor ? std::optional(figure <= baseline * *factor) : std::nullopt);
}

void reportLimit(const QString& work, double figure, double limit, const QString& unit) {
    printRow({work, withUnit(figure, unit), {}, fill("at most %1 %2", QString::number(limit), unit)}, figure <= limit);
}

} // namespace scarbook
