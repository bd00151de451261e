#include "widgets/theme/theme.h"

#include "widgets/theme/input_watch.h"
#include "widgets/theme/style.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QToolTip>

namespace scarbook {

class ThemeState : public QObject {
    Q_OBJECT
public:
    Theme theme = Theme::Dark;
    int zoom = 100;
    InputWatch* input = nullptr;

signals:
    void changed();
};

namespace {

constexpr const char* buttonRoleProperty = "buttonRole";

ThemeState& themeState() {
    static ThemeState state;
    return state;
}

QPalette paletteOf(const Colors& c) {
    QPalette palette(c.raised, c.panel);
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const auto role : roles)
            palette.setColor(role, color);
    };
    set({QPalette::Window}, c.panel);
    set({QPalette::Base}, c.field);
    set({QPalette::AlternateBase}, c.page);
    set({QPalette::Button, QPalette::ToolTipBase, QPalette::Midlight}, c.raised);
    set({QPalette::Light, QPalette::Mid, QPalette::Dark, QPalette::Shadow}, c.border);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText},
        c.text);
    set({QPalette::PlaceholderText}, c.muted);
    set({QPalette::Highlight}, blend(c.selection, c.primary, 0.25));
    set({QPalette::Link, QPalette::LinkVisited}, c.heading);
    set({QPalette::BrightText}, c.danger);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, c.disabled);
    return palette;
}

} // namespace

void applyTheme(Theme theme, int textZoomPercent) {
    ThemeState& state = themeState();
    state.theme = theme;
    state.zoom = textZoomPercent;
    if (!state.input) {
        state.input = new InputWatch(qApp);
        QApplication::setStyle(new Style);
    }
    QApplication::setPalette(paletteOf(colors()));
    QApplication::setFont(fontOf(TextStyle::Body));
    QToolTip::setPalette(QApplication::palette());
    QToolTip::setFont(QApplication::font());
    emit state.changed();

    // Widgets keep the style's measures, which follow the zoom, until they are told of a new style.
    for (QWidget* widget : QApplication::allWidgets()) {
        QEvent change(QEvent::StyleChange);
        QApplication::sendEvent(widget, &change);
    }
}

Theme currentTheme() {
    return themeState().theme;
}

int textZoom() {
    return themeState().zoom;
}

const Colors& colors() {
    return colorsOf(currentTheme());
}

void followTheme(QObject* owner, const std::function<void()>& restyle) {
    restyle();
    QObject::connect(&themeState(), &ThemeState::changed, owner, restyle);
}

void usePageBackground(QWidget* widget) {
    widget->setBackgroundRole(QPalette::AlternateBase);
    widget->setAutoFillBackground(true);
}

void setButtonRole(QAbstractButton* button, ButtonRole role) {
    button->setProperty(buttonRoleProperty, int(role));
    QFont weightOnly;
    weightOnly.setWeight(role == ButtonRole::Primary ? QFont::DemiBold : QFont::Normal);
    button->setFont(weightOnly);
    button->update();
}

ButtonRole buttonRoleOf(const QWidget* widget) {
    return widget ? ButtonRole(widget->property(buttonRoleProperty).toInt()) : ButtonRole::Normal;
}

bool showsFocus(const QWidget* widget) {
    const InputWatch* input = themeState().input;
    return widget && widget->hasFocus() && (!input || input->keyboardInUse());
}

void paintFocusRing(QPainter& painter, const QRectF& rect, qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().focus, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), radius, radius);
    painter.restore();
}

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border, qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace scarbook

#include "theme.moc"
