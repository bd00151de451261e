#pragma once

#include "widgets/controls/dots_widget.h"

namespace scarbook {

/// A Clock's circle. It is a rating drawn in the round, and takes the same clicks and keys as dots do.
class ClockDial : public DotsWidget {
public:
    ClockDial();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF circle() const;
    void pointAt(int segment);

    int m_pointedAt = 0;
};

} // namespace scarbook
