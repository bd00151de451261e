#include "widgets/actions/tier_bar.h"

#include "widgets/attack/odds_chart.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/spoken_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace scarbook {
namespace {

/// The ground and the text on it.
std::pair<QColor, QColor> colorsOfTier(Tier tier) {
    const Colors& c = colors();
    switch (tier) {
    case Tier::Miss: return {c.checked, c.text};
    case Tier::Partial: return {blend(c.panel, c.heading, 0.38), c.text};
    case Tier::Full: return {c.heading, c.panel};
    case Tier::Peak: break;
    }
    return {blend(c.heading, c.text, 0.6), c.panel};
}

} // namespace

TierBar::TierBar(QWidget* parent) : QWidget(parent) {
    SpokenPicture<TierBar, QAccessible::Chart>::install();
    setAccessibleName(tr("Odds"));
    followTheme(this, [this] { setFixedHeight(scaled(26)); });
}

void TierBar::setChances(const RollOffer& roll) {
    m_shares.clear();
    for (const Tier tier : allOf<Tier>())
        if (const double chance = roll.chances[std::size_t(tier)]; chance > 0)
            m_shares.append({tier, chance});
    setToolTip(plainToolTip(text()));
    update();
}

QString TierBar::text() const {
    QStringList lines;
    for (const auto& [tier, chance] : m_shares)
        lines.append(fill(tr("%1: %2"), labelOf(tier), percentText(chance)));
    return lines.join(u'\n');
}

void TierBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(TextStyle::Small));
    QPainterPath outline;
    outline.addRoundedRect(rect(), 5, 5);
    qreal left = 0;
    for (const auto& [tier, chance] : std::as_const(m_shares)) {
        const QRectF whole(left, 0, chance * width(), height());
        const QRectF share = whole.adjusted(left > 0 ? 2 : 0, 0, 0, 0);
        left = whole.right();
        const auto [ground, ink] = colorsOfTier(tier);
        QPainterPath part;
        part.addRect(share);
        painter.fillPath(outline.intersected(part), ground);
        painter.setPen(ink);
        for (const QString& label : {fill(tr("%1 · %2"), labelOf(tier), percentText(chance)), percentText(chance)}) {
            if (painter.fontMetrics().horizontalAdvance(label) + 4 <= share.width()) {
                painter.drawText(share, Qt::AlignCenter, label);
                break;
            }
        }
    }
}

} // namespace scarbook
