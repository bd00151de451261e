#include "widgets/actions/character_picker.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/segmented.h"
#include "widgets/theme/theme.h"
#include "widgets/vampire/vampire_dialogs.h"

#include <QCompleter>
#include <QLineEdit>

namespace scarbook {
namespace {

/// A dialog about two parties, of whom one may be anyone at all.
class TieDialog : public PreviewDialog {
protected:
    using PreviewDialog::PreviewDialog;

    QLineEdit* textOption(const QString& objectName, const QString& label, const QString& placeholder) {
        auto* field = new QLineEdit;
        field->setObjectName(objectName);
        field->setPlaceholderText(placeholder);
        followTheme(field, [field] { field->setMinimumWidth(scaled(210)); });
        connect(field, &QLineEdit::textChanged, this, &TieDialog::refresh);
        addOption(labelled(label, field));
        return field;
    }

    /// It completes the names of those who pass `filter`, and takes any other.
    QLineEdit* nameOption(const QString& objectName, const QString& label, const CharacterPicker::Filter& filter) {
        QStringList names;
        for (const Character& character : chronicle().cast)
            if (filter(character))
                names.append(character.name);
        QLineEdit* field = textOption(objectName, label, Words::tr("On the roster or not"));
        auto* completer = new QCompleter(names, field);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        field->setCompleter(completer);
        return field;
    }

    /// Throws a Refusal that only asks for it.
    QString nameIn(const QLineEdit& field, const QString& request) {
        if (field.text().trimmed().isEmpty()) {
            expectRefusal();
            refuse(request);
        }
        return field.text();
    }
};

class NewDebtDialog : public TieDialog {
    Q_DECLARE_TR_FUNCTIONS(NewDebtDialog)
public:
    NewDebtDialog(Document& document, const QUuid& who, QWidget* parent)
        : TieDialog(document, "debtDialog", {}, tr("Add"), parent), m_who(who) {
        setTitle(fill(tr("A new Debt for %1"), excerpt(nameOf(who))));
        m_party = nameOption("party", tr("With"), [who](const Character& other) { return other.id != who; });
        m_direction->setAccessibleName(tr("Who owes it"));
        m_direction->addSegment(int(false), tr("Owed to them"), "owes");
        m_direction->addSegment(int(true), tr("Owed by them"), "isOwed");
        addOption(m_direction);
        endOptions();
        m_reason = textOption("reason", tr("For"), tr("Optional"));
        addLine(m_summary);
        m_panel = addPanel();
        m_party->setFocus();
    }

private:
    Action action() override {
        const QString party = nameIn(*m_party, tr("Name the other party."));
        return settle(*m_panel, [&](const Answers& answers) {
            return HandleDebt{m_who,          DebtAct::Incur, party, m_direction->current() != 0, m_reason->text(),
                              answers.replies};
        });
    }

    void present(const Result<Change>& change) override {
        PreviewDialog::present(change);
        m_summary->setTextOrHide(change ? change->account.text() : QString());
    }

    QUuid m_who;
    QLineEdit* m_party;
    Segmented* m_direction = new Segmented;
    QLineEdit* m_reason;
    Label* m_summary = new Label({}, Label::Role::Muted, Label::Fit::Wrap);
    OptionsPanel* m_panel;
};

class RefuseDebtDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(RefuseDebtDialog)
public:
    RefuseDebtDialog(Document& document, HandleDebt refusal, QWidget* parent)
        : PreviewDialog(document, "refuseDebtDialog", {}, tr("Refuse"), parent), m_refusal(std::move(refusal)),
          m_panel(addPanel()) {
        setTitle(fill(tr("%1 refuses a Debt to %2"), excerpt(nameOf(m_refusal.who)), excerpt(m_refusal.party)));
    }

private:
    Action action() override {
        return settle(*m_panel, [this](const Answers& answers) {
            m_refusal.replies = answers.replies;
            return m_refusal;
        });
    }

    HandleDebt m_refusal;
    OptionsPanel* m_panel;
};

class DrinkDialog : public TieDialog {
    Q_DECLARE_TR_FUNCTIONS(DrinkDialog)
public:
    DrinkDialog(Document& document, const QUuid& drinker, const QString& giver, QWidget* parent)
        : TieDialog(document, "drinkDialog", tr("A drink of Vitae"), tr("Drink"), parent) {
        followTheme(m_drinker, [this] { m_drinker->setMinimumWidth(scaled(190)); });
        addOption(labelled(tr("Drinker"), m_drinker));
        m_giver = nameOption("giver", tr("From"), &Character::isVampire);
        m_panel = addPanel();
        listDrinkers();
        m_drinker->setCurrent(drinker);
        const QSignalBlocker quiet(m_giver);
        m_giver->setText(giver);
        (drinker.isNull() ? static_cast<QWidget*>(m_drinker) : m_giver)->setFocus();
    }

private:
    void listDrinkers() {
        m_drinker->offer(
            chronicle().cast, [](const Character& one) { return one.harm() && !isDead(one.status()); }, tr("Nobody"));
    }
    void listCharacters() override { listDrinkers(); }

    Action action() override {
        if (m_drinker->current().isNull()) {
            expectRefusal();
            refuse(tr("Choose who drinks."));
        }
        const QString giver = nameIn(*m_giver, tr("Name the vampire whose Vitae it is."));
        return settle(*m_panel, [&](const Answers& answers) {
            return Drink{m_drinker->current(), giver, answers.replies};
        });
    }

    CharacterPicker* m_drinker = new CharacterPicker("drinker", tr("Drinker"));
    QLineEdit* m_giver;
    OptionsPanel* m_panel;
};

} // namespace

void openNewDebt(Document& document, const QUuid& who, QWidget* parent) {
    (new NewDebtDialog(document, who, parent))->start();
}

void openRefuseDebt(Document& document, const HandleDebt& refusal, QWidget* parent) {
    (new RefuseDebtDialog(document, refusal, parent))->start();
}

void openDrink(Document& document, const QUuid& drinker, const QString& giver, QWidget* parent) {
    (new DrinkDialog(document, drinker, giver, parent))->start();
}

} // namespace scarbook
