#pragma once

#include "model/combat/odds.h"
#include "widgets/controls/card.h"

namespace scarbook {

class FlowLayout;
class OddsChart;

/// An attack's chances as large figures beside the chart of its damage.
class OddsCard : public Card {
    Q_OBJECT
public:
    explicit OddsCard(QWidget* parent = nullptr);

    /// Null while there is no attack to judge.
    void setOdds(const Odds* odds);

private:
    Label* addFigure(const QString& objectName, const QString& caption, const QString& explanation);

    FlowLayout* m_figures;
    Label* m_hit;
    Label* m_mean;
    Label* m_down;
    Label* m_kill;
    Label* m_staked;
    OddsChart* m_chart;
};

} // namespace scarbook
