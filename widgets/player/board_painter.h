#pragma once

#include "model/play/player_board.h"

#include <QRectF>

class QPainter;

namespace scarbook {

/// Draws the clock and every section, in the columns that give the largest type.
void paintBoard(QPainter& painter, const QRectF& area, const PlayerBoard& board);

} // namespace scarbook
