#pragma once

#include "model/core/limits.h"
#include "widgets/track/track_painter.h"

#include <QElapsedTimer>
#include <QWidget>

namespace scarbook {

/// A rating as dots, one for each point up to the range's maximum. A click sets it, and a click on the last filled dot
/// takes one off. Arrows, digits, Home and End work too. Give it an accessible name.
class DotsWidget : public QWidget {
    Q_OBJECT
public:
    explicit DotsWidget(Range range = {0, 5}, QWidget* parent = nullptr);

    void setRange(Range range);
    Range range() const { return m_range; }
    void setValue(int value);
    int value() const { return m_value; }
    /// Sets the value as the user would: not while read-only, and with `valueEdited`.
    void edit(int value);

    /// Draws only so many dots, or as many as are filled. The keys still reach the whole range.
    void setUsualCount(int count);
    /// Red dots, for Hunger.
    void setDanger(bool danger);
    void setReadOnly(bool readOnly);
    bool isReadOnly() const { return m_readOnly; }
    /// Where the dot for `value` is, counting from 1.
    QRect dotRect(int value) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    /// Sent for the user's changes only.
    void valueEdited(int value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int dotCount() const { return std::min(m_range.max, std::max(m_usualCount, m_value)); }
    TrackLayout layoutFor(int width) const;
    QPoint origin() const;
    int dotAt(const QPoint& point) const;
    void typeDigit(int digit);

    Range m_range;
    int m_value;
    int m_usualCount = std::numeric_limits<int>::max();
    int m_hovered = 0;
    bool m_danger = false;
    bool m_readOnly = false;
    QElapsedTimer m_sinceDigit;
};

} // namespace scarbook
