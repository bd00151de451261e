#include "model/play/second_answers.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/label.h"
#include "widgets/vampire/vampire_dialogs.h"

namespace scarbook {
namespace {

class NewResultDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(NewResultDialog)
public:
    NewResultDialog(Document& document, const PlayedRoll& played, QWidget* parent)
        : PreviewDialog(document, "newResultDialog", {}, tr("Apply"), parent), m_played(played.action) {
        replace(played);
        const LastRoll& roll = played.roll;
        setTitle(fill(tr("%1: %2, with its new total"), excerpt(nameOf(played.who)), roll.name));
        cancelButton()->setText(tr("Keep the old result"));
        body()->insertWidget(
            0, new Label(fill(tr("This takes back what the %1 did, and plays the same dice again."), roll.total),
                         Label::Role::Muted, Label::Fit::Wrap));
        m_panel = addPanel();
        m_panel->replaceRoll(
            new Label(fill(tr("Total %1: %2"), roll.totalNow(), labelOf(roll.tierNow())), Label::Role::Heading));
        if (const auto* attack = std::get_if<Attack>(&m_played); attack && roll.tierNow() != Tier::Miss) {
            m_panel->addToResult(m_extraHarm = checkOption("extraHarm", tr("1 extra Harm")));
            m_extraHarm->setChecked(std::get<HarmAttack>(attack->options).extraHarm);
        } else if (const auto* feed = std::get_if<Feed>(&m_played)) {
            m_heal = new EnumBox<DamageType>("heal", typesOf(Rules::Harm), tr("Nothing"));
            m_heal->setValue(feed->heal);
            m_panel->addToResult(labelled(tr("Heal"), m_heal));
        }
    }

private:
    Action action() override {
        return settle(*m_panel, [this](const Answers& answers) {
            Action again = m_played;
            if (auto* use = std::get_if<Use>(&again)) {
                use->replies = repliesAgain(use->replies, answers.replies);
                use->replies.spared += spared();
            } else if (auto* attack = std::get_if<Attack>(&again)) {
                attack->replies = repliesAgain(attack->replies, answers.replies);
                attack->spare = attack->spare || spared().contains(attack->target);
                std::get<HarmAttack>(attack->options).extraHarm = m_extraHarm && m_extraHarm->isChecked();
            } else if (auto* feed = std::get_if<Feed>(&again)) {
                feed->replies = repliesAgain(feed->replies, answers.replies);
                feed->heal = m_heal->value();
            }
            return again;
        });
    }

    void present(const Result<Change>& change) override {
        PreviewDialog::present(change);
        // The dice have fallen.
        findChild<QPushButton*>("roll")->hide();
    }

    Action m_played;
    OptionsPanel* m_panel;
    QCheckBox* m_extraHarm = nullptr;
    EnumBox<DamageType>* m_heal = nullptr;
};

} // namespace

void offerNewResult(Document& document, const QUuid& who, QWidget* parent) {
    if (const auto played = document.playedRolls().helpedRollOf(document.chronicle(), who))
        (new NewResultDialog(document, *played, parent))->start();
}

} // namespace scarbook
