#include "model/change/telling.h"
#include "model/coterie/coterie_moves.h"
#include "model/coterie/coterie_sheet.h"
#include "widgets/actions/action_dialog.h"
#include "widgets/controls/card.h"
#include "widgets/coterie/coterie_dialogs.h"
#include "widgets/coterie/group_picks.h"
#include "widgets/coterie/member_line.h"

namespace scarbook {
namespace {

/// A card of the group's picks, over what they do.
class GroupDialog : public ActionDialog {
protected:
    GroupDialog(Document& document, const QString& objectName, const QString& title, const QString& primaryText,
                QWidget* parent)
        : ActionDialog(document, objectName, title, primaryText, parent) {
        m_card->body()->addWidget(m_picks);
        m_card->body()->addWidget(m_account);
        connect(m_picks, &GroupPicks::edited, this, &GroupDialog::refresh);
    }

    Card* card() const { return m_card; }

    template <typename GroupAction>
    GroupAction withPicks(GroupAction action) {
        action.picks =
            m_picks->settle(chronicle().cast, [this, action](const QList<GroupPick>& picks, const Ticks& ticks) {
                GroupAction draft = action;
                draft.picks = picks;
                draft.ticks = ticks;
                return trial(draft);
            });
        action.ticks = m_picks->ticks();
        m_asking = m_picks->isAsking() || (std::same_as<GroupAction, SpendSharedHold> && action.picks.isEmpty());
        return action;
    }

    void present(const Result<Change>& change) override {
        m_account->setRole(std::exchange(m_asking, false) || change ? Label::Role::Muted : Label::Role::Danger);
        if (!change)
            return m_account->setTextOrHide(change.reason());
        Change rest = *change;
        std::erase_if(rest.events, [](const Event& event) { return std::holds_alternative<GroupRolled>(event); });
        m_account->setTextOrHide(consequencesOf(chronicle(), rest).join(u' '));
    }

private:
    Card* m_card = new Card;
    GroupPicks* m_picks = new GroupPicks;
    Label* m_account = wrappedLabel("account", Label::Role::Muted);
    bool m_asking = false;
};

class CoterieMoveDialog : public GroupDialog {
    Q_DECLARE_TR_FUNCTIONS(CoterieMoveDialog)
public:
    CoterieMoveDialog(Document& document, const Entry& move, QWidget* parent)
        : GroupDialog(document, "coterieMoveDialog", move.name, tr("Apply"), parent), m_move(move.id),
          m_again(checkOption("force", tr("Allow it again this evening"))),
          m_stat(new EnumBox<Stat>("stat", move.as<CoterieMoveFacts>()->stats, tr("The group’s best stat"))) {
        setPreferredWidth(1040);
        const Stage& stage = document.stage();
        const CoterieMoveFacts& facts = *move.as<CoterieMoveFacts>();
        auto* rolls = new Card;
        rolls->body()->addWidget(m_again);
        m_again->setVisible(stage.coterie && hasMadeThisEvening(*stage.coterie, stage.clock, move));
        rolls->body()->addWidget(m_stat, 0, Qt::AlignLeft);
        m_stat->setAccessibleName(tr("The stat that all roll"));
        m_stat->setVisible(facts.oneStatForAll);
        const bool ownChoice = !facts.oneStatForAll && facts.stats.size() > 1;
        for (const QUuid& id : membersOf(document.cast()).mid(0, coterieListLength)) {
            rolls->body()->addWidget(
                m_members.emplaceBack(new MemberLine(character(id), ownChoice ? facts.stats : QList<Stat>())));
            connect(m_members.last(), &MemberLine::edited, this, &CoterieMoveDialog::refresh);
        }

        card()->body()->insertWidget(0, m_tier);
        card()->body()->insertWidget(1, m_text);
        auto* columns = new QHBoxLayout;
        columns->addWidget(rolls, 6);
        columns->addWidget(card(), 5);
        body()->addWidget(wrappedLabel("moveText", Label::Role::Muted, withNumbers(move.text, nullptr)));
        body()->addLayout(columns, 1);
        if (!move.byHand.isEmpty())
            body()->addWidget(
                wrappedLabel("byHand", Label::Role::Warning, fill(tr("Left to the table: %1"), move.byHand)));
        connect(addButton(tr("Roll again"), "roll"), &QPushButton::clicked, this, &CoterieMoveDialog::rollAgain);
        if (const auto first = std::ranges::find_if(m_members, &MemberLine::takesPart);
            first != m_members.end() && m_again->isHidden())
            (*first)->focusDice();
    }

private:
    Action action() override {
        MakeCoterieMove move{.move = m_move, .force = m_again->isChecked()};
        for (const MemberLine* member : std::as_const(m_members)) {
            if (!member->takesPart())
                continue;
            MemberRoll& roll = move.rolls.emplaceBack(member->roll());
            roll.stat = roll.stat ? roll.stat : m_stat->value();
        }
        // Scarbook's own dice tell each member's sum, and how many dice they may type.
        const Trial rolled = trial(move);
        QString fault;
        for (MemberLine* member : std::as_const(m_members)) {
            const auto typed = attempt([&] { return member->offer(rolled.options); });
            if (!typed)
                fault = typed.reason();
            else if (member->takesPart())
                std::ranges::find(move.rolls, member->who(), &MemberRoll::who)->dice = *typed;
        }
        const Trial typed = fault.isEmpty() ? trial(move) : Trial{Refusal{fault}, {}};
        showRolls(typed.change ? typed : rolled, bool(typed.change));
        move = withPicks(move);
        if (!fault.isEmpty())
            refuse(fault);
        return move;
    }

    void showRolls(const Trial& known, bool whole) {
        QString tier;
        if (known.change) {
            for (MemberLine* member : std::as_const(m_members))
                member->showDice(*known.change, whole);
            for (const Event& event : known.change->events)
                if (const auto* group = std::get_if<GroupRolled>(&event); group && whole)
                    tier = coterieText(*group);
        }
        m_tier->setTextOrHide(tier);
        m_text->setTextOrHide(whole ? known.options.resultText : QString());
    }

    QString m_move;
    QCheckBox* m_again;
    EnumBox<Stat>* m_stat;
    QList<MemberLine*> m_members;
    Label* m_tier = wrappedLabel("tier", Label::Role::Heading);
    Label* m_text = wrappedLabel("resultText", Label::Role::Body);
};

class SharedHoldDialog : public GroupDialog {
    Q_DECLARE_TR_FUNCTIONS(SharedHoldDialog)
public:
    SharedHoldDialog(Document& document, const Entry& move, QWidget* parent)
        : GroupDialog(document, "sharedHoldDialog", fill(tr("Spend Hold from %1"), move.name), tr("Spend"), parent),
          m_move(move.id) {
        setPreferredWidth(590);
        body()->addWidget(card(), 1);
    }

private:
    Action action() override { return withPicks(SpendSharedHold{m_move}); }

    QString m_move;
};

} // namespace

void openCoterieMove(Document& document, const Entry& move, QWidget* parent) {
    (new CoterieMoveDialog(document, move, parent))->start();
}

void openSharedHold(Document& document, const Entry& move, QWidget* parent) {
    (new SharedHoldDialog(document, move, parent))->start();
}

} // namespace scarbook
