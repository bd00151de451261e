#include "widgets/attack/attack_choices.h"

#include "model/combat/weapons.h"
#include "model/play/choices.h"
#include "widgets/actions/change_row.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/segmented.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace scarbook {
namespace {

enum StakeChoice { NormalHarm, StakeLands };

} // namespace

AttackChoices::AttackChoices(QWidget* parent)
    : QWidget(parent), m_lands(new Segmented), m_harmBack(new QWidget),
      m_comesBack(checkOption("harmComesBack", tr("Harm &back to the attacker"))),
      m_amount(numberOption("harmBack", limits::namedHarm, 0)), m_source(new EnumBox<Source>("harmBackSource")),
      m_attacker(new ChangeRow) {
    m_lands->addSegment(NormalHarm, tr("It only wounds"), "wounds");
    m_lands->addSegment(StakeLands, tr("The stake lands"), "lands");
    m_attacker->setObjectName("attackerChange");
    m_attacker->spare()->setObjectName("spareAttacker");
    auto* back = new FlowLayout(m_harmBack, 12, 8);
    m_amount->setAccessibleName(tr("Harm back to the attacker"));
    back->addWidget(m_comesBack);
    back->addWidget(m_amount);
    const auto tick = [this] { m_comesBack->setChecked(true); };
    connect(m_amount, &QSpinBox::valueChanged, this, tick);
    connect(m_amount->findChild<QLineEdit*>(), &QLineEdit::textEdited, this, tick);
    connect(m_source, &QComboBox::activated, this, tick);
    back->addWidget(labelled(tr("Source"), m_source));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(labelled(tr("Storyteller’s choice"), m_lands), 0, Qt::AlignLeft);
    layout->addWidget(m_harmBack);
    layout->addWidget(m_attacker);
}

void AttackChoices::reset(const Character* enemy, const HouseRules& rules) {
    m_lands->setCurrent(NormalHarm);
    const Hit usual = enemy ? usualHarmBack(*enemy, rules) : Hit{.amount = 1};
    m_amount->setValue(usual.amount);
    m_source->setValue(usual.source);
    m_comesBack->setChecked(false);
    m_attacker->spare()->setChecked(false);
}

void AttackChoices::complete(Attack& attack) const {
    attack.lands = attack.stake && m_lands->current() == StakeLands;
    if (auto* options = std::get_if<HarmAttack>(&attack.options);
        options && m_comesBack->isChecked() && m_amount->value() > 0)
        options->harmBack =
            Hit{.amount = m_amount->value(), .source = m_source->value(), .spare = m_attacker->spare()->isChecked()};
}

void AttackChoices::showChange(const Chronicle& chronicle, const Attack& attack, const Change& change) {
    const bool stake = change.tier && storytellerDecidesStake(attack, *change.tier);
    const bool harmBack = change.tier && allowsHarmBack(attack, *change.tier);
    m_lands->parentWidget()->setVisible(stake);
    m_harmBack->setVisible(harmBack);
    m_attacker->setVisible(change.blowOn(attack.who) != nullptr);
    m_attacker->setChange(chronicle, change, attack.who);
    setVisible(stake || harmBack);
}

} // namespace scarbook
