#include "widgets/attack/side_cards.h"

#include "model/play/offers.h"
#include "widgets/actions/character_picker.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/reading_order.h"

namespace scarbook {

SideCard::SideCard(const QString& heading, const QString& name)
    : Card(heading), m_picker(new CharacterPicker(name, heading)), m_top(new QHBoxLayout),
      m_options(new FlowLayout(nullptr, 10, 8)), m_working(wrappedLabel(name + "Working", Label::Role::Muted)),
      m_total(new Label({}, Label::Role::Title)) {
    m_total->setObjectName(name + "Total");
    layout()->setContentsMargins(16, 9, 16, 6);
    body()->addLayout(m_top);
    body()->addLayout(m_options);
    m_top->addWidget(m_picker, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_working, 1);
    foot->addWidget(m_total);
    addFooter(foot);
}

void SideCard::addBesidePicker(QComboBox* box, const QString& accessibleName) {
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(20);
    m_top->addWidget(box, 1);
}

void SideCard::addOption(QWidget* option, std::optional<Rules> rules) {
    m_options->addWidget(option);
    if (rules)
        m_optionsByRules.append({option, *rules});
}

void SideCard::showOptionsFor(Rules rules) {
    for (const auto& [option, owner] : std::as_const(m_optionsByRules))
        option->setVisible(owner == rules);
}

void SideCard::showSum(const QString& working, const QString& total) {
    m_working->setText(working);
    m_total->setText(total);
    m_total->setToolTip(plainToolTip(working));
}

AttackerCard::AttackerCard() : SideCard(tr("Attacker"), "attacker") {
    m_weapon->setObjectName("weapon");
    m_attribute->setAccessibleName(tr("Attribute"));
    m_harm->setToolTip(plainToolTip(tr("Name a number in place of the weapon’s.")));
    m_extraHarm->setToolTip(plainToolTip(tr("The attacker picks more Harm as one of the roll’s effects.")));
    m_noRoll->setToolTip(plainToolTip(tr("An enemy simply hurts someone, or the target cannot resist.")));
    addToHeader(m_qualities);
    addBesidePicker(m_weapon, tr("Weapon"));
    addAccessKey(picker(), tr("Attacker"), tr("Alt+A"));
    addAccessKey(m_weapon, tr("Weapon"), tr("Alt+W"));
    addAccessKey(m_modifier, tr("Modifier"), tr("Alt+M"));
    addOption(m_attribute, Rules::Health);
    addOption(m_edge, Rules::Harm);
    addOption(labelled(tr("Modifier"), m_modifier));
    addOption(m_willpower, Rules::Health);
    addOption(m_noRoll, Rules::Harm);
    addOption(labelled(tr("Harm"), m_harm), Rules::Harm);
    addOption(m_extraHarm, Rules::Harm);
    showOptionsFor(Rules::Health);
}

void AttackerCard::takeUp(const Character& attacker, const HouseRules& rules, const WeaponChoice& weapon, bool noRoll) {
    m_offers = weaponsFor(attacker);
    m_weapon->clear();
    for (const WeaponOffer& offer : std::as_const(m_offers)) {
        m_weapon->addItem(
            fill(tr("%1  %2"), isolated(titleOf(attacker, offer)), ratingText(attacker, offer.weapon, rules)));
        if (offer.choice == weapon)
            m_weapon->setCurrentIndex(m_weapon->count() - 1);
    }
    m_weaponShown = -1;
    m_modifier->setValue(0);
    m_edge->setValue({});
    for (QCheckBox* box : {m_willpower, m_extraHarm})
        box->setChecked(false);
    m_noRoll->setChecked(noRoll);
    showOptionsFor(attacker.rules());
}

Attack AttackerCard::attackBy(const Character& attacker) {
    const WeaponOffer& offer = m_offers[m_weapon->currentIndex()];
    if (std::exchange(m_weaponShown, m_weapon->currentIndex()) != m_weapon->currentIndex()) {
        m_attribute->setValue(usualAttribute(offer.weapon.skill));
        m_harm->forget();
        m_qualities->forget();
    }
    Attack attack{.who = attacker.id,
                  .weapon = offer.choice,
                  .modifier = m_modifier->value(),
                  .qualities = m_qualities->qualities()};
    if (attacker.health()) {
        offerWillpower(m_willpower, attacker);
        attack.options = HealthAttack{.attribute = m_attribute->value(), .willpower = m_willpower->isChecked()};
    } else {
        attack.options = HarmAttack{.harm = m_harm->named(),
                                    .edge = m_edge->value(),
                                    .extraHarm = m_extraHarm->isChecked(),
                                    .noRoll = m_noRoll->isChecked()};
    }
    for (QWidget* ofTheRoll : std::initializer_list<QWidget*>{m_edge, m_modifier})
        setRefusal(ofTheRoll, m_noRoll->isChecked() ? tr("Nothing is rolled.") : QString());
    return attack;
}

void AttackerCard::showRoll(const Attack& attack, const Sum& roll) {
    const auto* harm = std::get_if<HarmAttack>(&attack.options);
    if (!harm)
        showSum(roll.working(), tr("%n (die|dice)", nullptr, roll.total()));
    else if (harm->noRoll)
        showSum(fill(tr("Counts as %1"), labelOf(Tier::Full)), tr("No roll"));
    else
        showSum(roll.working(), roll.total() == 0 ? tr("2d6") : fill(tr("2d6 %1"), signedNumeral(roll.total())));
}

TargetCard::TargetCard() : SideCard(tr("Target"), "target") {
    m_defense->setToolTip(plainToolTip(tr("Name a pool in place of the target’s own.")));
    m_helpless->setToolTip(plainToolTip(tr("The target is asleep, bound or otherwise unable to resist the stake.")));
    addBesidePicker(m_type, tr("Type of damage"));
    addAccessKey(picker(), tr("Target"), tr("Alt+T"));
    addOption(m_evading, Rules::Health);
    addOption(m_surprised, Rules::Health);
    addOption(m_ignoreArmor);
    addOption(labelled(tr("Defense"), m_defense), Rules::Health);
    addOption(m_stake);
    addOption(m_helpless);
    takeUp(Rules::Health, {});
}

void TargetCard::takeUp(Rules attackerRules, const Combatant& target) {
    m_type->setValue({});
    m_evading->setChecked(target.evading);
    m_surprised->setChecked(target.surprised);
    m_defense->forget();
    for (QCheckBox* box : {m_ignoreArmor, m_stake, m_helpless})
        box->setChecked(false);
    m_stake->hide();
    m_helpless->hide();
    showOptionsFor(attackerRules);
}

void TargetCard::offerStaking(Attack trial, const Chronicle& chronicle) {
    trial.stake = trial.helpless = true;
    const QString reason = planAttack(chronicle, trial).reason();
    setRefusal(m_stake, reason, tr("Go for the heart. A stake that lands paralyses, and marks no Harm."));
    m_stake->setChecked(m_stake->isChecked() && reason.isEmpty());
    m_stake->setVisible(chronicle.cast.find(trial.target)->isVampire());
    m_helpless->setVisible(m_stake->isChecked());
}

void TargetCard::complete(Attack& attack, const Chronicle& chronicle) {
    for (QWidget* option : QWidgetList{m_type, m_evading, m_surprised, m_ignoreArmor, m_defense})
        option->setEnabled(!attack.target.isNull());
    if (attack.target.isNull())
        return;
    const AttackPlan usual = planAttack(chronicle, attack).orRefuse();
    m_type->offer(
        typesOf(chronicle.cast.find(attack.target)->rules()),
        fill(tr("%1 (%2)"), usual.type ? labelOf(*usual.type) : tr("No damage"), labelOf(usual.weapon.source)));
    offerStaking(attack, chronicle);

    attack.type = m_type->value();
    attack.ignoreArmor = m_ignoreArmor->isChecked();
    attack.stake = m_stake->isChecked();
    attack.helpless = attack.stake && m_helpless->isChecked();
    if (auto* options = std::get_if<HealthAttack>(&attack.options)) {
        options->evading = m_evading->isChecked();
        options->surprised = m_surprised->isChecked();
        options->defense = m_defense->named();
    }
}

void TargetCard::showPlan(const Attack& attack, const AttackPlan& plan, const Chronicle& chronicle) {
    if (std::holds_alternative<HealthAttack>(attack.options))
        return showSum(plan.defense.working(), tr("%n (die|dice)", nullptr, plan.defense.total()));
    const UsualHarm usual = *usualHarmOf(chronicle, attack);
    showSum(usual.harm.working(), usual.extraDice == 0
                                      ? fill(tr("%1 Harm"), usual.harm.total())
                                      : fill(tr("%1 + %2d6 Harm"), usual.harm.total(), usual.extraDice));
}

} // namespace scarbook
