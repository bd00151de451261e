#pragma once

#include "model/combat/odds.h"

#include <QWidget>

namespace scarbook {

/// "63%". A chance that is neither impossible nor certain never shows as 0% or 100%.
QString percentText(double chance);

/// The chance of each amount of damage as bars, red where it puts the target down.
class OddsChart : public QWidget {
    Q_OBJECT
public:
    struct Bar {
        QString amount; ///< "3", "4–6" or "8+"
        double chance = 0;
        bool downs = false;
    };

    explicit OddsChart(QWidget* parent = nullptr);

    void setOdds(const Odds& odds);
    const QList<Bar>& bars() const { return m_bars; }
    /// The bars in words, a line for each.
    QString text() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Bar> m_bars;
};

} // namespace scarbook
