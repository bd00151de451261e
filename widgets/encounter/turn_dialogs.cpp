#include "widgets/encounter/turn_dialogs.h"

#include "model/combat/in_sight.h"
#include "model/combat/turn_order.h"
#include "widgets/actions/action_dialog.h"
#include "widgets/actions/character_picker.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/options.h"
#include "widgets/controls/card.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>

namespace scarbook {
namespace {

/// A dialog that ends in the turn order that its action would leave.
class OrderDialog : public ActionDialog {
protected:
    using ActionDialog::ActionDialog;

    void addOrderCard() {
        auto* card = new Card(Words::tr("Turn order"));
        card->body()->addWidget(m_order);
        body()->addWidget(card, 1);
    }

    void present(const Result<Change>& change) override {
        m_order->setRole(change ? Label::Role::Body : Label::Role::Danger);
        if (!change)
            return m_order->setTextOrHide(change.reason());
        QStringList names;
        for (const QUuid& id : (change->stage ? change->stage->after : chronicle().stage).encounter.ids())
            names.append(excerpt(nameOf(id)));
        m_order->setTextOrHide(listed(names, mostListed));
    }

    static constexpr qsizetype mostListed = 40;

private:
    Label* m_order = wrappedLabel("order", Label::Role::Body);
};

class InitiativeDialog : public OrderDialog {
    Q_DECLARE_TR_FUNCTIONS(InitiativeDialog)
public:
    InitiativeDialog(Document& document, const Ids& who, QWidget* parent)
        : OrderDialog(document, "initiativeDialog", tr("Initiative"), tr("Set the order"), parent), m_who(who) {
        setPreferredWidth(600);
        auto* players = new Card(tr("Players"));
        auto* others = new Card(tr("The others"));
        players->setNote(tr("Type the faces or the total, then Tab"));
        others->setNote(tr("One goes after each player"));
        auto* flow = new FlowLayout(nullptr, 14, 6);
        others->body()->addLayout(flow);
        bool anyHidden = false;
        for (const QUuid& id : who) {
            const Character& one = character(id);
            anyHidden |= !isSeenByPlayers(one);
            if ((one.playerCharacter ? m_dice.size() : flow->count()) >= mostListed)
                continue;
            QCheckBox* takesPart = m_takesPart[id] =
                checkOption("takesPart " + one.name,
                            withoutMnemonic(fontMetrics().elidedText(one.name, Qt::ElideMiddle, scaled(140))));
            takesPart->setChecked(true);
            if (one.playerCharacter)
                players->body()->addWidget(makeRow(one, takesPart));
            else
                flow->addWidget(takesPart);
        }
        QWidget* reveal = labelled(tr("Reveal the hidden as their turns come"), m_reveal);
        others->body()->addWidget(reveal, 0, Qt::AlignLeft);
        addAccessKey(m_reveal, tr("What the player view shows of each, from their first turn on"), tr("Alt+R"));
        body()->addWidget(players);
        body()->addWidget(others);
        reveal->setVisible(anyHidden);
        players->setHidden(m_dice.isEmpty());
        others->setHidden(flow->count() == 0);
        addOrderCard();
        connect(addButton(tr("Roll again"), "roll"), &QPushButton::clicked, this, &InitiativeDialog::rollAgain);
        if (!m_dice.isEmpty())
            m_dice.first().second->setFocus();
    }

private:
    DiceRow* makeRow(const Character& player, QCheckBox* takesPart) {
        auto* row = new DiceRow(RollKind::Move, player.name, "dice " + player.name);
        row->replaceTitle(takesPart);
        followTheme(takesPart, [takesPart] { takesPart->setFixedWidth(scaled(170)); });
        m_dice.append({player.id, row});
        return row;
    }

    Action action() override {
        Initiative initiative{.who = m_who, .reveal = m_reveal->value().value_or(Reveal::Hidden)};
        initiative.who.removeIf(
            [this](const QUuid& id) { return m_takesPart.contains(id) && !m_takesPart[id]->isChecked(); });
        for (const auto& [id, row] : std::as_const(m_dice)) {
            row->field()->setEnabled(initiative.who.contains(id));
            if (initiative.who.contains(id))
                initiative.dice.insert(id, row->read(diceInMove({})));
            else
                row->showBlank(0);
        }
        return initiative;
    }

    void present(const Result<Change>& change) override {
        OrderDialog::present(change);
        for (const auto& [id, row] : std::as_const(m_dice))
            if (const Roll* roll = change ? change->roll(RollKind::Move, id) : nullptr)
                row->showRoll(*roll, totalText(*roll, initiativeBonus(character(id)).total()));
    }

    static QString totalText(const Roll& roll, int bonus) {
        return bonus == 0 ? fill(tr("Total %1"), roll.value)
                          : fill(tr("Total %1, with %2"), roll.value, signedNumeral(bonus));
    }

    Ids m_who;
    QHash<QUuid, QCheckBox*> m_takesPart;
    QList<std::pair<QUuid, DiceRow*>> m_dice;
    EnumBox<Reveal>* m_reveal = new EnumBox<Reveal>("reveal", {Reveal::Name, Reveal::Word, Reveal::Track}, tr("No"));
};

class DelayDialog : public OrderDialog {
    Q_DECLARE_TR_FUNCTIONS(DelayDialog)
public:
    DelayDialog(Document& document, QWidget* parent) : OrderDialog(document, "delayDialog", {}, tr("Delay"), parent) {
        setTitle(fill(tr("%1 waits"), excerpt(nameOf(chronicle().stage.encounter.acting))));
        setPreferredWidth(440);
        QWidget* line = labelled(tr("Until after"), m_after);
        static_cast<QBoxLayout*>(line->layout())->setStretchFactor(m_after, 1);
        body()->addWidget(line);
        addOrderCard();
        DelayDialog::listCharacters();
        m_after->setCurrent(canDelayAfter(chronicle()).value(0));
        m_after->setFocus(Qt::TabFocusReason);
    }

private:
    void listCharacters() override {
        m_after->offer(chronicle().cast,
                       [later = canDelayAfter(chronicle())](const Character& one) { return later.contains(one.id); });
        if (m_after->hasFocus() || !isVisible())
            m_after->lineEdit()->selectAll();
    }

    Action action() override { return Delay{m_after->current()}; }

    CharacterPicker* m_after = new CharacterPicker("after", tr("Until after"));
};

} // namespace

void openInitiative(Document& document, const Ids& who, QWidget* parent) {
    (new InitiativeDialog(document, who, parent))->start();
}

void openDelay(Document& document, QWidget* parent) {
    (new DelayDialog(document, parent))->start();
}

} // namespace scarbook
