#pragma once

#include <QRectF>
#include <QRgb>

#include <array>
#include <functional>

class QPainter;

// Smoothing a curve takes Qt many times as long as copying it, and a roster is full of the same few boxes. A stamp is
// such a shape, drawn once for the screen.
namespace scarbook {

/// All that a stamp's look depends on, apart from its size.
struct StampLook {
    enum class Shape { Box, OverflowBox, Dot };
    Shape shape{};
    int marking = 0;
    std::array<QRgb, 4> colors{};

    auto operator<=>(const StampLook&) const = default;
};

/// The same as `draw(painter, rect)` on a painter that smooths. `draw` must keep inside the rectangle that it is given.
void paintStamped(QPainter& painter, const QRectF& rect, const StampLook& look,
                  const std::function<void(QPainter&, const QRectF&)>& draw);

} // namespace scarbook
