#include "widgets/table/adjust_dialog.h"

#include "model/combat/weapons.h"
#include "model/play/choices.h"
#include "model/seats/seating.h"
#include "widgets/actions/options.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/actions/reaction_panel.h"

#include <QCheckBox>

namespace scarbook {
namespace {

/// The action and, of an attack, the options of its system.
template <typename Visit>
void visitParts(Action& action, const Visit& visit) {
    std::visit(visit, action);
    if (auto* attack = std::get_if<Attack>(&action))
        std::visit(visit, attack->options);
}

/// Calls `visit` with each of the action's answers and its place in `answers`.
template <typename Visit>
void pairAnswers(Action& action, Answers& answers, const Visit& visit) {
    const auto pair = [&](auto& one) {
        if constexpr (requires { one.modifier; })
            visit(one.modifier, answers.modifier);
        if constexpr (requires { one.edge; })
            visit(one.edge, answers.edge);
        if constexpr (requires { one.meanwhile; }) {
            visit(one.number, answers.number);
            visit(one.stat, answers.stat);
        }
        if constexpr (requires { one.replies.picks; }) {
            visit(one.replies.ticks, answers.replies.ticks);
            visit(one.replies.picks, answers.replies.picks);
        }
    };
    visitParts(action, pair);
}

/// The storyteller's typed dice take the place of the player's.
void takeDice(Action& action, const Answers& answers) {
    const auto take = [](GivenDice& held, const GivenDice& typed) { held = typed == GivenDice() ? held : typed; };
    const auto takeAll = [&](auto& one) {
        if constexpr (requires { GivenDice(one.dice); })
            take(one.dice, answers.dice);
        if constexpr (requires { one.replies.checks; }) {
            take(one.replies.checks, answers.replies.checks);
            take(one.replies.amount, answers.replies.amount);
        }
    };
    visitParts(action, takeAll);
}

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
        Answers answers;
        pairAnswers(m_asked, answers, [](const auto& given, auto& shown) { shown = given; });
        m_panel->startWith(answers);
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

    Action adjusted(Answers answers) const {
        Action action = m_asked;
        pairAnswers(action, answers, [](auto& given, const auto& shown) { given = shown; });
        takeDice(action, answers);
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
