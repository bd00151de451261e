#include "widgets/theme/style.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace scarbook {
namespace {

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool hovered(const QStyleOption& option) {
    return has(option, QStyle::State_Enabled) && has(option, QStyle::State_MouseOver);
}

void strokeThrough(QPainter& painter, const QPolygonF& points, const QColor& color, qreal width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

/// `degrees` turns it clockwise from pointing down.
void drawChevron(QPainter& painter, const QPointF& center, int degrees, bool enabled) {
    const qreal unit = scaled(35) / 10.0;
    const QPolygonF points{QPointF(-unit, -unit / 2), QPointF(0, unit / 2), QPointF(unit, -unit / 2)};
    strokeThrough(painter, QTransform::fromTranslate(center.x(), center.y()).rotate(degrees).map(points),
                  enabled ? colors().muted : colors().disabled, unit * 0.42);
}

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget, bool flat) {
    const Colors& c = colors();
    const ButtonRole role = buttonRoleOf(widget);
    const bool pressed = has(option, QStyle::State_Sunken);
    const bool primary = role == ButtonRole::Primary && has(option, QStyle::State_Enabled);
    if (primary) {
        const QColor red = pressed ? c.primary.darker(120) : hovered(option) ? c.primary.lighter(112) : c.primary;
        paintPanel(painter, option.rect, red, currentTheme() == Theme::HighContrast ? c.border : red);
    } else if (has(option, QStyle::State_On) || pressed) {
        paintPanel(painter, option.rect, c.checked, blend(c.checked, c.outline, 0.6));
    } else if (hovered(option)) {
        paintPanel(painter, option.rect, blend(c.raised, c.checked, 0.45), c.border);
    } else if (!flat && role != ButtonRole::Flat) {
        paintPanel(painter, option.rect, c.raised, c.border);
    }
    if (showsFocus(widget)) {
        if (primary)
            paintPanel(painter, QRectF(option.rect).adjusted(2, 2, -2, -2), Qt::transparent, c.page, 4);
        paintFocusRing(painter, option.rect);
    }
}

template <typename Option>
Option withButtonText(const QStyleOption* option, const QWidget* widget) {
    Option copy = *static_cast<const Option*>(option);
    const ButtonRole role = buttonRoleOf(widget);
    if (has(copy, QStyle::State_Enabled)) {
        if (role == ButtonRole::Primary)
            copy.palette.setColor(QPalette::ButtonText, colors().onPrimary);
        else if (role == ButtonRole::Flat && !hovered(copy) && !has(copy, QStyle::State_On))
            copy.palette.setColor(QPalette::ButtonText, colors().muted);
    }
    return copy;
}

void drawField(QPainter& painter, const QStyleOption& option) {
    const Colors& c = colors();
    paintPanel(painter, option.rect, has(option, QStyle::State_Enabled) ? c.field : c.panel,
               hovered(option) ? c.outline : blend(c.border, c.outline, 0.15));
    if (has(option, QStyle::State_HasFocus))
        paintFocusRing(painter, option.rect);
}

void drawChoice(QPainter& painter, const QStyleOption& option, bool round) {
    const Colors& c = colors();
    const qreal side = std::min(option.rect.width(), option.rect.height());
    const QRectF box(option.rect.x(), option.rect.y() + qRound((option.rect.height() - side) / 2), side, side);
    const qreal radius = round ? side / 2 : side / 5;
    const bool enabled = has(option, QStyle::State_Enabled);
    if (!has(option, QStyle::State_On) && !has(option, QStyle::State_NoChange)) {
        paintPanel(painter, box, Qt::transparent, !enabled ? c.disabled : hovered(option) ? c.text : c.outline, radius);
        return;
    }
    paintPanel(painter, box, enabled ? c.primary : c.disabled, enabled ? c.wound : c.disabled, radius);
    const auto at = [&](qreal x, qreal y) { return box.topLeft() + QPointF(x, y) * side; };
    if (round)
        paintPanel(painter, QRectF(at(0.3, 0.3), at(0.7, 0.7)), c.onPrimary, c.onPrimary, radius);
    else if (has(option, QStyle::State_On))
        strokeThrough(painter, {at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.3)}, c.onPrimary, side / 8);
    else
        strokeThrough(painter, {at(0.28, 0.5), at(0.72, 0.5)}, c.onPrimary, side / 8);
}

void drawBottomRule(QPainter& painter, const QRect& rect, const QColor& color, int thickness = 1) {
    painter.fillRect(rect.adjusted(0, rect.height() - thickness, 0, 0), color);
}

