#include "model/play/offers.h"
#include "widgets/actions/options.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"

#include <QLineEdit>

namespace scarbook {
namespace {

class ConditionDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ConditionDialog)
public:
    ConditionDialog(Document& document, const Ids& who, QWidget* parent)
        : PreviewDialog(document, "conditionDialog", {}, tr("Apply"), parent), m_who(who),
          m_type(new EnumBox<DamageType>("type", typesAmong(chronicle().cast, who), tr("By source"))) {
        setTitle(fill(tr("A condition for %1"), namesOf(who)));
        m_choice->setAccessibleName(tr("Ready conditions"));
        m_choice->addSegment(0, tr("Your own"), "own");
        for (int index = 0; index < m_ready.size(); ++index) {
            const Entry& entry = *m_ready[index];
            m_choice->addSegment(index + 1, withoutMnemonic(excerpt(entry.name)), "ready-" + entry.id)
                ->setToolTip(plainToolTip(withNumbers(entry.text, nullptr)));
        }
        m_name->setObjectName("name");
        m_name->setPlaceholderText(tr("Pinned, poisoned, inspired…"));
        m_name->setMaxLength(limits::nameLength);
        m_modifier->setToolTip(
            plainToolTip(tr("Added to rolls, or in Health to the dice of attacks and plain pools.")));

        addLine(m_choice);
        addLine(labelled(tr("Name"), m_name));
        addOption(labelled(tr("Modifier"), m_modifier));
        addOption(m_edge);
        addOption(labelled(tr("Armor"), m_armor));
        endOptions();
        addOption(labelled(tr("Damage each turn"), m_amount));
        addOption(labelled(tr("Source"), m_source));
        addOption(labelled(tr("Type"), m_type));
        endOptions();
        addOption(labelled(tr("Lasts"), m_lasts));
        addOption(labelled(tr("Turns"), m_turns));
        // Pools have no edge.
        m_edge->setVisible(typesAmong(chronicle().cast, who).contains(DamageType::Superficial));
        takeUp(nullptr);
        m_name->setFocus();
        connect(m_choice, &Segmented::chosen, this, [this](int id) {
            m_named = nullptr;
            m_name->setText(id > 0 ? m_ready[id - 1]->name : QString());
            takeUp(m_ready.value(id - 1));
        });
        connect(m_name, &QLineEdit::textEdited, this, [this] { followName(); });
    }

private:
    void takeUp(const Entry* ready) {
        const ConditionTerms terms = ready ? *ready->as<ConditionTerms>() : ConditionTerms();
        const Hit hit = terms.eachTurn.value_or(Hit());
        m_choice->setCurrent(int(m_ready.indexOf(ready)) + 1);
        m_modifier->setValue(terms.modifier);
        m_edge->setValue(terms.edge);
        m_armor->setValue(terms.armor);
        m_amount->setValue(hit.amount);
        m_source->setValue(hit.source);
        m_type->setValue(hit.type);
        m_lasts->setValue(terms.lasts);
        m_turns->setValue(terms.turns);
    }

    /// Typing a ready condition's name takes its terms, and typing on past it drops them again.
    void followName() {
        const auto found = std::ranges::find(m_ready, nameKey(m_name->text().trimmed()),
                                             [](const Entry* entry) { return nameKey(entry->name); });
        const Entry* named = found == m_ready.end() ? nullptr : *found;
        if (std::exchange(m_named, named) != named)
            takeUp(named);
        refresh();
    }

    Action action() override {
        ConditionTerms terms{.modifier = m_modifier->value(),
                             .edge = m_edge->value(),
                             .armor = m_armor->value(),
                             .lasts = *m_lasts->value(),
                             .turns = m_turns->value()};
        if (m_amount->value() > 0)
            terms.eachTurn = Hit{m_amount->value(), m_source->value(), m_type->value()};
        m_source->parentWidget()->setVisible(terms.eachTurn.has_value());
        m_type->parentWidget()->setVisible(terms.eachTurn.has_value());
        m_turns->parentWidget()->setVisible(terms.lasts == ConditionTerms::Lasts::Turns);
        const QString name = m_named ? m_named->name : m_name->text().trimmed();
        if (name.isEmpty()) {
            expectRefusal();
            refuse(tr("Choose a condition, or type a name."));
        }
        const auto afflict = [&](const Ids& who) { return Afflict{who, name, terms}; };
        return afflict(admit(m_who, afflict));
    }

    Ids m_who;
    Rulebook m_book = chronicle().stage.rulebook; ///< keeps the ready conditions alive
    QList<const Entry*> m_ready = m_book.all(EntryKind::Condition);
    const Entry* m_named = nullptr; ///< the ready one whose name is typed
    Segmented* m_choice = new Segmented;
    QLineEdit* m_name = new QLineEdit;
    QSpinBox* m_modifier = modifierOption();
    EnumBox<Edge>* m_edge = edgeOption();
    QSpinBox* m_armor = numberOption("armor", limits::armor, 0);
    QSpinBox* m_amount = numberOption("eachTurn", limits::amount, 0);
    EnumBox<Source>* m_source = new EnumBox<Source>("source");
    EnumBox<DamageType>* m_type;
    EnumBox<ConditionTerms::Lasts>* m_lasts = new EnumBox<ConditionTerms::Lasts>("lasts");
    QSpinBox* m_turns = numberOption("turns", limits::turns, 1);
};

} // namespace

void openCondition(Document& document, const QList<QUuid>& who, QWidget* parent) {
    (new ConditionDialog(document, who, parent))->start();
}

} // namespace scarbook
