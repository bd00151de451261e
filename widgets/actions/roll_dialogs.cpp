#include "model/play/choices.h"
#include "model/rolls/pools.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/reading_order.h"

#include <QLineEdit>

namespace scarbook {
namespace {

/// A roll whose result is for the story, so the result is what the dialog is about.
class PlainRollDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(RollDialog)
protected:
    PlainRollDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "rollDialog", {}, tr("Keep roll"), parent) {
        setTitle(fill(tr("%1 rolls"), nameOf(who)));
        showFigureOnly();
    }

    void addLabelOption(const QString& label) {
        m_label->setObjectName("label");
        m_label->setMaxLength(limits::nameLength);
        m_label->setPlaceholderText(tr("optional"));
        m_label->setText(label);
        addOption(labelled(tr("For"), m_label));
        connect(m_label, &QLineEdit::textEdited, this, &PlainRollDialog::refresh);
    }
    QString label() const { return m_label->text().simplified(); }

private:
    QLineEdit* m_label = new QLineEdit;
};

class PoolRollDialog : public PlainRollDialog {
    Q_DECLARE_TR_FUNCTIONS(RollDialog)
public:
    PoolRollDialog(Document& document, const RollTraits& roll, QWidget* parent)
        : PlainRollDialog(document, roll.who, parent), m_who(roll.who) {
        if (const Character* roller = chronicle().cast.find(m_who))
            m_offers = traitsFor(*roller);
        constexpr qsizetype usualSlots = 3;
        for (qsizetype slot = 0; slot < std::max(usualSlots, roll.pool.size()); ++slot) {
            QComboBox* box = m_traits.emplaceBack(new QComboBox);
            box->setObjectName(QStringLiteral("trait%1").arg(slot + 1));
            box->setAccessibleName(fill(tr("Trait %1"), slot + 1));
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMinimumContentsLength(8);
            box->setMaxVisibleItems(20);
            box->addItem(tr("No trait"));
            for (const TraitOffer& offer : std::as_const(m_offers)) {
                box->addItem(fill(tr("%1 %2"), isolated(offer.name), offer.dots));
                if (slot < roll.pool.size() && offer.trait == roll.pool[slot])
                    box->setCurrentIndex(box->count() - 1);
            }
            addOption(box);
        }
        m_modifier->setValue(roll.modifier);
        m_willpower->setChecked(roll.willpower);
        addOption(labelled(tr("Modifier"), m_modifier));
        addOption(m_willpower);
        addLabelOption(roll.label);
        addLine(m_working);
        m_panel = addPanel();
        m_panel->replaceRoll(m_dice);
        if (roll.pool.isEmpty())
            m_traits.first()->setFocus();
    }

private:
    Action action() override {
        offerWillpower(m_willpower, character(m_who));
        RollTraits roll{
            .who = m_who, .modifier = m_modifier->value(), .willpower = m_willpower->isChecked(), .label = label()};
        for (const QComboBox* box : std::as_const(m_traits))
            if (box->currentIndex() > 0)
                roll.pool.append(m_offers[box->currentIndex() - 1].trait);
        if (roll.pool.isEmpty()) {
            expectRefusal();
            m_working->clear();
            refuse(tr("Choose a trait, or type the start of its name."));
        }
        Questions questions(m_panel->ticks());
        const Sum pool = planPool(character(m_who), roll, {.chronicle = &chronicle(), .questions = &questions}).dice;
        m_working->setText(pool.equation());
        roll.dice = m_dice->read(pool.total());
        return settle(*m_panel, [&](const Answers& answers) {
            roll.replies = answers.replies;
            return roll;
        });
    }

    void present(const Result<Change>& change) override {
        if (change)
            m_dice->showRoll(change->rolls().first(), DiceRow::resultOf(change->rolls().first()));
        PlainRollDialog::present(change);
    }

    QUuid m_who;
    QList<TraitOffer> m_offers;
    QList<QComboBox*> m_traits;
    QSpinBox* m_modifier = modifierOption();
    QCheckBox* m_willpower = willpowerOption();
    Label* m_working = wrappedLabel("working", Label::Role::Muted);
    DiceRow* m_dice = new DiceRow(RollKind::Attack, tr("Pool"), "dice");
    OptionsPanel* m_panel;
};

class StatRollDialog : public PlainRollDialog {
    Q_DECLARE_TR_FUNCTIONS(RollDialog)
public:
    StatRollDialog(Document& document, const RollStat& roll, QWidget* parent)
        : PlainRollDialog(document, roll.who, parent), m_who(roll.who) {
        m_stat->setValue(roll.stat);
        addOption(labelled(tr("Stat"), m_stat));
        addLabelOption(roll.label);
        m_panel = addPanel();
        m_panel->startWith(roll.modifier, roll.edge);
    }

private:
    Action action() override {
        return settle(*m_panel, [this](const Answers& answers) {
            return RollStat{m_who,        *m_stat->value(), answers.modifier, answers.edge,
                            answers.dice, answers.replies,  label()};
        });
    }

    QUuid m_who;
    EnumBox<Stat>* m_stat = new EnumBox<Stat>("stat");
    OptionsPanel* m_panel;
};

} // namespace

void openRoll(Document& document, const RollTraits& roll, QWidget* parent) {
    (new PoolRollDialog(document, roll, parent))->start();
}

void openRoll(Document& document, const RollStat& roll, QWidget* parent) {
    (new StatRollDialog(document, roll, parent))->start();
}

} // namespace scarbook
