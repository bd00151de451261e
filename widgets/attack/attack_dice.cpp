#include "widgets/attack/attack_dice.h"

#include "widgets/actions/dice_row.h"
#include "widgets/controls/label.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace scarbook {

AttackDice::AttackDice(QWidget* parent)
    : QWidget(parent), m_attack(new DiceRow(RollKind::Attack, tr("Attack"), "attackDice")),
      m_defense(new DiceRow(RollKind::Defense, tr("Defense"), "defenseDice")),
      m_damage(new DiceRow(RollKind::Damage, tr("Damage"), "damageDice")),
      m_move(new DiceRow(RollKind::Move, tr("Attack"), "moveDice")),
      m_hint(new Label({}, Label::Role::Small, Label::Fit::Wrap)),
      m_threshold(wrappedLabel("threshold", Label::Role::Warning)), m_rollInstead(new QPushButton(tr("Roll instead"))) {
    m_rollInstead->setObjectName("rollInstead");
    m_rollInstead->setAutoDefault(false);
    setButtonRole(m_rollInstead, ButtonRole::Compact);
    connect(m_rollInstead, &QPushButton::clicked, this, &AttackDice::rollWanted);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(7);
    for (QWidget* line : std::initializer_list<QWidget*>{m_attack, m_defense, m_damage, m_move, m_hint})
        layout->addWidget(line);
    auto* threshold = new QHBoxLayout;
    layout->addLayout(threshold);
    threshold->addWidget(m_threshold, 1);
    threshold->addWidget(m_rollInstead);
    showRowsFor({});
    showThreshold({}, nullptr);
}

void AttackDice::showThreshold(const Attack& attack, const AttackPlan* plan) {
    const auto* harm = std::get_if<HarmAttack>(&attack.options);
    const Threshold threshold = plan ? plan->threshold : Threshold();
    const QString pattern =
        !harm          ? tr("%1: attacks under %2 miss. A margin of 3 or more counts as %3, and a smaller one as 7.")
        : harm->noRoll ? tr("%1: attacks under %2 miss. Without a roll, this one counts as %3.")
                       : QString();
    m_threshold->setTextOrHide(threshold.total == 0 ? QString()
                               : pattern.isEmpty()
                                   ? fill(tr("%1: attacks under %2 miss."), threshold.by, threshold.total)
                                   : fill(pattern, threshold.by, threshold.total, unrolledTotal));
    const bool unrolled = harm && harm->noRoll;
    if (unrolled && threshold.total == 0 && plan && plan->evading)
        m_threshold->setTextOrHide(tr("The target is evading, which counts only against a roll."));
    m_rollInstead->setVisible(unrolled && !m_threshold->isHidden());
}

void AttackDice::showRowsFor(const Attack& attack) {
    const auto* harm = std::get_if<HarmAttack>(&attack.options);
    for (DiceRow* row : {m_attack, m_defense, m_damage, m_move}) {
        row->setVisible(row == m_move ? harm && !harm->noRoll : !harm);
        row->setEnabled(!attack.target.isNull() || row == m_attack || row == m_move);
        if (row->isHidden() || !row->isEnabled())
            row->field()->clear();
    }
    m_hint->setText(!harm          ? tr("Rolled at the table? Type the faces, or just the successes.")
                    : harm->noRoll ? tr("Nothing is rolled: the attack counts as 10.")
                                   : tr("Rolled at the table? Type the faces, or just the total."));
}

void AttackDice::showBlank(const Attack& attack, int attackPool, const AttackPlan* plan) {
    if (const auto* harm = std::get_if<HarmAttack>(&attack.options))
        return m_move->showBlank(diceInMove(plan ? plan->move.offer.edge : harm->edge));
    m_attack->showBlank(attackPool);
    m_defense->showBlank(plan ? plan->defense.total() : 0);
    m_damage->showBlank(0, plan ? fill(tr("Margin + %1 dice"), plan->weapon.number) : QString());
}

bool AttackDice::isTyped() const {
    return m_attack->isTyped() || m_defense->isTyped() || m_damage->isTyped() || m_move->isTyped();
}

void AttackDice::complete(Attack& attack, const AttackPlan& plan, const std::function<Change(const Attack&)>& tryOut) {
    if (auto* harm = std::get_if<HarmAttack>(&attack.options)) {
        harm->dice = m_move->read(diceInMove(plan.move.offer.edge));
        return;
    }
    auto& options = std::get<HealthAttack>(attack.options);
    options.attackDice = m_attack->read(plan.roll.total());
    if (attack.target.isNull())
        return;
    options.defenseDice = m_defense->read(plan.defense.total());
    const Change sofar = tryOut(attack);
    showRolls(attack, plan, sofar);
    if (const Roll* damage = sofar.roll(RollKind::Damage))
        options.damageDice = m_damage->read(damage->pool);
}

void AttackDice::showRolls(const Attack& attack, const AttackPlan& plan, const Change& change) {
    if (std::holds_alternative<HarmAttack>(attack.options)) {
        for (const Event& event : change.events)
            if (const auto* rolled = std::get_if<Rolled>(&event); rolled && rolled->tier && rolled->who == attack.who)
                m_move->showRoll(rolled->roll, DiceRow::resultOf(*rolled));
        return;
    }
    const Roll& strike = *change.roll(RollKind::Attack);
    m_attack->showRoll(strike, DiceRow::resultOf(strike));
    if (attack.target.isNull()) {
        for (DiceRow* row : {m_defense, m_damage})
            row->showBlank(0, tr("Not rolled"));
        return;
    }
    const Roll& defense = *change.roll(RollKind::Defense);
    m_defense->showRoll(defense, fill(tr("%1:\nmargin %2"), DiceRow::resultOf(defense), *change.result));
    if (const Roll* damage = change.roll(RollKind::Damage))
        m_damage->showRoll(
            *damage, fill(tr("%1 + %2 dice:\n%3"), *change.result, plan.weapon.number, DiceRow::resultOf(*damage)));
    else
        m_damage->showBlank(0, tr("Not rolled"));
}

} // namespace scarbook
