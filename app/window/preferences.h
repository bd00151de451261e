#pragma once

#include "widgets/theme/colors.h"

#include <QStringList>

// What is remembered between launches, outside any chronicle.
namespace scarbook::preferences {

inline constexpr int zoomStep = 10;
inline constexpr int leastZoom = 80;
inline constexpr int mostZoom = 200;

void applySavedTheme();
/// Applies and remembers.
void chooseTheme(Theme theme, int zoom);

/// The last opened first.
QStringList recentChronicles();
void rememberChronicle(const QString& path);

/// Where the user's own copy of the sample is kept.
QString samplePath();
/// Whether the user has chosen to keep characters of their own in it.
bool addsToSample();
void rememberAddingToSample();

} // namespace scarbook::preferences
