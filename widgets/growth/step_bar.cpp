#include "widgets/growth/step_bar.h"

#include "widgets/controls/plain_text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPushButton>

namespace scarbook {
namespace {

/// A tick, or an empty ring. Every step has a sign, so that none moves as it is settled.
QIcon stepSign(bool done) {
    QPixmap sign(64, 64);
    sign.fill(Qt::transparent);
    QPainter painter(&sign);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(done ? colors().heading : colors().muted, done ? 8 : 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (done)
        painter.drawPolyline(QPolygon(QList<QPoint>{{12, 34}, {26, 48}, {52, 16}}));
    else
        painter.drawEllipse(QPoint(32, 32), 16, 16);
    painter.end();
    return sign;
}

} // namespace

StepBar::StepBar() {
    setAccessibleName(Words::tr("Steps"));
    for (const BuildStep step : allOf<BuildStep>())
        addSegment(int(step), labelOf(step), "step-" + keyOf(step));
}

void StepBar::display(const Builder& builder, BuildStep current) {
    m_seen.insert(current);
    setCurrent(int(current));
    for (const BuildStep step : allOf<BuildStep>()) {
        const std::optional<Gravity> worst = builder.worstAt(step);
        const bool passed = step != current && (m_seen.contains(step) || step < current);
        // What is merely not chosen yet is no fault until it has been passed by.
        const bool faulty = worst == Gravity::Broken || (passed && worst >= Gravity::Missing);
        const bool done = !worst && (passed || step == current);
        QPushButton* button = segment(int(step));
        button->setIcon(faulty ? iconOf(Icon::Warning, &Colors::warning) : stepSign(done));
        const QString problems = builder.problemsAt(step).join(u'\n');
        button->setToolTip(plainToolTip(problems));
        button->setAccessibleDescription(problems);
    }
}

} // namespace scarbook
