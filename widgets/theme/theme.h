#pragma once

#include "widgets/theme/colors.h"
#include "widgets/theme/fonts.h"

#include <functional>

class QAbstractButton;
class QPainter;
class QRectF;
class QWidget;

namespace scarbook {

/// Sets the application's style, palette and font, at launch or later. It also installs the wheel guard.
void applyTheme(Theme theme, int textZoomPercent = 100);

Theme currentTheme();
int textZoom();
/// The current theme's colours. Ask when painting; do not keep them.
const Colors& colors();

/// Calls `restyle` now and after every `applyTheme`, for as long as `owner` lives.
void followTheme(QObject* owner, const std::function<void()>& restyle);

/// Fills a widget with `Colors::page`, for cards to lie on. Windows and docks are `Colors::panel`.
void usePageBackground(QWidget* widget);

enum class ButtonRole {
    Normal,
    Primary, ///< red: the one thing a panel is for
    Flat,    ///< quiet text or an icon, with no frame until the pointer is on it
    Compact, ///< framed, with little padding: segments, and buttons inside a row
};
/// For push buttons and tool buttons. A checked button of any role is shown as chosen.
void setButtonRole(QAbstractButton* button, ButtonRole role);
ButtonRole buttonRoleOf(const QWidget* widget);

/// Whether `widget` has the focus and the keyboard was used more lately than the mouse.
bool showsFocus(const QWidget* widget);
/// The keyboard's ring, just inside `rect`.
void paintFocusRing(QPainter& painter, const QRectF& rect, qreal radius = 5);
/// A rounded rectangle with a hairline just inside `rect`. Either colour may be transparent.
void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border, qreal radius = 5);

} // namespace scarbook
