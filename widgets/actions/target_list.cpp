#include "widgets/actions/target_list.h"

#include "widgets/actions/character_picker.h"
#include "widgets/actions/options.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/theme/theme.h"

namespace scarbook {

TargetList::TargetList(QWidget* parent) : QWidget(parent) {
    new FlowLayout(this, 12, 8);
}

void TargetList::setOffer(const std::optional<TargetOffer>& offer, const Cast& cast) {
    setVisible(offer.has_value());
    m_offer = offer;
    if (!offer || (!m_pickers.isEmpty() && (!offer->several || m_pickers.last()->current().isNull())))
        return;
    const bool first = m_pickers.isEmpty();
    auto* picker = new CharacterPicker(first ? QStringLiteral("target") : fill("target%1", m_pickers.size() + 1),
                                       tr("Target"), this);
    m_pickers.append(picker);
    followTheme(picker, [picker] { picker->setMinimumWidth(scaled(190)); });
    fillPicker(picker, cast);
    QWidget* pair = labelled(first ? tr("Target") : tr("And"), picker);
    layout()->addWidget(pair);
    pair->show();
    if (first)
        setFocusProxy(picker);
    connect(picker, &QComboBox::currentIndexChanged, this, &TargetList::edited);
}

void TargetList::fillPicker(CharacterPicker* picker, const Cast& cast) const {
    const bool needed = picker == m_pickers.first() && m_offer && !m_offer->optional;
    picker->offer(
        cast, [](const Character& character) { return !isDead(character.status()); },
        needed ? QString() : tr("Nobody"));
}

void TargetList::listCharacters(const Cast& cast) {
    for (CharacterPicker* picker : std::as_const(m_pickers))
        fillPicker(picker, cast);
}

Ids TargetList::chosen() const {
    Ids ids;
    for (const CharacterPicker* picker : m_pickers)
        if (!picker->current().isNull())
            ids.append(picker->current());
    return ids;
}

} // namespace scarbook
