#pragma once

#include "model/core/dice.h"
#include "widgets/track/track_painter.h"

#include <QWidget>

namespace scarbook {

/// A roll's dice, drawn: d10s as pentagons, filled where they succeed, and d6s with pips. Dice without a face are
/// blank.
class DiceFaces : public QWidget {
    Q_OBJECT
public:
    explicit DiceFaces(QWidget* parent = nullptr);

    /// Several rolls of one kind lie side by side, as one.
    void setRolls(const QList<Roll>& rolls);
    const Roll& roll() const { return m_roll; }
    /// "6 dice: 10 8 6 5 4 3".
    QString text() const;

    /// In a square of any size. A face of 0 is blank.
    static void paintDie(QPainter& painter, const QRectF& square, RollKind kind, int face, bool dropped);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TrackLayout layoutFor(int width) const;

    Roll m_roll;
    QList<int> m_dropped;
};

} // namespace scarbook
