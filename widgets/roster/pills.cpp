#include "widgets/roster/pills.h"

#include "model/play/at_a_glance.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {
namespace {

constexpr int pillPadding = 6;
constexpr int pillGap = 3;

QFont pillFont() {
    QFont font = fontOf(TextStyle::Caption);
    font.setCapitalization(QFont::MixedCase);
    return font;
}

/// For those that are left out. Beside others it has a plus; alone, the plus would read as a bonus.
Pill countingPill(qsizetype count, bool alone) {
    return {alone ? fill(QStringLiteral("● %1"), count) : fill(QStringLiteral("+%1"), count)};
}

QList<Pill> pillsThatFit(const QList<Pill>& pills, int room) {
    if (widthOfPills(pills) <= room)
        return pills;
    QList<Pill> shown;
    const auto withCount = [&](const Pill& next) {
        const qsizetype more = pills.size() - shown.size() - 1;
        return shown + (more > 0 ? QList{next, countingPill(more, false)} : QList{next});
    };
    while (widthOfPills(withCount(pills[shown.size()])) <= room)
        shown.append(pills[shown.size()]);
    if (!shown.isEmpty())
        return shown + QList{countingPill(pills.size() - shown.size(), false)};
    const int forText = room - widthOfPills(withCount({}));
    if (forText < scaled(30))
        return {countingPill(pills.size(), true)};
    return withCount({QFontMetrics(pillFont()).elidedText(pills[0].text, Qt::ElideRight, forText), pills[0].gold});
}

} // namespace

QList<Pill> pillsOf(const Character& character) {
    QList<Pill> pills;
    for (const Chip& chip : chipsOf(character))
        pills.append({chip.name, chip.ownPower});
    return pills;
}

int widthOfPills(const QList<Pill>& pills) {
    if (pills.isEmpty())
        return 0;
    const QFontMetrics metrics(pillFont());
    int width = 0;
    for (const Pill& pill : pills)
        width += metrics.horizontalAdvance(pill.text) + 2 * scaled(pillPadding) + scaled(pillGap);
    return width;
}

int leastWidthOfPills(const QList<Pill>& pills) {
    return std::min(widthOfPills(pills), widthOfPills({countingPill(pills.size(), true)}));
}

void paintPills(QPainter& painter, const QRect& line, const QList<Pill>& pills) {
    if (pills.isEmpty())
        return;
    const QList<Pill> shown = pillsThatFit(pills, line.width());
    const int height = scaled(16);
    int left = line.right() + 1 - widthOfPills(shown);
    painter.setFont(pillFont());
    for (const Pill& pill : shown) {
        const int width = widthOfPills({pill});
        const QRect box(left + scaled(pillGap), line.top() + (line.height() - height) / 2, width - scaled(pillGap),
                        height);
        paintPanel(painter, box, Qt::transparent, pill.gold ? colors().heading : colors().outline, (height - 1) / 2.0);
        painter.setPen(colors().text);
        painter.drawText(box, Qt::AlignCenter | int(Qt::TextSingleLine), pill.text);
        left += width;
    }
}

} // namespace scarbook
