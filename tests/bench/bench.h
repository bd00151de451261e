#pragma once

#include <QDir>
#include <QElapsedTimer>

#include <functional>
#include <optional>
#include <vector>

// The benchmark's parts. Each prints its own rows, and may throw a Refusal.
namespace scarbook {

constexpr int largeCast = 10'000;
constexpr double frameMs = 16;

struct Chronicles {
    QDir folder;
    QString sample;
    QString small; ///< the first ten of the large cast
    QString large;
    QString affected; ///< the large cast, with three effects each
    QString powerful; ///< ten characters with 40 Powers each
};
Chronicles makeChronicles(const QDir& folder);

void benchLaunch(const Chronicles& files);
void benchWindow(const Chronicles& files);
void benchDowntime(const Chronicles& files);
void benchOdds(const Chronicles& files);
void benchImport(const Chronicles& files);
void benchTable(const Chronicles& files);
void benchPrint(const Chronicles& files);

double millisecondsOf(const std::function<void()>& work);
double median(std::vector<double> values);
double medianMs(int runs, const std::function<void()>& work);

/// A row of the table, for a figure that may be `factor` times its baseline, or that has no target.
void reportRatio(const QString& work, double figure, const QString& baselineName, double baseline,
                 std::optional<double> factor = {}, const QString& unit = "ms");
void reportLimit(const QString& work, double figure, double limit, const QString& unit = "ms");

} // namespace scarbook