void drawDivider(QPainter& painter, const QRect& rect) {
    painter.fillRect(rect.width() < rect.height() ? QRect(rect.center().x(), rect.top(), 1, rect.height())
                                                  : QRect(rect.left(), rect.center().y(), rect.width(), 1),
                     colors().border);
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    const qreal range = qreal(bar.maximum) - bar.minimum;
    QRectF done = bar.rect;
    if (range > 0)
        done.setWidth(done.width() * (qreal(bar.progress) - bar.minimum) / range);
    if (done.width() > 1)
        paintPanel(painter, done, colors().primary, colors().primary, 3);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Colors& c = colors();
    const auto chevron = [&](int degrees) {
        drawChevron(*painter, QRectF(option->rect).center(), degrees, has(*option, State_Enabled));
    };
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: return drawButton(*painter, *option, widget, false);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return drawChoice(*painter, *option, false);
    case PE_IndicatorRadioButton: return drawChoice(*painter, *option, true);
    case PE_IndicatorArrowDown: return chevron(0);
    case PE_IndicatorArrowLeft: return chevron(90);
    case PE_IndicatorArrowUp: return chevron(180);
    case PE_IndicatorArrowRight: return chevron(270);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return drawField(*painter, *option);
        if (widget && (qobject_cast<QAbstractSpinBox*>(widget->parent()) || qobject_cast<QComboBox*>(widget->parent())))
            return;
        break;
    case PE_FrameFocusRect:
        // Buttons draw their own ring.
        if (showsFocus(widget) && !qobject_cast<const QAbstractButton*>(widget))
            paintFocusRing(*painter, option->rect, 3);
        return;
    case PE_Frame:
        return paintPanel(*painter, option->rect, Qt::transparent, showsFocus(widget) ? c.focus : c.border, 0);
    case PE_FrameGroupBox:
    case PE_FrameTabWidget: return paintPanel(*painter, option->rect, Qt::transparent, c.border);
    case PE_PanelMenu: return paintPanel(*painter, option->rect, c.panel, c.border, 0);
    case PE_PanelTipLabel: return paintPanel(*painter, option->rect, c.raised, c.outline, 0);
    case PE_PanelStatusBar:
        painter->fillRect(option->rect, c.page);
        return painter->fillRect(option->rect.adjusted(0, 0, 0, 1 - option->rect.height()), c.border);
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_IndicatorToolBarSeparator: return drawDivider(*painter, option->rect);
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
    case PE_FrameDefaultButton:
    case PE_FrameStatusBarItem: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const Colors& c = colors();
    switch (element) {
    case CE_PushButtonLabel: {
        const auto label = withButtonText<QStyleOptionButton>(option, widget);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_ToolButtonLabel: {
        const auto label = withButtonText<QStyleOptionToolButton>(option, widget);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_CheckBox:
    case CE_RadioButton:
        QProxyStyle::drawControl(element, option, painter, widget);
        if (showsFocus(widget))
            paintFocusRing(*painter, option->rect, 4);
        return;
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            const bool open = has(*item, State_Selected);
            if (open)
                paintPanel(*painter, item->rect.adjusted(0, 2, 0, -2), c.checked, c.checked);
            painter->setPen(open ? c.text : has(*item, State_Enabled) ? c.muted : c.disabled);
            const bool underlined = open || showsFocus(widget);
            painter->drawText(item->rect,
                              int(Qt::AlignCenter) | (underlined ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                              item->text);
        }
        return;
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty())
            return drawDivider(*painter, item->rect);
        break;
    case CE_ToolBar: return drawBottomRule(*painter, option->rect, c.border);
    case CE_Splitter: return drawDivider(*painter, option->rect);
    case CE_TabBarTabShape:
        if (hovered(*option))
            painter->fillRect(option->rect, c.raised);
        return has(*option, State_Selected) ? drawBottomRule(*painter, option->rect, c.heading, 2)
                                            : drawBottomRule(*painter, option->rect, c.border);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, c.panel);
        return drawBottomRule(*painter, option->rect, c.border);
    case CE_ProgressBarGroove: return paintPanel(*painter, option->rect, c.field, c.border, 3);
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar && bar->maximum > bar->minimum)
            return drawProgress(*painter, *bar);
        break;
    case CE_MenuBarEmptyArea: return;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto rectOf = [&](SubControl part) { return QRectF(subControlRect(control, option, part, widget)); };
    const bool enabled = has(*option, State_Enabled);
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option);
        return drawChevron(*painter, rectOf(SC_ComboBoxArrow).center() - QPointF(2, 0), 0, enabled);
    case CC_SpinBox:
        if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
            if (spin->frame || has(*spin, State_HasFocus))
                drawField(*painter, *spin);
            if (spin->buttonSymbols == QAbstractSpinBox::NoButtons)
                return;
            drawChevron(*painter, rectOf(SC_SpinBoxUp).center() + QPointF(-1, 2), 180,
                        enabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
            drawChevron(*painter, rectOf(SC_SpinBoxDown).center() + QPointF(-1, -2), 0,
                        enabled && spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
        }
        return;
    case CC_ScrollBar: {
        painter->fillRect(option->rect, option->palette.brush(widget ? widget->backgroundRole() : QPalette::Window));
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && bar->minimum == bar->maximum)
            return;
        const QColor color = hovered(*option) ? colors().outline : blend(colors().border, colors().outline, 0.4);
        const QRectF handle = rectOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3);
        return paintPanel(*painter, handle, color, color, std::min(handle.width(), handle.height()) / 2);
    }
    case CC_ToolButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
            const bool iconOnly = button->toolButtonStyle == Qt::ToolButtonIconOnly;
            drawButton(*painter, *button, widget, iconOnly && has(*button, State_AutoRaise));
            QStyleOptionToolButton label = *button;
            if (button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup)) {
                label.rect = rectOf(SC_ToolButton).toRect();
                drawChevron(*painter, rectOf(SC_ToolButtonMenu).center() - QPointF(scaled(4), 0), 0, enabled);
            } else if (button->features.testFlag(QStyleOptionToolButton::HasMenu) && !iconOnly) {
                label.rect.adjust(0, 0, -scaled(10), 0);
                drawChevron(*painter, {qreal(button->rect.right() - scaled(11)), QRectF(button->rect).center().y()}, 0,
                            enabled);
            }
            if (button->toolButtonStyle == Qt::ToolButtonTextBesideIcon)
                label.rect.adjust(scaled(6), 0, 0, 0);
            drawControl(CE_ToolButtonLabel, &label, painter, widget);
        }
        return;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace scarbook
