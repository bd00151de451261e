#include "widgets/theme/icons.h"
#include "widgets/theme/style.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QStyleOption>

namespace scarbook {
namespace {

constexpr int controlHeight = 28;
constexpr int compactHeight = 24;
constexpr int fieldPadding = 6;
constexpr int arrowWidth = 20;
constexpr int ringRoom = 4; // between a check box and its focus ring

QSize buttonSize(const QSize& contents, bool hasText, ButtonRole role) {
    const bool small = role == ButtonRole::Flat || role == ButtonRole::Compact;
    const int height = std::max(scaled(small ? compactHeight : controlHeight), contents.height() + scaled(4));
    return {hasText ? contents.width() + 2 * scaled(small ? 7 : 15) : std::max(height, contents.width()), height};
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qint64(bar.maximum) - bar.minimum + bar.pageStep;
    const int share = whole > 0 ? int(qint64(length) * bar.pageStep / whole) : length;
    const int handle = std::min(length, std::max(share, scaled(28)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        const QRect rect =
            horizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
        return QStyle::visualRect(bar.direction, bar.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return span(0, length);
    case QStyle::SC_ScrollBarSlider: return span(start, handle);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarAddPage: return span(start + handle, length - start - handle);
    default: return {};
    }
}

int arrowsWidth(const QStyleOption* option) {
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    return scaled(spin && spin->buttonSymbols == QAbstractSpinBox::NoButtons ? fieldPadding : arrowWidth);
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize:
    case PM_ToolBarIconSize:
    case PM_SmallIconSize: return scaled(15);
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing: return scaled(6);
    case PM_ScrollBarExtent: return scaled(11);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_ToolBarItemSpacing: return 8;
    case PM_ToolBarItemMargin: return 6;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
    case PM_MenuBarHMargin:
    case PM_ToolTipLabelFrameWidth: return 4;
    case PM_MenuPanelWidth:
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth: return 1; // Qt widens what can be grabbed
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_ButtonDefaultIndicator:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration: return 0;
    case SH_UnderlineShortcut: return option && (option->state & State_KeyboardFocusChange);
    case SH_Table_GridLineColor: return int(colors().border.rgba());
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const int fieldHeight = std::max(scaled(controlHeight), contents.height() + 4);
    switch (type) {
    case CT_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option)) {
            const bool iconOnly = button->text.isEmpty() && !button->icon.isNull();
            return buttonSize(iconOnly ? button->iconSize : contents, !iconOnly, buttonRoleOf(widget));
        }
        break;
    case CT_ToolButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
            const bool hasText = button->toolButtonStyle != Qt::ToolButtonIconOnly;
            const bool hasChevron = hasText && button->features.testFlag(QStyleOptionToolButton::HasMenu);
            return buttonSize(contents + QSize(hasChevron ? scaled(8) : 0, 0), hasText, buttonRoleOf(widget));
        }
        break;
    case CT_LineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return {contents.width() + 2 * scaled(fieldPadding), fieldHeight};
        break;
    case CT_CheckBox:
    case CT_RadioButton:
        return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(2 * ringRoom, ringRoom / 2);
    case CT_SpinBox:
    case CT_ComboBox: return {contents.width() + scaled(fieldPadding + 4) + arrowsWidth(option), fieldHeight};
    case CT_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty())
            return {contents.width(), scaled(9)};
        [[fallthrough]];
    case CT_ItemViewItem:
        return QProxyStyle::sizeFromContents(type, option, contents, widget).expandedTo({0, scaled(compactHeight + 1)});
    case CT_MenuBarItem: return contents.isEmpty() ? contents : contents + QSize(scaled(20), scaled(10));
    case CT_TabBarTab:
    case CT_HeaderSection:
        return QProxyStyle::sizeFromContents(type, option, contents, widget).expandedTo({0, scaled(controlHeight)});
    default: break;
    }
    return QProxyStyle::sizeFromContents(type, option, contents, widget);
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    if (element == SE_LineEditContents)
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return option->rect.adjusted(scaled(fieldPadding), 1, -scaled(fieldPadding), -1);
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    if ((element == SE_CheckBoxIndicator || element == SE_RadioButtonIndicator) &&
        qobject_cast<const QAbstractButton*>(widget))
        return rect.translated(option->direction == Qt::LeftToRight ? ringRoom : -ringRoom, 0);
    return rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);

    const QRect whole = option->rect;
    const auto is = [&](ComplexControl wanted, SubControl wantedPart) {
        return control == wanted && part == wantedPart;
    };
    const auto mirrored = [&](const QRect& rect) { return visualRect(option->direction, whole, rect); };
    const QRect arrows = whole.adjusted(whole.width() - arrowsWidth(option), 0, 0, 0);
    if (is(CC_SpinBox, SC_SpinBoxEditField) || is(CC_ComboBox, SC_ComboBoxEditField))
        return mirrored(whole.adjusted(scaled(fieldPadding), 2, -arrows.width(), -2));
    if (is(CC_ComboBox, SC_ComboBoxArrow))
        return mirrored(arrows);
    if (arrows.width() == scaled(arrowWidth)) {
        if (is(CC_SpinBox, SC_SpinBoxUp))
            return mirrored(arrows.adjusted(0, 0, 0, -whole.height() / 2));
        if (is(CC_SpinBox, SC_SpinBoxDown))
            return mirrored(arrows.adjusted(0, whole.height() / 2, 0, 0));
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_LineEditClearButton:
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton: return iconOf(Icon::Close);
    case SP_ToolBarHorizontalExtensionButton: return iconOf(Icon::More);
    case SP_MessageBoxWarning: return iconOf(Icon::Warning, &Colors::warning);
    case SP_MessageBoxCritical: return iconOf(Icon::Warning, &Colors::danger);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace scarbook
