#include "widgets/attack/odds_chart.h"

#include "widgets/controls/plain_text.h"
#include "widgets/controls/spoken_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <numeric>

namespace scarbook {
namespace {

constexpr int mostBars = 9;
constexpr double smallestTail = 0.01; ///< amounts rarer than this, taken together, share the last bar

QList<OddsChart::Bar> barsOf(const Odds& odds) {
    const Chances& damage = odds.damage;
    const int count = int(damage.size());
    // Nothing puts down a target who is down already.
    const int downAt = odds.downAt.value_or(0) > 0 ? *odds.downAt : count;
    QList<OddsChart::Bar> bars;
    const auto addBar = [&](int from, int to, const QString& amount) {
        bars.append({amount, std::accumulate(damage.begin() + from, damage.begin() + to + 1, 0.0), from >= downAt});
    };
    if (std::ranges::count_if(damage, [](double chance) { return chance > 0; }) <= mostBars) {
        for (int amount = 0; amount < count; ++amount)
            if (damage[amount] > 0)
                addBar(amount, amount, numeral(amount));
        return bars;
    }

    int last = count - 1;
    for (double tail = damage[last]; last > 1 && tail < smallestTail;)
        tail += damage[--last];
    const int span = std::max(1, (last + 2) / (mostBars - 1));
    addBar(0, 0, numeral(0));
    for (int from = 1, to = 0; from < count; from = to + 1) {
        to = bars.size() == mostBars - 1 ? count - 1 : std::min(from + span, count) - 1;
        // No bar holds both amounts that put the target down and amounts that do not, unless it is the last.
        if (from < downAt && bars.size() < mostBars - 1)
            to = std::min(to, downAt - 1);
        addBar(from, to, from == to ? numeral(from) : to == count - 1 ? fill("%1+", from) : fill("%1–%2", from, to));
    }
    return bars;
}

} // namespace

QString percentText(double chance) {
    constexpr double roundingError = 1e-12;
    const int percent = qRound(chance * 100);
    if (percent == 0 && chance > 0)
        return OddsChart::tr("<1%");
    if (percent == 100 && chance < 1 - roundingError)
        return OddsChart::tr(">99%");
    return fill(OddsChart::tr("%1%"), percent);
}

OddsChart::OddsChart(QWidget* parent) : QWidget(parent) {
    SpokenPicture<OddsChart, QAccessible::Chart>::install();
    setObjectName("oddsChart");
    setAccessibleName(tr("Chance of each amount of damage"));
}

void OddsChart::setOdds(const Odds& odds) {
    m_bars = barsOf(odds);
    setToolTip(plainToolTip(text()));
    update();
}

QString OddsChart::text() const {
    QStringList lines;
    for (const Bar& bar : m_bars)
        lines.append(fill(bar.downs ? tr("%1 damage, which puts them down: %2") : tr("%1 damage: %2"), bar.amount,
                          percentText(bar.chance)));
    return lines.join(u'\n');
}

QSize OddsChart::sizeHint() const {
    return {scaled(370), scaled(92)};
}

QSize OddsChart::minimumSizeHint() const {
    return {scaled(290), scaled(92)};
}

void OddsChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_bars.isEmpty())
        return;
    QPainter painter(this);
    QFont font = fontOf(TextStyle::Small);
    font.setPointSizeF(font.pointSizeF() * 0.92);
    painter.setFont(font);
    const int line = painter.fontMetrics().height() + 2;
    const int pitch = std::min(width() / int(m_bars.size()), scaled(64));
    const int baseline = height() - line;
    const double highest = std::ranges::max(m_bars, {}, &Bar::chance).chance;

    QRect column(width() - pitch * int(m_bars.size()), baseline, pitch, line);
    for (const Bar& bar : std::as_const(m_bars)) {
        const int tall = std::max(2, qRound(bar.chance / highest * (baseline - line)));
        const QColor color = bar.downs ? colors().wound : colors().chart;
        paintPanel(painter, QRect(column.left() + pitch / 10, baseline - tall, pitch * 4 / 5, tall), color, color, 2);
        painter.setPen(colors().text);
        painter.drawText(column, int(Qt::AlignHCenter | Qt::AlignBottom) | Qt::TextDontClip, bar.amount);
        painter.setPen(colors().muted);
        painter.drawText(column.translated(0, -tall - line), Qt::AlignCenter, percentText(bar.chance));
        column.translate(pitch, 0);
    }
}

} // namespace scarbook
