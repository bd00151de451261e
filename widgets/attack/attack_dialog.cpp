#include "widgets/attack/attack_dialog.h"

#include "model/combat/odds.h"
#include "model/document/document.h"
#include "model/play/choices.h"
#include "widgets/actions/action_dialog.h"
#include "widgets/actions/character_picker.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/reaction_panel.h"
#include "widgets/attack/attack_choices.h"
#include "widgets/attack/attack_dice.h"
#include "widgets/attack/attack_memory.h"
#include "widgets/attack/attack_outcome.h"
#include "widgets/attack/odds_card.h"
#include "widgets/attack/side_cards.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

namespace scarbook {

class AttackDialog : public ActionDialog {
    Q_OBJECT
public:
    AttackDialog(Document& document, const QUuid& attacker, const QUuid& selected, QWidget* parent);

private:
    void layOut();
    void chooseSides(const QUuid& attackerId, const QUuid& selected);
    void roll();
    void followPickers();
    void prepare();
    bool optionHasFocus() const {
        return m_attacker->isAncestorOf(focusWidget()) || m_target->isAncestorOf(focusWidget());
    }
    void setAwaitingRoll(bool awaiting);

    void listCharacters() override;
    Action action() override;
    void present(const Result<Change>& change) override;
    void keyPressEvent(QKeyEvent* event) override;

    QPointer<AttackMemory> m_memory;
    AttackerCard* m_attacker = new AttackerCard;
    TargetCard* m_target = new TargetCard;
    OddsCard* m_odds = new OddsCard;
    Card* m_result = new Card;
    AttackDice* m_dice = new AttackDice;
    OptionsPanel* m_options = new OptionsPanel;
    ReactionPanel* m_reaction = new ReactionPanel;
    AttackChoices* m_choices = new AttackChoices;
    AttackOutcome* m_outcome = new AttackOutcome;
    QPushButton* m_roll;

