#pragma once

#include "model/change/action.h"
#include "model/change/change.h"
#include "widgets/actions/options.h"

namespace scarbook {

class ChangeRow;
class Segmented;

/// What the storyteller decides once the dice have fallen: whether a stake lands, and Harm back to the attacker.
class AttackChoices : public QWidget {
    Q_OBJECT
public:
    explicit AttackChoices(QWidget* parent = nullptr);

    /// Harm back starts unticked, as the enemy's best weapon would deal it. `enemy` may be null.
    void reset(const Character* enemy, const HouseRules& rules);
    void complete(Attack& attack) const;
    /// Offers the choices that this result leaves open.
    void showChange(const Chronicle& chronicle, const Attack& attack, const Change& change);

private:
    Segmented* m_lands;
    QWidget* m_harmBack;
    QCheckBox* m_comesBack;
    QSpinBox* m_amount;
    EnumBox<Source>* m_source;
    ChangeRow* m_attacker;
};

} // namespace scarbook
