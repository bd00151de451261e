#pragma once

class QWidget;

namespace scarbook {

class Seating;

/// A player's request with its dice and all that the storyteller may change in it. It is named "adjustDialog".
void openAdjust(Seating& seating, int request, QWidget* parent);

} // namespace scarbook
