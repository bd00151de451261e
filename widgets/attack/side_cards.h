#pragma once

#include "model/combat/attack_plan.h"
#include "widgets/actions/options.h"
#include "widgets/actions/qualities_button.h"
#include "widgets/controls/card.h"

namespace scarbook {

class CharacterPicker;
class FlowLayout;

/// One side of an attack: who, their options, and at the foot a sum with its total.
class SideCard : public Card {
    Q_OBJECT
public:
    CharacterPicker* picker() const { return m_picker; }
    void clearSum() { showSum({}, {}); }

protected:
    SideCard(const QString& heading, const QString& name);

    void addBesidePicker(QComboBox* box, const QString& accessibleName);
    /// An option that only attackers of one system have, or without `rules` one for all.
    void addOption(QWidget* option, std::optional<Rules> rules = {});
    void showOptionsFor(Rules rules);
    void showSum(const QString& working, const QString& total);

private:
    CharacterPicker* m_picker;
    QHBoxLayout* m_top;
    FlowLayout* m_options;
    QList<std::pair<QWidget*, Rules>> m_optionsByRules;
    Label* m_working;
    Label* m_total;
};

class AttackerCard : public SideCard {
    Q_OBJECT
public:
    AttackerCard();

    /// Lists the attacker's weapons with `weapon` chosen, and puts the options back to their defaults.
    void takeUp(const Character& attacker, const HouseRules& rules, const WeaponChoice& weapon, bool noRoll);
    /// The attack as far as this card decides it.
    Attack attackBy(const Character& attacker);
    void showRoll(const Attack& attack, const Sum& roll);
    void requireRoll() { m_noRoll->setChecked(false); }

private:
    QList<WeaponOffer> m_offers;
    QComboBox* m_weapon = new QComboBox;
    EnumBox<Attribute>* m_attribute = new EnumBox<Attribute>("attribute");
    QSpinBox* m_modifier = modifierOption();
    QCheckBox* m_willpower = willpowerOption();
    EnumBox<Edge>* m_edge = edgeOption();
    NamedNumber* m_harm = new NamedNumber("harm", limits::namedHarm, tr("Usual"));
    QCheckBox* m_extraHarm = checkOption("extraHarm", tr("E&xtra Harm (+1)"));
    QCheckBox* m_noRoll = checkOption("noRoll", tr("&No roll"));
    QualitiesButton* m_qualities = new QualitiesButton;
    int m_weaponShown = -1;
};

class TargetCard : public SideCard {
    Q_OBJECT
public:
    TargetCard();

    /// Puts the options back to their defaults, with Evading and Surprised as the encounter has them.
    void takeUp(Rules attackerRules, const Combatant& target);
    /// Adds this card's options to an attack whose attacker, weapon and target are set. Without a target it has none.
    void complete(Attack& attack, const Chronicle& chronicle);
    void showPlan(const Attack& attack, const AttackPlan& plan, const Chronicle& chronicle);

private:
    void offerStaking(Attack trial, const Chronicle& chronicle);

    EnumBox<DamageType>* m_type = new EnumBox<DamageType>("type", {}, tr("Type of damage"));
    QCheckBox* m_evading = checkOption("evading", fill(tr("Evading (+%1)"), evadingDice));
    QCheckBox* m_surprised = checkOption("surprised", tr("Surprised"));
    QCheckBox* m_ignoreArmor = checkOption("ignoreArmor", tr("&Ignore armor"));
    NamedNumber* m_defense = new NamedNumber("defense", limits::namedDefense, tr("Usual"));
    QCheckBox* m_stake = checkOption("stake", tr("&Stake"));
    QCheckBox* m_helpless = checkOption("helpless", tr("&Helpless"));
};

} // namespace scarbook
