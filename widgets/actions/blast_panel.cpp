#include "widgets/actions/blast_panel.h"

#include "widgets/actions/character_picker.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace scarbook {
namespace {

/// Nobody names an amount for each of a crowd.
constexpr qsizetype mostOwnAmounts = 40;

} // namespace

BlastPanel::BlastPanel(const Cast& cast, const Ids& victims)
    : m_victims(victims), m_label(new QLineEdit), m_thrower(new CharacterPicker("thrower", tr("Thrown by"))),
      m_another(new CharacterPicker("victim", tr("Also hit"))), m_amountLine(new QWidget) {
    m_label->setObjectName("label");
    m_label->setPlaceholderText(tr("Grenade"));
    m_label->setMaxLength(limits::nameLength);
    addAccessKey(m_label, tr("What it was, for the journal"), tr("Alt+N"));
    addAccessKey(m_thrower, tr("Who is named as its cause"), tr("Alt+B"));
    addAccessKey(m_another, tr("Add a victim, and give them an amount of their own"), tr("Alt+V"));
    // Or their labels would take the spare room, and stand far from them.
    for (CharacterPicker* picker : {m_thrower, m_another})
        picker->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* story = new QHBoxLayout;
    story->setSpacing(12);
    story->addWidget(labelled(tr("Name"), m_label), 1);
    story->addWidget(labelled(tr("By"), m_thrower), 1);
    story->addWidget(labelled(tr("Also hit"), m_another), 1);
    new FlowLayout(m_amountLine, 12, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(story);
    layout->addWidget(m_amountLine);
    m_amountLine->setVisible(victims.size() > 1 && victims.size() <= mostOwnAmounts);
    for (const QUuid& id : victims.size() <= mostOwnAmounts ? victims : Ids())
        if (const Character* victim = cast.find(id))
            addAmount(id, victim->name);

    connect(m_label, &QLineEdit::textEdited, this, &BlastPanel::edited);
    // Queued, since the picker has yet to finish with the key that chose.
    connect(m_another, &QComboBox::activated, this, &BlastPanel::addChosenVictim, Qt::QueuedConnection);
    const auto beginAmount = [this](const QString& digit) {
        if (auto* amount = qobject_cast<QSpinBox*>(focusWidget()))
            amount->findChild<QLineEdit*>()->insert(digit);
    };
    connect(m_another, &CharacterPicker::digitFollowed, this, beginAmount, Qt::QueuedConnection);
}

void BlastPanel::listCharacters(const Cast& cast) {
    m_thrower->offer(cast, {}, tr("Nobody"));
    m_another->offer(
        cast, [](const Character& character) { return !isDead(character.status()); }, tr("Nobody"));
}

void BlastPanel::addAmount(const QUuid& victim, const QString& name) {
    auto* amount = new NamedNumber("amount " + name, limits::amount, tr("Same"));
    m_amounts.insert(victim, amount);
    QWidget* pair = labelled(fontMetrics().elidedText(name, Qt::ElideMiddle, scaled(160)), amount);
    amount->setAccessibleName(fill(tr("Amount for %1"), name));
    m_amountLine->layout()->addWidget(pair);
    pair->show();
    connect(amount, &QSpinBox::valueChanged, this, &BlastPanel::edited);
}

void BlastPanel::addChosenVictim() {
    const QUuid victim = m_another->current();
    if (victim.isNull())
        return;
    if (!m_victims.contains(victim))
        m_victims.append(victim);
    if (!m_amounts.contains(victim))
        addAmount(victim, m_another->currentText());
    m_amountLine->show();
    m_another->setCurrent({});
    m_amounts[victim]->setFocus(Qt::TabFocusReason);
    emit edited();
}

void BlastPanel::complete(Damage& damage) const {
    damage.label = m_label->text();
    damage.thrower = m_thrower->current();
    for (const QUuid& id : std::as_const(damage.who))
        if (const NamedNumber* amount = m_amounts.value(id); amount && amount->named())
            damage.amounts.insert(id, *amount->named());
}

} // namespace scarbook
