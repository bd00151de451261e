#pragma once

#include "widgets/track/track_painter.h"

#include <QWidget>

namespace scarbook {

/// A track to look at or to mark by hand. Its accessible name is the system's ("Harm") unless one is set.
class TrackWidget : public QWidget {
    Q_OBJECT
public:
    explicit TrackWidget(QWidget* parent = nullptr);

    /// Marks keep their places if `track` is what is shown already; any other track is shown worst first.
    void setTrack(const Track& track);
    const Track& track() const { return m_track; }
    /// Forgets the marks' places and the keyboard's box. Call it when another character is shown.
    void reset();

    void setReadOnly(bool readOnly);
    bool isReadOnly() const { return m_readOnly; }
    /// The side of a box in pixels at 100% text: 42 at first. A long track gets smaller boxes.
    void setBoxSize(int pixels);

    const Boxes& boxes() const { return m_boxes; }
    QRect boxRect(int index) const;
    /// The box at a point, or -1.
    int boxAt(const QPoint& point) const;
    /// The box that the keyboard is on.
    int currentBox() const { return m_current; }
    void setCurrentBox(int index);
    void clickBox(int index);
    void clearBox(int index);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    /// The user changed the marks. If that cannot be kept, answer with `setTrack`.
    void marksEdited(const scarbook::Marks& marks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;

private:
    int margin() const;
    TrackLayout layoutFor(int width) const;
    QSize sizeFor(int width) const;
    void edit(const Boxes& boxes, int index);
    void settle();

    Track m_track;
    Boxes m_boxes;
    int m_boxSize = 42;
    int m_current = 0;
    int m_hovered = -1;
    bool m_readOnly = false;
    bool m_pointerHolds = false; ///< marks settle when the pointer leaves; otherwise when the keyboard does
};

} // namespace scarbook
