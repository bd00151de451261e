#include "app/window/preferences.h"

#include "model/store/folders.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QSettings>

namespace scarbook::preferences {

void applySavedTheme() {
    const QSettings settings;
    applyTheme(fromKey<Theme>(settings.value("view/theme").toString()).value_or(Theme::Dark),
               std::clamp(settings.value("view/zoom", 100).toInt(), leastZoom, mostZoom));
}

void chooseTheme(Theme theme, int zoom) {
    QSettings settings;
    settings.setValue("view/theme", keyOf(theme));
    settings.setValue("view/zoom", std::clamp(zoom, leastZoom, mostZoom));
    applySavedTheme();
}

QStringList recentChronicles() {
    return QSettings().value("chronicles/recent").toStringList();
}

void rememberChronicle(const QString& path) {
    constexpr int kept = 10;
    QStringList recent = recentChronicles();
    if (recent.value(0) == path)
        return;
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("chronicles/recent", recent.mid(0, kept));
}

QString samplePath() {
    return userFolder().filePath("Saltmarsh Nights.scarbook");
}

bool addsToSample() {
    return QSettings().value("seen/addInSample").toBool();
}

void rememberAddingToSample() {
    QSettings().setValue("seen/addInSample", true);
}

} // namespace scarbook::preferences
