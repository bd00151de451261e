#include "widgets/coterie/member_line.h"

#include "model/powers/learning.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/option_lines.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>

namespace scarbook {

MemberLine::MemberLine(const Character& member, const QList<Stat>& stats)
    : m_who(member.id), m_takesPart(checkOption(member.name + " rolls", {})),
      m_stat(new EnumBox<Stat>(member.name + " stat", stats, tr("Best stat"))),
      m_ticks(new TermList(member.name + ' ')), m_working(wrappedLabel(member.name + " working", Label::Role::Small)),
      m_dice(new DiceRow(RollKind::Move, member.name, member.name + " dice")) {
    m_takesPart->setChecked(member.canAct());
    m_takesPart->setAccessibleName(fill(tr("%1 rolls"), member.name));
    m_stat->setAccessibleName(fill(tr("%1’s stat"), member.name));
    m_modifier->setObjectName(member.name + " modifier");
    m_modifier->setAccessibleName(fill(tr("%1’s modifier"), member.name));
    m_modifier->setToolTip(tr("Modifier"));
    m_edge->setObjectName(member.name + " edge");
    m_dice->replaceTitle(m_working);
    followTheme(this, [this, name = member.name] {
        m_takesPart->setFont(fontOf(TextStyle::Strong));
        m_takesPart->setText(withoutMnemonic(m_takesPart->fontMetrics().elidedText(name, Qt::ElideRight, scaled(140))));
        m_working->setFixedWidth(scaled(140));
    });

    auto* choices = new QHBoxLayout(m_choices);
    choices->setContentsMargins(0, 0, 0, 0);
    for (QWidget* choice : QWidgetList{m_stat, m_modifier, m_edge})
        choices->addWidget(choice);
    m_stat->setHidden(stats.isEmpty());
    auto* top = new QHBoxLayout;
    top->addWidget(m_takesPart);
    top->addStretch();
    top->addWidget(m_choices);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_dice);
    column->addWidget(m_ticks);
    connect(m_ticks, &TermList::edited, this, &MemberLine::edited);
}

MemberRoll MemberLine::roll() const {
    return {m_who, m_stat->value(), m_modifier->value(), m_edge->value(), {}, m_ticks->ticks()};
}

GivenDice MemberLine::offer(const Options& options) {
    const auto own = std::ranges::find(options.members, m_who, &MemberOffer::who);
    const bool rolls = own != options.members.end();
    m_choices->setVisible(takesPart());
    m_dice->setVisible(rolls);
    m_ticks->setLines(rolls ? termLines({}, own->ticks) : QList<TermLine>());
    if (!rolls)
        return {};
    const RollOffer& roll = own->roll;
    m_working->setText(joinedTerms({roll.bonus.working(), roll.edge ? labelOf(*roll.edge) : QString()}));
    return m_dice->read(diceInMove(roll.edge));
}

void MemberLine::showDice(const Change& change, bool typedToo) {
    for (const Event& event : change.events)
        if (const auto* rolled = std::get_if<Rolled>(&event);
            rolled && rolled->who == m_who && rolled->roll.kind == RollKind::Move && (typedToo || !m_dice->isTyped()))
            m_dice->showRoll(rolled->roll, DiceRow::resultOf(*rolled));
}

void MemberLine::focusDice() {
    m_dice->setFocus();
}

} // namespace scarbook
