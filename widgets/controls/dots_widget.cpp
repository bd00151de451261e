#include "widgets/controls/dots_widget.h"

#include "widgets/theme/theme.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>

namespace scarbook {
namespace {

constexpr int dotsMargin = 4; // room for the focus ring
constexpr int twoDigitMilliseconds = 800;

class AccessibleDots : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleDots(DotsWidget* dots) : QAccessibleWidget(dots, QAccessible::Slider) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? fill(DotsWidget::tr("%1 of %2"), dots()->value(), dots()->range().max)
                                          : QAccessibleWidget::text(kind);
    }
    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.readOnly = dots()->isReadOnly();
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QVariant currentValue() const override { return dots()->value(); }
    void setCurrentValue(const QVariant& value) override { dots()->edit(value.toInt()); }
    QVariant minimumValue() const override { return dots()->range().min; }
    QVariant maximumValue() const override { return dots()->range().max; }
    QVariant minimumStepSize() const override { return 1; }

    QStringList actionNames() const override {
        return dots()->isReadOnly() ? QStringList() : QStringList{increaseAction(), decreaseAction(), setFocusAction()};
    }
    void doAction(const QString& name) override {
        if (name == increaseAction() || name == decreaseAction())
            dots()->edit(dots()->value() + (name == increaseAction() ? 1 : -1));
        else
            QAccessibleWidget::doAction(name);
    }

private:
    DotsWidget* dots() const { return static_cast<DotsWidget*>(widget()); }
};

QAccessibleInterface* accessibleDotsOf(const QString& /*className*/, QObject* object) {
    auto* dots = qobject_cast<DotsWidget*>(object);
    return dots ? new AccessibleDots(dots) : nullptr;
}

} // namespace

DotsWidget::DotsWidget(Range range, QWidget* parent) : QWidget(parent), m_range(range), m_value(range.min) {
    QAccessible::installFactory(accessibleDotsOf);
    QSizePolicy policy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setReadOnly(false);
}

void DotsWidget::setRange(Range range) {
    if (std::exchange(m_range, range).max != range.max) {
        updateGeometry();
        update();
    }
    setValue(m_value);
}

void DotsWidget::setUsualCount(int count) {
    if (std::exchange(m_usualCount, count) != count)
        updateGeometry();
}

void DotsWidget::setValue(int value) {
    const int drawn = dotCount();
    if (std::exchange(m_value, m_range.clamp(value)) == m_range.clamp(value))
        return;
    if (dotCount() != drawn)
        updateGeometry();
    update();
    if (QAccessible::isActive()) {
        QAccessibleValueChangeEvent event(this, m_value);
        QAccessible::updateAccessibility(&event);
    }
}

void DotsWidget::edit(int value) {
    if (m_readOnly || !isEnabled() || m_range.clamp(value) == m_value)
        return;
    setValue(value);
    emit valueEdited(m_range.clamp(value));
}

void DotsWidget::setDanger(bool danger) {
    m_danger = danger;
    update();
}

void DotsWidget::setReadOnly(bool readOnly) {
    m_readOnly = readOnly;
    m_hovered = 0;
    setFocusPolicy(readOnly ? Qt::NoFocus : Qt::StrongFocus);
    setCursor(readOnly ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

TrackLayout DotsWidget::layoutFor(int width) const {
    return layoutDots(dotCount(), scaled(14), width - 2 * dotsMargin);
}

QPoint DotsWidget::origin() const {
    return {dotsMargin, dotsMargin + std::max(0, height() - heightForWidth(width())) / 2};
}

QRect DotsWidget::dotRect(int value) const {
    return layoutFor(width()).boxes.value(value - 1).toRect().translated(origin());
}

int DotsWidget::dotAt(const QPoint& point) const {
    for (int value = 1; value <= dotCount(); ++value)
        if (dotRect(value).adjusted(-3, -3, 3, 3).contains(point))
            return value;
    return 0;
}

QSize DotsWidget::sizeHint() const {
    // Dots past the usual ones go into a second row, which leaves the name its room.
    const qreal row = layoutDots(std::min(dotCount(), m_usualCount), scaled(14), QWIDGETSIZE_MAX).size.width();
    const int width = qRound(row) + 2 * dotsMargin;
    return {width, heightForWidth(width)};
}

QSize DotsWidget::minimumSizeHint() const {
    return layoutDots(std::min(5, m_range.max), scaled(14), QWIDGETSIZE_MAX).size.toSize() + QSize(2, 2) * dotsMargin;
}

int DotsWidget::heightForWidth(int width) const {
    return qRound(layoutFor(width).size.height()) + 2 * dotsMargin;
}

void DotsWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.translate(origin());
    const TrackLayout layout = layoutFor(width());
    for (int value = 1; value <= dotCount(); ++value) {
        Ink ink = screenInk();
        ink.mark = !isEnabled() ? colors().disabled : m_danger ? colors().wound : ink.mark;
        if (value > m_value && value <= m_hovered) {
            Ink preview = ink;
            preview.mark.setAlphaF(0.3F);
            paintDot(painter, layout.boxes[value - 1], true, preview);
        }
        paintDot(painter, layout.boxes[value - 1], value <= m_value, ink);
    }
    if (showsFocus(this))
        paintFocusRing(painter, QRectF({}, layout.size) + QMarginsF(1, 1, 1, 1) * dotsMargin, scaled(9));
}

void DotsWidget::mousePressEvent(QMouseEvent* event) {
    const int value = dotAt(event->position().toPoint());
    if (m_readOnly || value == 0 || event->button() != Qt::LeftButton)
        return event->ignore();
    m_hovered = 0;
    edit(value == m_value ? value - 1 : value);
}

void DotsWidget::mouseMoveEvent(QMouseEvent* event) {
    const int value = m_readOnly ? 0 : dotAt(event->position().toPoint());
    if (std::exchange(m_hovered, value) != value)
        update();
}

void DotsWidget::leaveEvent(QEvent* /*event*/) {
    m_hovered = 0;
    update();
}

void DotsWidget::typeDigit(int digit) {
    const int joined = m_value * 10 + digit;
    const bool continues = m_sinceDigit.isValid() && !m_sinceDigit.hasExpired(twoDigitMilliseconds);
    m_sinceDigit.start();
    edit(continues && m_range.contains(joined) ? joined : digit);
}

void DotsWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9)
        return typeDigit(event->key() - Qt::Key_0);
    m_sinceDigit.invalidate();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Down:
    case Qt::Key_Minus: return edit(m_value - 1);
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Plus: return edit(m_value + 1);
    case Qt::Key_Home: return edit(m_range.min);
    case Qt::Key_End: return edit(m_range.max);
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace scarbook
