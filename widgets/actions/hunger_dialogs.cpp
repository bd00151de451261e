#include "model/harm/blood.h"
#include "model/play/choices.h"
#include "model/play/moves.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/vampire/vampire_dialogs.h"

namespace scarbook {
namespace {

class HungerCheckDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(HungerCheckDialog)
public:
    HungerCheckDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "hungerCheckDialog", tr("Hunger Check"), tr("Apply"), parent), m_who(who),
          m_panel(addPanel()) {}

private:
    Action action() override {
        return settle(*m_panel, [this](const Answers& answers) {
            return HungerCheck{m_who, answers.replies.checks, answers.replies};
        });
    }

    QUuid m_who;
    OptionsPanel* m_panel;
};

class MendDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(MendDialog)
public:
    MendDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "mendDialog", tr("Mend"), tr("Mend"), parent), m_who(who) {
        m_when->setAccessibleName(tr("When"));
        for (const MendTime when : allOf<MendTime>()) {
            const auto refusal = whyNot(chronicle(), Mend{who, when});
            setRefusal(m_when->addSegment(int(when), labelOf(when), keyOf(when)), reasonOf(refusal));
        }
        if (const Character* mender = chronicle().cast.find(who); mender && mender->harm())
            m_when->setCurrent(int(nextMendTime(*mender, chronicle().stage)));
        m_when->segment(int(MendTime::Now))->hide();
        addLine(m_when);
        m_when->setHidden(chronicle().stage.houseRules.mendAnyMoment);
        m_panel = addPanel();
    }

private:
    Action action() override {
        return settle(*m_panel, [this](const Answers& answers) {
            return Mend{m_who, MendTime(m_when->current()), answers.replies.checks, answers.replies};
        });
    }

    QUuid m_who;
    Segmented* m_when = new Segmented;
    OptionsPanel* m_panel;
};

class FeedDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(FeedDialog)
public:
    FeedDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "feedDialog", {}, tr("Feed"), parent), m_who(who) {
        setTitle(fill(tr("%1 Feeds"), excerpt(nameOf(who))));
        m_drained->setToolTip(plainToolTip(tr("Only draining a vessel takes potent Blood below its lowest Hunger.")));
        addOption(labelled(tr("Vessel"), m_vessel));
        addOption(m_drained);
        m_panel = addPanel();
        const Character* feeder = chronicle().cast.find(who);
        const bool listsPicks = feeder && hasPlaybook(*feeder);
        if (listsPicks) {
            m_panel->pairPicks();
            setPreferredWidth(820);
        } else {
            m_panel->foldPicks();
        }

        m_heal->addSegment(healNothing, listsPicks ? tr("No, pick other benefits") : tr("Nothing"), "nothing");
        for (const DamageType type : typesOf(Rules::Harm))
            m_heal->addSegment(int(type), amountOf(healedByFeeding(Tier::Full, type), type, Rules::Harm), keyOf(type));
        m_slake->setToolTip(plainToolTip(tr("Name another drop for animals, bags, potent Blood or a complication.")));
        auto* outcome = new QWidget;
        auto* row = new FlowLayout(outcome, 12, 8);
        row->addWidget(labelled(tr("Heal"), m_heal));
        row->addWidget(labelled(tr("Hunger slaked"), m_slake));
        m_panel->addToResult(outcome);
        connect(m_heal, &Segmented::chosen, this, [this](int id) { m_wish = id; });
        // Whoever it was taken from gains Hunger, and the drinker a step towards a Bond.
        connect(this, &QDialog::accepted, &document, [this, &document, parent] {
            if (m_vessel->value() == Vessel::Vampire)
                openDrink(document, m_who, {}, parent);
        });
    }

private:
    static constexpr int healNothing = 100;

    /// Offers what this roll can heal. The worst of that is chosen, unless the user has wished for something else.
    std::optional<DamageType> chooseHealing(Tier tier) {
        int choice = healNothing;
        for (const DamageType type : typesOf(Rules::Harm)) {
            const auto refusal = whyFeedingCannotHeal(character(m_who), tier, type);
            setRefusal(m_heal->segment(int(type)), reasonOf(refusal));
            choice = refusal ? choice : int(type);
        }
        if (m_wish && m_heal->segment(*m_wish)->isEnabled())
            choice = *m_wish;
        m_heal->setCurrent(choice);
        return choice == healNothing ? std::nullopt : std::optional(DamageType(choice));
    }

    Action action() override {
        const HarmSheet* sheet = character(m_who).harm();
        for (QWidget* option : std::initializer_list<QWidget*>{m_vessel->parentWidget(), m_drained})
            option->setVisible(sheet && !sheet->playbook.isEmpty());
        return settle(*m_panel, [this](const Answers& answers) {
            Feed feed{.who = m_who,
                      .slake = m_slake->named(),
                      .modifier = answers.modifier,
                      .edge = answers.edge,
                      .dice = answers.dice,
                      .replies = answers.replies,
                      .vessel = *m_vessel->value(),
                      .drained = m_drained->isChecked()};
            if (const Result<Change> unhealed = trial(feed).change)
                feed.heal = chooseHealing(*unhealed->tier);
            return feed;
        });
    }

    QUuid m_who;
    EnumBox<Vessel>* m_vessel = new EnumBox<Vessel>("vessel");
    QCheckBox* m_drained = checkOption("drained", tr("Drained"));
    OptionsPanel* m_panel;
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
