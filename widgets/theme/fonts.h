#pragma once

#include <QFont>

namespace scarbook {

/// The bundled families, loaded on first use. They need no theme, so paper can use them.
QString serifFamily(); ///< Cardo, regular and bold
QString sansFamily();  ///< a cut of Inter, regular and QFont::DemiBold

enum class TextStyle {
    Display, ///< serif, largest: a character's name
    Title,   ///< serif: a dialog's title
    Figure,  ///< serif: a number that matters
    Lead,    ///< serif, small: the clock
    Heading, ///< bold serif: a card's heading
    Body,
    Strong,  ///< body, semibold
    Small,   ///< notes beside or under something
    Caption, ///< small semibold capitals: a group's name
};

/// A font for the screen at the current text zoom.
QFont fontOf(TextStyle style);

/// A length given in pixels at 100% text, at the current text zoom.
int scaled(qreal pixels);

} // namespace scarbook
