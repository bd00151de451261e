#include "model/cast/editing.h"
#include "model/harm/blood.h"
#include "model/play/choices.h"
#include "widgets/actions/character_picker.h"
#include "widgets/actions/options.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/segmented.h"
#include "widgets/theme/theme.h"

// The moves in which one character helps another.
namespace scarbook {
namespace {

CharacterPicker* widePicker(const QString& objectName, const QString& accessibleName) {
    auto* picker = new CharacterPicker(objectName, accessibleName);
    followTheme(picker, [picker] { picker->setMinimumWidth(scaled(210)); });
    return picker;
}

class VitaeDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(VitaeDialog)
public:
    VitaeDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "vitaeDialog", tr("Drink Vitae"), tr("Drink"), parent), m_who(who) {
        for (const DamageType type : typesOf(Rules::Harm))
            m_first->addSegment(int(type), labelOf(type), keyOf(type));
        m_first->setCurrent(int(Vitae().first));
        addOption(labelled(tr("Patron"), m_patron));
        addOption(labelled(tr("Blood Potency"), m_potency));
        addOption(labelled(tr("Heal first"), m_first));
        listPatrons();
        if (const Character* ghoul = chronicle().cast.find(who); ghoul && ghoul->harm())
            m_patron->setCurrent(ghoul->harm()->patron);
    }

private:
    void listPatrons() { m_patron->offer(chronicle().cast, canBePatron, tr("Someone off the roster")); }
    void listCharacters() override { listPatrons(); }

    Action action() override {
        Vitae vitae{m_who, m_potency->value(), DamageType(m_first->current())};
        m_potency->parentWidget()->setVisible(m_patron->current().isNull());
        if (!m_patron->current().isNull())
            vitae.patron = m_patron->current();
        return vitae;
    }

    QUuid m_who;
    CharacterPicker* m_patron = widePicker("patron", tr("Patron"));
    QSpinBox* m_potency = numberOption("bloodPotency", limits::blood, limits::blood.min);
    Segmented* m_first = new Segmented;
};

class ReviveDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ReviveDialog)
public:
    ReviveDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "reviveDialog", tr("Revive"), tr("Revive"), parent), m_who(who) {
        addOption(labelled(tr("Hunger that the blood would slake"), m_blood));
    }

private:
    Action action() override { return Revive{m_who, m_blood->value()}; }

    QUuid m_who;
    QSpinBox* m_blood = numberOption("blood", limits::blood, limits::blood.min);
};

class UnstakeDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(UnstakeDialog)
public:
    UnstakeDialog(Document& document, const QUuid& who, QWidget* parent)
        : PreviewDialog(document, "unstakeDialog", tr("Remove stake"), tr("Remove stake"), parent), m_who(who) {
        addOption(labelled(tr("Pulled out by"), m_by));
    }

private:
    void listCharacters() override { m_by->offer(chronicle().cast, &Character::canAct, tr("Someone off the roster")); }

    Action action() override {
        return Unstake{m_who, m_by->current().isNull() ? std::nullopt : std::optional(m_by->current())};
    }

    QUuid m_who;
    CharacterPicker* m_by = widePicker("by", tr("Pulled out by"));
};

} // namespace

void openVitae(Document& document, const QUuid& who, QWidget* parent) {
    (new VitaeDialog(document, who, parent))->start();
}

void openRevive(Document& document, const QUuid& who, QWidget* parent) {
    (new ReviveDialog(document, who, parent))->start();
}

void openUnstake(Document& document, const QUuid& who, QWidget* parent) {
    (new UnstakeDialog(document, who, parent))->start();
}

} // namespace scarbook
