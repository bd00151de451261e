#pragma once

#include "model/change/change.h"
#include "model/combat/attack_plan.h"

#include <QWidget>

#include <functional>

class QPushButton;

namespace scarbook {

class DiceRow;
class Label;

/// The rolls of an attack: three pools for a Health attacker, one move for a Harm attacker.
class AttackDice : public QWidget {
    Q_OBJECT
public:
    explicit AttackDice(QWidget* parent = nullptr);

    /// Shows the rows that this attack rolls, and empties the fields of the others.
    void showRowsFor(const Attack& attack);
    /// Dice that have yet to fall. The plan is null until there is a target.
    void showBlank(const Attack& attack, int attackPool, const AttackPlan* plan);
    bool isTyped() const;
    /// Puts the typed dice in the attack. `tryOut` resolves it, which tells the size of the damage pool. Throws a
    /// Refusal.
    void complete(Attack& attack, const AttackPlan& plan, const std::function<Change(const Attack&)>& tryOut);
    void showRolls(const Attack& attack, const AttackPlan& plan, const Change& change);
    /// Says what the target's effects ask of the total, if anything. The plan is null until there is a target.
    void showThreshold(const Attack& attack, const AttackPlan* plan);

signals:
    /// An attack without a roll is to be rolled after all.
    void rollWanted();

private:
    DiceRow* m_attack;
    DiceRow* m_defense;
    DiceRow* m_damage;
    DiceRow* m_move;
    Label* m_hint;
    Label* m_threshold;
    QPushButton* m_rollInstead;
};

} // namespace scarbook
