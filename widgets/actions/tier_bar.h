#pragma once

#include "model/change/options.h"

#include <QWidget>

namespace scarbook {

/// The exact chance of each tier of a roll, as the shares of one bar.
class TierBar : public QWidget {
    Q_OBJECT
public:
    explicit TierBar(QWidget* parent = nullptr);

    void setChances(const RollOffer& roll);
    /// "7–9: 42%", a line for each tier that can come up.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<std::pair<Tier, double>> m_shares;
};

} // namespace scarbook
