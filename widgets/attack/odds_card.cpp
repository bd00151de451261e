#include "widgets/attack/odds_card.h"

#include "widgets/attack/odds_chart.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"

#include <QLocale>

namespace scarbook {

OddsCard::OddsCard(QWidget* parent)
    : Card({}, parent), m_figures(new FlowLayout(nullptr, 22, 4)),
      m_hit(
          addFigure("oddsHit", tr("to hit"), tr("The share of all possible dice on which the attack wins its roll."))),
      m_mean(addFigure("oddsMean", tr("damage on average"),
                       tr("Each amount in the chart times its chance, added up. It counts misses and armor."))),
      m_down(addFigure("oddsDown", tr("to put them down"),
                       tr("The chance that the target cannot act afterwards: the red bars, and any stake."))),
      m_kill(addFigure("oddsKill", tr("to kill"), tr("The chance of a blow that kills, unless they are spared."))),
      m_staked(addFigure("oddsStaked", tr("to stake"), tr("The chance that the stake finds the heart."))),
      m_chart(new OddsChart) {
    setAccessibleName(tr("Odds"));
    layout()->setContentsMargins(16, 9, 16, 8);
    auto* figures = new QVBoxLayout;
    figures->setSpacing(0);
    figures->addWidget(new Label(tr("Odds"), Label::Role::Heading));
    figures->addStretch();
    figures->addLayout(m_figures);
    figures->addStretch();
    auto* row = new QHBoxLayout;
    row->addLayout(figures, 1);
    row->addWidget(m_chart);
    body()->addLayout(row);
}

Label* OddsCard::addFigure(const QString& objectName, const QString& caption, const QString& explanation) {
    auto* figure = new Label({}, Label::Role::Figure);
    figure->setObjectName(objectName);
    figure->setAccessibleDescription(caption);
    auto* pair = new QWidget;
    pair->setToolTip(plainToolTip(explanation));
    auto* layout = new QVBoxLayout(pair);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(figure);
    layout->addWidget(new Label(caption, Label::Role::Small));
    m_figures->addWidget(pair);
    return figure;
}

void OddsCard::setOdds(const Odds* odds) {
    const Odds shown = odds ? *odds : Odds();
    const auto set = [odds](Label* figure, const QString& text) { figure->setText(odds ? text : QStringLiteral("–")); };
    set(m_hit, percentText(shown.hit));
    set(m_mean, QLocale().toString(shown.meanDamage(), 'f', 1));
    set(m_down, percentText(shown.down));
    set(m_kill, percentText(shown.kill));
    set(m_staked, percentText(shown.staked));
    m_down->parentWidget()->setHidden(shown.downAt == 0);
    m_kill->parentWidget()->setVisible(shown.kill > 0);
    m_staked->parentWidget()->setVisible(shown.staked > 0);
    m_chart->setOdds(shown);
}

} // namespace scarbook