    Attack m_attack; ///< as the controls last gave it
    std::optional<AttackPlan> m_plan;
    /// How far the last reading of the controls got before any refusal.
    enum class Reached { Plan, Dice, Hit } m_reached = Reached::Plan;
    QUuid m_guessedTarget; ///< offered from memory, and so dropped with its attacker
    bool m_rolled = false;
    bool m_waiting = false; ///< for a choice or a roll, which is no fault
    QList<Roll> m_revealed;
};

AttackDialog::AttackDialog(Document& document, const QUuid& attacker, const QUuid& selected, QWidget* parent)
    : ActionDialog(document, "attackDialog", tr("Attack"), tr("Apply"), parent), m_memory(&AttackMemory::of(document)),
      m_roll(addButton(tr("Roll"), "roll")) {
    layOut();
    chooseSides(attacker, selected);
    connect(m_roll, &QPushButton::clicked, this, &AttackDialog::roll);
    connect(m_dice, &AttackDice::rollWanted, this, [this] {
        m_attacker->requireRoll();
        roll();
    });
    connect(this, &QDialog::accepted, this, [this] {
        if (m_memory)
            m_memory->remember(m_attack);
    });
}

void AttackDialog::roll() {
    m_rolled = true;
    rollAgain();
    reveal(m_result);
}

void AttackDialog::layOut() {
    setPreferredWidth(920);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(10);
    body()->addLayout(sides);
    sides->addWidget(m_attacker, 1);
    sides->addWidget(m_target, 1);
    body()->addWidget(m_odds);
    body()->addWidget(m_result, 1);

    auto* divider = new QWidget;
    divider->setFixedWidth(1);
    divider->setBackgroundRole(QPalette::Mid);
    divider->setAutoFillBackground(true);
    auto* rolls = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    m_result->body()->addLayout(row);
    row->addLayout(rolls, 2);
    rolls->setSpacing(8);
    m_options->replaceRoll(m_dice);
    m_options->pairPicks();
    rolls->addWidget(m_options);
    rolls->addWidget(m_choices);
    rolls->addWidget(m_reaction);
    rolls->addStretch();
    row->addWidget(divider);
    row->addWidget(m_outcome, 1);
    followTheme(m_roll, [this] { m_roll->setMinimumWidth(scaled(110)); });
}

void AttackDialog::chooseSides(const QUuid& attackerId, const QUuid& selected) {
    AttackDialog::listCharacters();
    const Cast& cast = chronicle().cast;
    const Character* attacker = cast.find(attackerId);
    if (!attacker)
        attacker = cast.find(selected);
    // Someone who is down is far likelier to be attacked than to attack.
    if (attacker && attacker->canAct())
        m_attacker->picker()->setCurrent(attacker->id);
    if (selected != m_attacker->picker()->current())
        m_target->picker()->setCurrent(selected);
    (m_attacker->picker()->current().isNull() ? m_attacker->picker() : m_target->picker())
        ->setFocus(Qt::TabFocusReason);
    // A player alone in their file has nobody to work out odds against.
    m_odds->setHidden(cast.size() < 2);
}

void AttackDialog::keyPressEvent(QKeyEvent* event) {
    if (DiceRow::startsDice(*event))
        m_attacker->requireRoll();
    ActionDialog::keyPressEvent(event);
}

void AttackDialog::listCharacters() {
    m_attacker->picker()->offer(chronicle().cast);
    m_target->picker()->offer(chronicle().cast, {}, tr("Nobody"));
}

void AttackDialog::followPickers() {
    const Character* attacker = chronicle().cast.find(m_attacker->picker()->current());
    if (!attacker)
        return;
    const bool newAttacker = attacker->id != m_attack.who;
    if (newAttacker) {
        const QUuid chosen = m_target->picker()->current();
        if (chosen.isNull() || chosen == attacker->id || chosen == m_guessedTarget)
            m_target->picker()->setCurrent(m_guessedTarget = m_memory->foeOf(attacker->id));
        m_options->foldPicks(!hasPlaybook(*attacker));
        m_attacker->takeUp(*attacker, chronicle().stage.houseRules, m_memory->weaponOf(*attacker),
                           m_memory->skipsRoll(attacker->id));
        if (m_target->picker() == focusWidget())
            m_target->picker()->lineEdit()->selectAll();
    }
    const QUuid target = m_target->picker()->current();
    if (newAttacker || target != m_attack.target) {
        m_target->takeUp(attacker->rules(), chronicle().stage.encounter.stateOf(target));
        m_choices->reset(chronicle().cast.find(target), chronicle().stage.houseRules);
        m_options->reset();
        m_outcome->forgetSpare();
    }
}

/// Reads all but the dice into `m_attack` and `m_plan`.
void AttackDialog::prepare() {
    followPickers();
    m_plan.reset();
    m_waiting = true;
    if (m_attacker->picker()->current().isNull())
        refuse(tr("Choose an attacker."));
    m_attack = m_attacker->attackBy(character(m_attacker->picker()->current()));
    m_attack.replies.ticks = m_options->ticks();
    m_attack.target = m_target->picker()->current();
    m_dice->showRowsFor(m_attack);
    const auto* harm = std::get_if<HarmAttack>(&m_attack.options);
    if (m_attack.target.isNull() && harm && harm->noRoll)
        refuse(tr("Choose a target."));
    m_waiting = false;
    m_target->complete(m_attack, chronicle());
    m_choices->complete(m_attack);
    m_plan = planAttack(chronicle(), m_attack).orRefuse();
}

Action AttackDialog::action() {
    m_reached = Reached::Plan;
    prepare();
    const auto* harm = std::get_if<HarmAttack>(&m_attack.options);
    const bool needsDice = !harm || !harm->noRoll;
    // A player's dice are on the table, but nobody waits for an NPC's.
    m_rolled |= needsDice && !m_attack.target.isNull() && !character(m_attack.who).playerCharacter;
    m_waiting = needsDice && !m_rolled && !m_dice->isTyped();
    if (m_waiting)
        refuse(m_attack.target.isNull() ? tr("Choose a target, or roll without one.")
                                        : tr("Roll, or type the table’s dice."));
    m_dice->complete(m_attack, *m_plan, [this](const Attack& sofar) { return trial(sofar).change.orRefuse(); });
    // The odds stay those of an attack that spares nobody.
    Attack attack = m_attack;
    attack.spare = m_outcome->spares();
    m_reached = Reached::Dice;
    settle(*m_options, [&](const Answers& answers) {
        attack.replies = answers.replies;
        return attack;
    });
    m_reached = Reached::Hit;
    attack.react = m_reaction->settle(chronicle(), m_options->options().reactions, [&](const Use& reaction) {
        attack.react = reaction;
        return trial(attack);
    });
    return attack;
}

void AttackDialog::setAwaitingRoll(bool awaiting) {
    setButtonRole(m_roll, awaiting ? ButtonRole::Primary : ButtonRole::Normal);
    m_roll->setText(m_rolled || m_dice->isTyped() ? tr("Roll again") : tr("Roll"));
    (awaiting ? m_roll : primaryButton())->setDefault(true);
}

void AttackDialog::present(const Result<Change>& change) {
    const Character* target = chronicle().cast.find(m_target->picker()->current());
    Attack alone = m_attack;
    alone.target = QUuid();
    const auto roll = attempt([&] { return m_plan ? m_plan->roll : planAttack(chronicle(), alone).orRefuse().roll; });
    if (roll)
        m_attacker->showRoll(m_attack, *roll);
    else
        m_attacker->clearSum();
    if (m_plan && target) {
        const Odds odds = *oddsOf(chronicle(), m_attack);
        m_target->showPlan(m_attack, *m_plan, chronicle());
        m_odds->setOdds(&odds);
    } else {
        m_target->clearSum();
        m_odds->setOdds(nullptr);
    }
    m_dice->showThreshold(m_attack, m_plan ? &*m_plan : nullptr);
    if (m_reached == Reached::Plan)
        m_options->showOnly(m_plan ? m_plan->ticks : QList<TickOffer>());
    if (m_reached != Reached::Hit)
        m_reaction->hide();

    if (change) {
        m_dice->showRolls(m_attack, *m_plan, *change);
        m_choices->showChange(chronicle(), m_attack, *change);
        m_outcome->showChange(chronicle(), m_attack, *change);
        // On a small screen the outcome lies below the fold.
        if (std::exchange(m_revealed, change->rolls()) != change->rolls() && !optionHasFocus())
            reveal(m_reaction->isAncestorOf(focusWidget()) ? static_cast<QWidget*>(m_reaction) : m_result);
    } else {
        if (m_waiting || !m_plan)
            m_dice->showBlank(m_attack, roll ? roll->total() : 0, m_plan ? &*m_plan : nullptr);
        if (m_reached != Reached::Hit)
            m_choices->hide();
        m_outcome->showNotice(change.reason(), !m_waiting, target);
    }
    primaryButton()->setText(m_outcome->applyText());
    setRefusal(m_roll, !m_plan                               ? change.reason()
                       : change && change->rolls().isEmpty() ? tr("Nothing is rolled.")
                                                             : QString());
    setAwaitingRoll(m_waiting);
}

void openAttack(Document& document, const QUuid& selected, QWidget* parent) {
    (new AttackDialog(document, document.stage().encounter.acting, selected, parent))->start();
}

void openAttackBy(Document& document, const QUuid& attacker, QWidget* parent) {
    (new AttackDialog(document, attacker, attacker, parent))->start();
}

} // namespace scarbook

#include "attack_dialog.moc"
