#include "widgets/actions/dice_faces.h"

#include "widgets/controls/spoken_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {
namespace {

constexpr int dieSide = 34;
constexpr int smallDieSide = 25;
constexpr int mostLargeDice = 12;

void paintD10(QPainter& painter, const QRectF& rect, int face) {
    const Colors& c = colors();
    const QPointF center = rect.center() + QPointF(0, rect.height() * 0.045);
    QPolygonF pentagon;
    for (int corner = 0; corner < 5; ++corner)
        pentagon.append(center + QLineF::fromPolar(rect.width() * 0.5, 90 + 72 * corner).p2());
    const int successes = face <= sidesOf(RollKind::Attack) ? successesOf(face) : 0;
    const QColor color = successes > 1 ? c.heading : successes > 0 ? c.text : c.outline;
    painter.setPen(QPen(color, 1.2, face > 0 ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(successes > 0 ? QBrush(color) : QBrush());
    painter.drawPolygon(pentagon);
    if (face == 0)
        return;
    painter.setFont(fontOf(successes > 0 ? TextStyle::Strong : TextStyle::Body));
    painter.setPen(successes > 0 ? c.panel : c.muted);
    painter.drawText(rect.translated(center - rect.center()), Qt::AlignCenter, numeral(face));
}

void paintD6(QPainter& painter, const QRectF& rect, int face, bool dropped) {
    const Colors& c = colors();
    const bool counts = face > 0 && !dropped;
    const QRectF body = rect.adjusted(1, 1, -1, -1);
    painter.setPen(QPen(counts ? c.text : c.outline, 1.2, face > 0 ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(counts ? QBrush(c.text) : QBrush());
    painter.drawRoundedRect(body, body.width() / 5, body.width() / 5);
    if (dropped)
        painter.drawLine(body.bottomLeft(), body.topRight());

    // Past the middle one, pips come in opposite pairs.
    static constexpr QPointF pairs[] = {{1, 1}, {1, -1}, {1, 0}};
    QList<QPointF> pips(face % 2);
    for (int pair = 0; pair < std::min(face / 2, 3); ++pair)
        pips << pairs[pair] << -pairs[pair];
    painter.setPen(Qt::NoPen);
    painter.setBrush(counts ? c.panel : c.muted);
    for (const QPointF& pip : std::as_const(pips))
        painter.drawEllipse(body.center() + pip * body.width() * 0.25, body.width() * 0.09, body.width() * 0.09);
}

} // namespace

DiceFaces::DiceFaces(QWidget* parent) : QWidget(parent) {
    SpokenPicture<DiceFaces, QAccessible::Graphic>::install();
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void DiceFaces::setRolls(const QList<Roll>& rolls) {
    Roll roll{.kind = rolls.first().kind, .dropped = rolls.first().dropped};
    m_dropped.clear();
    for (const Roll& one : rolls) {
        if (one.dropped)
            m_dropped.append(roll.pool + *one.dropped);
        roll.faces += one.faces;
        roll.pool += one.pool;
        roll.value += one.value;
    }
    if (std::exchange(m_roll, roll).pool != roll.pool)
        updateGeometry();
    update();
}

QString DiceFaces::text() const {
    return m_roll.faces.isEmpty() ? tr("%n (die|dice)", nullptr, m_roll.pool)
                                  : fill(tr("%n (die|dice): %1", nullptr, m_roll.pool), facesText(m_roll));
}

TrackLayout DiceFaces::layoutFor(int width) const {
    const int side = scaled(m_roll.pool > mostLargeDice ? smallDieSide : dieSide);
    const int gap = scaled(sidesOf(m_roll.kind) == 10 ? 3 : 6);
    const int columns = std::max(1, (width + gap) / (side + gap));
    TrackLayout layout{.size = QSizeF(side, side)};
    for (int die = 0; die < m_roll.pool; ++die) {
        const QRectF rect(QPoint(die % columns, die / columns) * (side + gap), QSize(side, side));
        layout.boxes.append(rect);
        layout.size = layout.size.expandedTo({rect.right(), rect.bottom()});
    }
    return layout;
}

QSize DiceFaces::sizeHint() const {
    return layoutFor(scaled(380)).size.toSize();
}

QSize DiceFaces::minimumSizeHint() const {
    return {scaled(dieSide), scaled(dieSide)};
}

int DiceFaces::heightForWidth(int width) const {
    return qRound(layoutFor(width).size.height());
}

void DiceFaces::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const TrackLayout layout = layoutFor(width());
    painter.translate(0, (height() - layout.size.height()) / 2);
    for (int die = 0; die < m_roll.pool; ++die)
        paintDie(painter, layout.boxes[die], m_roll.kind, m_roll.faces.value(die), m_dropped.contains(die));
}

void DiceFaces::paintDie(QPainter& painter, const QRectF& square, RollKind kind, int face, bool dropped) {
    // The theme's type fits a die up to the usual size, so a larger one is that die magnified.
    const qreal zoom = std::max<qreal>(1, square.width() / scaled(dieSide));
    const QRectF usual(QPointF(), square.size() / zoom);
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(zoom, zoom);
    if (sidesOf(kind) == 10)
        paintD10(painter, usual, face);
    else
        paintD6(painter, usual, face, dropped);
    painter.restore();
}

} // namespace scarbook
