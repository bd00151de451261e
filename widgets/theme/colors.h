#pragma once

#include "model/core/named.h"

#include <QColor>

namespace scarbook {

enum class Theme { Dark, Light, HighContrast };
Names<Theme> namesOf(Theme);

/// Colours by what they mean. Every text colour is readable on page, panel, field, raised and selection.
struct Colors {
    QColor page;      ///< behind cards: the sheet and dialogs
    QColor panel;     ///< cards, docks, bars and menus
    QColor field;     ///< what is typed in
    QColor raised;    ///< buttons and tiles; a row under the pointer
    QColor checked;   ///< a chosen segment or a button under the pointer; carries `text` only
    QColor selection; ///< a selected row
    QColor border;    ///< round cards, buttons and fields

    QColor text;
    QColor muted;    ///< secondary text
    QColor disabled; ///< text that cannot be used, and is exempt from the contrast above
    QColor heading;  ///< gold
    QColor warning;  ///< text such as "Torpor"
    QColor danger;   ///< text such as a refusal or a death

    QColor primary;   ///< the red of the main button
    QColor onPrimary; ///< text on it
    QColor outline;   ///< empty boxes, dots and dice
    QColor wound;     ///< aggravated boxes and Hunger
    QColor chart;     ///< ordinary bars
    QColor focus;     ///< the keyboard's ring
};

const Colors& colorsOf(Theme theme);

/// `from` moved towards `to` by a share of 0 to 1.
QColor blend(const QColor& from, const QColor& to, qreal share);

} // namespace scarbook
