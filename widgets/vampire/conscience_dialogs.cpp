#include "widgets/actions/dice_row.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/label.h"
#include "widgets/vampire/vampire_dialogs.h"

namespace scarbook {
namespace {

class StainDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(StainDialog)
public:
    StainDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "stainDialog", {}, tr("Mark"), parent), m_who(who) {
        setTitle(fill(tr("%1 marks Stains"), excerpt(nameOf(who))));
        addOption(labelled(tr("Stains"), m_count));
        addOption(new Label(tr("1 for a small wrong, 2 or 3 for a grave one"), Label::Role::Muted));
        m_panel = addPanel();
        m_count->setFocus();
        m_count->selectAll();
    }

private:
    Action action() override {
        return settle(*m_panel, [this](const Answers& answers) {
            return MarkStains{m_who, m_count->value(), answers.replies};
        });
    }

    QUuid m_who;
    QSpinBox* m_count = numberOption("count", limits::stainsAtOnce, 1);
    OptionsPanel* m_panel;
};

const RemorseChecked* remorseIn(const Result<Change>& change) {
    if (change)
        for (const Event& event : change->events)
            if (const auto* check = std::get_if<RemorseChecked>(&event))
                return check;
    return nullptr;
}

class RemorseDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(RemorseDialog)
public:
    RemorseDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "remorseDialog", {}, tr("Apply"), parent), m_who(who) {
        setTitle(fill(tr("%1 makes a Remorse Check"), excerpt(nameOf(who))));
        body()->insertWidget(
            0, new Label(tr("A die at or below the Stains costs 1 Humanity. The Stains clear either way."),
                         Label::Role::Muted, Label::Fit::Wrap));
        addLine(m_die);
        m_panel = addPanel();
        m_die->setFocus();
    }

private:
    Action action() override {
        RemorseCheck check{.who = m_who, .replies = {m_panel->ticks()}};
        const Trial rolled = trial(check);
        const RemorseChecked* own = remorseIn(rolled.change);
        m_die->setVisible(own != nullptr);
        if (own)
            check.dice = m_die->read(own->roll.pool);
        return settle(*m_panel, [&](const Answers& answers) {
            return RemorseCheck{m_who, check.dice, answers.replies};
        });
    }

    void present(const Result<Change>& change) override {
        if (const RemorseChecked* check = remorseIn(change))
            m_die->showRoll(check->roll, check->failed() ? tr("Fails") : tr("Passes"));
        PreviewDialog::present(change);
    }

    QUuid m_who;
    DiceRow* m_die = new DiceRow(RollKind::Remorse, tr("Die"), "remorseDice");
    OptionsPanel* m_panel;
};

} // namespace

void openStain(Document& document, const QUuid& who, QWidget* parent) {
    (new StainDialog(document, who, parent))->start();
}

void openRemorse(Document& document, const QUuid& who, QWidget* parent) {
    (new RemorseDialog(document, who, parent))->start();
}

} // namespace scarbook
