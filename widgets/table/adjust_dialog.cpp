#include "widgets/table/adjust_dialog.h"

#include "model/combat/weapons.h"
#include "model/play/choices.h"
#include "model/play/second_answers.h"
#include "model/seats/seating.h"
#include "widgets/actions/options.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/actions/reaction_panel.h"

#include <QCheckBox>

namespace scarbook {
namespace {

class AdjustDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(AdjustDialog)

public:
    AdjustDialog(Document& document, const Seating::Outcome& asked, QWidget* parent)
        : PreviewDialog(document, "adjustDialog", excerpt(asked.change.account.headline), tr("Apply"), parent),
          m_asked(asked.action) {
        useDice(asked.dice);
        if (const auto* attack = std::get_if<Attack>(&m_asked)) {
            addAttackOptions(*attack, asked.change.tier.value_or(Tier::Miss));
        } else if (const int* amount = amountOf(m_asked)) {
            m_amount = numberOption("amount", limits::amount, *amount);
            addOption(labelled(tr("Amount"), m_amount));
        }
        m_panel = addPanel();
        m_panel->startWith(answersIn(m_asked));
        addLine(m_reaction);
    }

private:
    static int* amountOf(Action& action) {
        if (auto* damage = std::get_if<Damage>(&action))
            return &damage->hit.amount;
        auto* heal = std::get_if<Heal>(&action);
        return heal ? &heal->amount : nullptr;
    }

    void addAttackOptions(const Attack& attack, Tier tier) {
        if (std::holds_alternative<HarmAttack>(attack.options)) {
            addOption(labelled(tr("Harm"), m_named = new NamedNumber("harm", limits::namedHarm, tr("By weapon"))));
            addOption(m_harmBack = checkOption("harmBack", tr("Harm comes back on 9 or less")));
        } else {
            addOption(
                labelled(tr("Defense"), m_named = new NamedNumber("defense", limits::namedDefense, tr("Their own"))));
            addOption(labelled(tr("Modifier"), m_poolModifier = modifierOption()));
            m_poolModifier->setObjectName("poolModifier");
            m_poolModifier->setValue(attack.modifier);
        }
        if (storytellerDecidesStake(attack, tier))
            addOption(m_lands = checkOption("lands", tr("The stake finds the heart")));
    }

    void adjust(Attack& attack) const {
        attack.spare |= spared().contains(attack.target);
        attack.lands = m_lands && m_lands->isChecked();
        if (auto* harm = std::get_if<HarmAttack>(&attack.options)) {
            harm->harm = m_named->named();
            if (m_harmBack->isChecked() && !attack.target.isNull()) {
                harm->harmBack = usualHarmBack(character(attack.target), chronicle().stage.houseRules);
                harm->harmBack->spare = spared().contains(attack.who);
            }
        } else {
            std::get<HealthAttack>(attack.options).defense = m_named->named();
            attack.modifier = m_poolModifier->value();
        }
    }

    Action adjusted(const Answers& answers) const {
        Action action = withAnswers(m_asked, answers);
        if (int* amount = amountOf(action))
            *amount = m_amount->value();
        std::visit(Overloaded{[this](Attack& attack) { adjust(attack); },
                              [this](Damage& damage) { damage.spared = spared(); },
                              [this](auto& other) {
                                  if constexpr (requires { other.replies.spared; })
                                      other.replies.spared += spared();
                              }},
                   action);
        return action;
    }

    Action action() override {
        Action action = settle(*m_panel, [this](const Answers& answers) { return adjusted(answers); });
        std::visit(
            [&](auto& hit) {
                if constexpr (requires { hit.react; })
                    hit.react = m_reaction->settle(chronicle(), m_panel->options().reactions, [&](const Use& reaction) {
                        hit.react = reaction;
                        return trial(hit);
                    });
            },
            action);
        return action;
    }

    Action m_asked;
    OptionsPanel* m_panel;
    ReactionPanel* m_reaction = new ReactionPanel;
    QSpinBox* m_amount = nullptr;
    NamedNumber* m_named = nullptr;
    QSpinBox* m_poolModifier = nullptr;
    QCheckBox* m_harmBack = nullptr;
    QCheckBox* m_lands = nullptr;
};

} // namespace

void openAdjust(Seating& seating, int request, QWidget* parent) {
    const auto found = std::ranges::find(seating.requests(), request, &Request::id);
    const auto outcome = found == seating.requests().end() ? Refusal() : seating.outcomeOf(*found);
    if (!outcome)
        return;
    auto* dialog = new AdjustDialog(seating.document(), *outcome, parent);
    QObject::connect(dialog, &QDialog::accepted, &seating, [&seating, request] { seating.settle(request); });
    dialog->start();
}

} // namespace scarbook
