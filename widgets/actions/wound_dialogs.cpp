#include "model/play/choices.h"
#include "widgets/actions/blast_panel.h"
#include "widgets/actions/options.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/actions/qualities_button.h"
#include "widgets/actions/reaction_panel.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/theme/theme.h"

namespace scarbook {
namespace {

constexpr Range secondsExposed{1, 600};

class DamageDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(DamageDialog)
public:
    DamageDialog(Document& document, const Ids& who, QWidget* parent)
        : PreviewDialog(document, "damageDialog", {}, tr("Apply"), parent),
          m_blast(new BlastPanel(chronicle().cast, who)) {
        m_cause->setAccessibleName(tr("Cause"));
        m_cause->addSegment(0, tr("A blow"), "blow");
        for (int index = 0; index < m_hazards.size(); ++index)
            m_cause->addSegment(index + 1, m_hazards[index]->name,
                                "hazard-" + keyOf(m_hazards[index]->as<HazardFacts>()->source));
        for (const Source source : allOf<Source>())
            m_source->setItemData(int(source), plainToolTip(examplesOf(source)), Qt::ToolTipRole);

        addLine(m_cause);
        addOption(labelled(tr("Amount"), m_amount));
        addOption(labelled(tr("Seconds"), m_seconds));
        addOption(labelled(tr("Source"), m_source));
        addOption(labelled(tr("Type"), m_type));
        addOption(m_ignoreArmor);
        addOption(m_qualities);
        addLine(m_usual);
        addLine(m_blast);
        m_panel = addPanel();
        addLine(m_reaction);
        m_amount->setFocus();
        m_amount->selectAll();
        connect(m_cause, &Segmented::chosen, this, [this] { takeUpHazard(); });
        connect(m_blast, &BlastPanel::edited, this, &DamageDialog::refresh);
    }

private:
    const HazardFacts* hazard() const {
        return m_cause->current() > 0 ? m_hazards[m_cause->current() - 1]->as<HazardFacts>() : nullptr;
    }

    void takeUpHazard() {
        if (const HazardFacts* chosen = hazard()) {
            m_amount->setValue(chosen->harm.min);
            m_seconds->setValue(chosen->seconds);
            m_seconds->setSingleStep(chosen->seconds);
        }
        // After a click the amount is typed next. Arrow keys may have further to go.
        if (!showsFocus(m_cause->segment(m_cause->current()))) {
            m_amount->setFocus();
            m_amount->selectAll();
        }
    }

    static QString noteOn(const HazardFacts& hazard, int seconds, int total) {
        if (hazard.seconds == 0)
            return fill(tr("The usual amount is %1 to %2."), hazard.harm.min, hazard.harm.max);
        return fill(
            tr("The amount, usually %1 to %2, is for each %3 seconds: %4 in all for %n second(s).", nullptr, seconds),
            hazard.harm.min, hazard.harm.max, hazard.seconds, total);
    }

    void listCharacters() override { m_blast->listCharacters(chronicle().cast); }

    Action action() override {
        setTitle(fill(tr("Damage to %1"), namesOf(m_blast->victims())));
        m_type->offer(typesAmong(chronicle().cast, m_blast->victims()), tr("By source"));
        Hit hit{.amount = m_amount->value(),
                .source = m_source->value(),
                .type = m_type->value(),
                .ignoreArmor = m_ignoreArmor->isChecked(),
                .qualities = m_qualities->qualities()};
        const HazardFacts* chosen = hazard();
        if (chosen) {
            hit.amount = chosen->total(hit.amount, m_seconds->value());
            hit.source = chosen->source;
            hit.qualities += chosen->qualities;
        }
        m_source->parentWidget()->setHidden(chosen);
        m_seconds->parentWidget()->setVisible(chosen && chosen->seconds > 0);
        m_usual->setText(chosen ? noteOn(*chosen, m_seconds->value(), hit.amount) : examplesOf(*hit.source));

        const auto damageTo = [&](const Ids& who) {
            Damage damage{who, hit, spared()};
            m_blast->complete(damage);
            if (chosen)
                for (int& amount : damage.amounts)
                    amount = chosen->total(amount, m_seconds->value());
            return damage;
        };
        const auto known = attempt([&] {
            Damage damage = damageTo(admit(m_blast->victims(), damageTo));
            return settle(*m_panel, [&](const Answers& answers) {
                damage.replies = answers.replies;
                return damage;
            });
        });
        if (!known) {
            m_reaction->hide();
            refuse(known.reason());
        }
        Damage damage = std::get<Damage>(*known);
        damage.react = m_reaction->settle(chronicle(), m_panel->options().reactions, [&](const Use& reaction) {
            damage.react = reaction;
            return trial(damage);
        });
        return damage;
    }

