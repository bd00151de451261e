#include "model/harm/blood.h"
#include "model/play/choices.h"
#include "model/play/moves.h"
#include "model/play/resolve.h"
#include "model/rolls/pools.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/options.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"

namespace scarbook {
namespace {

class HungerCheckDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(HungerCheckDialog)
public:
    HungerCheckDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "hungerCheckDialog", tr("Hunger Check"), tr("Apply"), parent), m_who(who),
          m_die(addDice(RollKind::Hunger, tr("Hunger"))) {}

private:
    Action action() override { return HungerCheck{m_who, m_die->read(1)}; }

    QUuid m_who;
    DiceRow* m_die;
};

class MendDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(MendDialog)
public:
    MendDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "mendDialog", tr("Mend"), tr("Mend"), parent), m_who(who) {
        m_when->setAccessibleName(tr("When"));
        for (const MendTime when : allOf<MendTime>()) {
            const auto refusal = whyNot(chronicle(), Mend{who, when});
            setRefusal(m_when->addSegment(int(when), labelOf(when), keyOf(when)), refusal.value_or(Refusal()).reason);
        }
        if (const Character* mender = chronicle().cast.find(who); mender && mender->harm())
            m_when->setCurrent(int(nextMendTime(*mender, chronicle().stage.clock)));
        addLine(m_when);
        m_die = addDice(RollKind::Hunger, tr("Hunger"));
    }

private:
    Action action() override { return Mend{m_who, MendTime(m_when->current()), m_die->read(1)}; }

    QUuid m_who;
    Segmented* m_when = new Segmented;
    DiceRow* m_die;
};

class FeedDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(FeedDialog)
public:
    FeedDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "feedDialog", tr("Feed"), tr("Feed"), parent), m_who(who) {
        addOption(labelled(tr("Modifier"), m_modifier));
        addOption(m_edge);
        addDice(RollKind::Move, tr("Roll"));

        m_heal->addSegment(healNothing, tr("Nothing"), "nothing");
        for (const DamageType type : typesOf(Rules::Harm))
            m_heal->addSegment(int(type), amountOf(healedByFeeding(Tier::Full, type), type, Rules::Harm), keyOf(type));
        m_slake->setToolTip(plainToolTip(tr("Name another drop for animals, bags, potent Blood or a complication.")));
        addOption(labelled(tr("Heal"), m_heal));
        addOption(labelled(tr("Hunger slaked"), m_slake));
        connect(m_heal, &Segmented::chosen, this, [this](int id) { m_wish = id; });
    }

private:
    static constexpr int healNothing = 100;

    /// Offers what this roll can heal. The worst of that is chosen, unless the user has wished for something else.
    std::optional<DamageType> chooseHealing(Tier tier) {
        int choice = healNothing;
        for (const DamageType type : typesOf(Rules::Harm)) {
            const auto refusal = whyFeedingCannotHeal(character(m_who), tier, type);
            setRefusal(m_heal->segment(int(type)), refusal.value_or(Refusal()).reason);
            choice = refusal ? choice : int(type);
        }
        if (m_wish && m_heal->segment(*m_wish)->isEnabled())
            choice = *m_wish;
        m_heal->setCurrent(choice);
        return choice == healNothing ? std::nullopt : std::optional(DamageType(choice));
    }

    Action action() override {
        Feed feed{.who = m_who, .slake = m_slake->named(), .modifier = m_modifier->value(), .edge = m_edge->value()};
        feed.dice = readMoveDice(feed);
        feed.heal = chooseHealing(*tryOut(feed).tier);
        return feed;
    }

    QUuid m_who;
    QSpinBox* m_modifier = modifierOption();
    EnumBox<Edge>* m_edge = edgeOption();
    Segmented* m_heal = new Segmented;
    NamedNumber* m_slake = new NamedNumber("slake", limits::slake, tr("As rolled"));
    std::optional<int> m_wish;
};

} // namespace

void openHungerCheck(Document& document, const QUuid& who, QWidget* parent) {
    (new HungerCheckDialog(document, who, parent))->start();
}

void openMend(Document& document, const QUuid& who, QWidget* parent) {
    (new MendDialog(document, who, parent))->start();
}

void openFeed(Document& document, const QUuid& who, QWidget* parent) {
    (new FeedDialog(document, who, parent))->start();
}

} // namespace scarbook