    BlastPanel* m_blast;
    Rulebook m_book = chronicle().stage.rulebook; ///< keeps the hazards alive
    QList<const Entry*> m_hazards = m_book.all(EntryKind::Hazard);
    Segmented* m_cause = new Segmented;
    QSpinBox* m_amount = numberOption("amount", limits::amount, 1);
    QSpinBox* m_seconds = numberOption("seconds", secondsExposed, 1);
    EnumBox<Source>* m_source = new EnumBox<Source>("source");
    EnumBox<DamageType>* m_type = new EnumBox<DamageType>("type", {}, tr("By source"));
    QCheckBox* m_ignoreArmor = checkOption("ignoreArmor", tr("Ignore armor"));
    QualitiesButton* m_qualities = new QualitiesButton;
    OptionsPanel* m_panel;
    ReactionPanel* m_reaction = new ReactionPanel;
    Label* m_usual = wrappedLabel("hazardNote", Label::Role::Small);
};

class HealDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(HealDialog)
public:
    HealDialog(Document& document, const Ids& who, QWidget* parent)
        : PreviewDialog(document, "healDialog", {}, tr("Heal"), parent), m_who(who) {
        setTitle(fill(tr("Heal %1"), namesOf(who)));
        const Cast& cast = chronicle().cast;
        for (const DamageType type : typesAmong(cast, who)) {
            m_type->addSegment(int(type), labelOf(type), keyOf(type));
            // The worst type that anyone has is chosen.
            if (std::ranges::any_of(who,
                                    [&](const QUuid& id) { return cast.find(id) && hasMarks(*cast.find(id), type); }))
                m_type->setCurrent(int(type));
        }
        addOption(labelled(tr("Amount"), m_amount));
        addOption(labelled(tr("Type"), m_type));
        m_amount->setFocus();
        m_amount->selectAll();
    }

private:
    Action action() override {
        const auto healing = [this](const Ids& who) {
            return Heal{who, DamageType(m_type->current()), m_amount->value()};
        };
        return healing(admit(m_who, healing));
    }

    Ids m_who;
    QSpinBox* m_amount = numberOption("amount", limits::amount, 1);
    Segmented* m_type = new Segmented;
};

class TreatDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(TreatDialog)
public:
    TreatDialog(Document& document, const Ids& who, QWidget* parent)
        : PreviewDialog(document, "treatDialog", {}, tr("Treat"), parent), m_who(who) {
        setTitle(fill(tr("Treat %1"), namesOf(who)));
    }

private:
    Action action() override {
        return Treat{admit(m_who, [](const Ids& who) { return Treat{who}; })};
    }

    Ids m_who;
};

} // namespace

void openDamage(Document& document, const QList<QUuid>& who, QWidget* parent) {
    (new DamageDialog(document, who, parent))->start();
}

void openHeal(Document& document, const QList<QUuid>& who, QWidget* parent) {
    (new HealDialog(document, who, parent))->start();
}

void openTreat(Document& document, const QList<QUuid>& who, QWidget* parent) {
    (new TreatDialog(document, who, parent))->start();
}

} // namespace scarbook
