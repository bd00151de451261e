#include "model/change/coterie_changes.h"
#include "model/coterie/coterie_sheet.h"
#include "widgets/actions/action_dialog.h"
#include "widgets/actions/options.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/segmented.h"
#include "widgets/controls/text_area.h"
#include "widgets/coterie/coterie_dialogs.h"
#include "widgets/theme/theme.h"

#include <QFormLayout>
#include <QLineEdit>

namespace scarbook {
namespace {

/// Labelled fields, over a line that says what they come to, or why they will not do.
class CoterieForm : public ActionDialog {
protected:
    CoterieForm(Document& document, const QString& objectName, const QString& title, const QString& primaryText,
                QWidget* parent)
        : ActionDialog(document, objectName, title, primaryText, parent) {
        setPreferredWidth(480);
        m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
        body()->addLayout(m_form);
        body()->addWidget(m_outcome);
        body()->addStretch();
    }

    template <typename Editor>
    Editor* addField(const QString& label, const char* name, Editor* editor) {
        editor->setObjectName(name);
        if (!label.isEmpty())
            editor->setAccessibleName(label);
        m_form->addRow(label, editor);
        if constexpr (std::same_as<Editor, QLineEdit> || std::same_as<Editor, TextArea>)
            connect(editor, &Editor::textChanged, this, &CoterieForm::refresh);
        return editor;
    }

    /// An empty field that has yet to be typed in is no fault, so its Refusal only asks.
    QString required(const QString& text, const QString& request) {
        m_asking = text.trimmed().isEmpty();
        if (m_asking)
            refuse(request);
        return text.simplified();
    }

    void addRemoval(Document& document, const QString& text, const Action& action) {
        QPushButton* button = addButton(text, "remove");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, &document, action] {
            reject();
            std::ignore = document.perform(action);
        });
    }

    void present(const Result<Change>& change) override {
        m_idle = change && change->changesNothing();
        m_outcome->setRole(change || m_asking ? Label::Role::Muted : Label::Role::Danger);
        m_outcome->setTextOrHide(change ? summaryOf(*change) : change.reason());
    }
    virtual QString summaryOf(const Change& /*change*/) const { return {}; }

    /// Saving a form as it was opened is no step.
    void accept() override { m_idle ? reject() : ActionDialog::accept(); }

private:
    QFormLayout* m_form = new QFormLayout;
    Label* m_outcome = wrappedLabel("outcome", Label::Role::Muted);
    bool m_asking = false;
    bool m_idle = false;
};

class CoterieDialog : public CoterieForm {
    Q_DECLARE_TR_FUNCTIONS(CoterieDialog)
public:
    CoterieDialog(Document& document, bool founding, QWidget* parent)
        : CoterieForm(document, "coterieDialog", founding ? tr("Found a Coterie") : tr("Edit the Coterie"),
                      founding ? tr("Found") : tr("Save"), parent) {
        setPreferredWidth(660);
        const Coterie coterie = document.stage().coterie.value_or(Coterie());
        m_name = addField(tr("Name"), "name", new QLineEdit(coterie.name));
        m_name->setPlaceholderText(tr("Optional"));
        addTypes(coterie);
        if (founding)
            addStats();
        m_haven = addProse(tr("Haven"), "haven", coterie.haven, tr("Where you sleep, and what it is like"));
        m_notes = addProse(tr("Notes"), "notes", coterie.notes, tr("How you met, and what you are after"));
        m_halfRoundsDown = addField({}, "halfRoundsDown", new QCheckBox(tr("Two successes of five count as half")));
        m_halfRoundsDown->setChecked(coterie.halfRoundsDown);
        m_allButOne = addField({}, "allButOne", new QCheckBox(tr("Of six or more, one may roll under 10")));
        m_allButOne->setChecked(coterie.allButOne);
        if (!founding)
            addRemoval(document, tr("Disband"), DisbandCoterie{});
        connect(m_type, &QComboBox::currentIndexChanged, this, &CoterieDialog::showType);
        showType();
    }

private:
    void addTypes(const Coterie& coterie) {
        m_type = addField(tr("Type"), "type", new QComboBox);
        m_type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_type->addItem(tr("No type"), QString());
        for (const Entry* type : chronicle().stage.rulebook.all(EntryKind::CoterieType))
            m_type->addItem(type->name, type->id);
        if (!coterie.type.isEmpty() && !typeOf(coterie, chronicle().stage.rulebook))
            m_type->addItem(coterie.type, coterie.type);
        m_type->setCurrentIndex(std::max(0, m_type->findData(coterie.type)));
        m_about = addField({}, "typeText", new Label({}, Label::Role::Small, Label::Fit::Wrap));
    }

    void addStats() {
        auto* row = new FlowLayout(addField(tr("Stats"), "stats", new QWidget), 10, 6);
        for (const CoterieStat stat : allOf<CoterieStat>())
            row->addWidget(labelled(labelOf(stat), m_stats[stat] = numberOption(keyOf(stat), coterieStatRange, 0)));
    }

    TextArea* addProse(const QString& label, const char* name, const QString& text, const QString& hint) {
        auto* area = new TextArea;
        area->setPlainText(text);
        area->setPlaceholderText(hint);
        area->setTabChangesFocus(true);
        followTheme(area, [area] { area->setFixedHeight(scaled(76)); });
        return addField(label, name, area);
    }

    const Entry* chosenType() const {
        return chronicle().stage.rulebook.find(EntryKind::CoterieType, m_type->currentData().toString());
    }
    std::optional<CoterieStats> statsOfType() const {
        return chosenType() ? chosenType()->as<CoterieTypeFacts>()->stats : std::nullopt;
    }

    void showType() {
        m_about->setText(chosenType()
                             ? withNumbers(chosenType()->text, nullptr)
                             : tr("A type gives a new Coterie its stats, and suggests Features for its Haven."));
        for (const auto& [stat, box] : m_stats)
            box->setValue(statsOfType().value_or(CoterieStats())[stat]);
    }

    Action action() override {
        EditCoterie edit{.name = m_name->text(),
                         .type = m_type->currentData().toString(),
                         .haven = m_haven->toPlainText(),
                         .notes = m_notes->toPlainText(),
                         .halfRoundsDown = m_halfRoundsDown->isChecked(),
                         .allButOne = m_allButOne->isChecked()};
        for (const auto& [stat, box] : m_stats)
            edit.stats.emplace(stat, box->value());
        return edit;
    }

    /// The book's limits on first stats are advice, since a Coterie may come to Scarbook in mid-chronicle.
    QString summaryOf(const Change& change) const override {
        if (m_stats.empty() || !change.stage)
            return {};
        const CoterieStats& stats = change.stage->after.coterie->stats;
        return stats == statsOfType() ? QString() : whyNotStartingStats(stats);
    }

    QLineEdit* m_name;
    QComboBox* m_type = nullptr;
    Label* m_about = nullptr;
    std::map<CoterieStat, QSpinBox*> m_stats; ///< only while founding
    TextArea* m_haven;
    TextArea* m_notes;
    QCheckBox* m_halfRoundsDown;
    QCheckBox* m_allButOne;
};

class FeatureDialog : public CoterieForm {
    Q_DECLARE_TR_FUNCTIONS(FeatureDialog)
public:
    FeatureDialog(Document& document, bool good, QWidget* parent)
        : CoterieForm(document, "featureDialog", good ? tr("A good Feature") : tr("A bad Feature"), tr("Add"), parent),
          m_good(good), m_feature(addField(tr("Feature"), "feature", new QComboBox)) {
        const Stage& stage = document.stage();
        m_feature->setEditable(true);
        m_feature->setInsertPolicy(QComboBox::NoInsert);
        m_feature->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const QString& choice : featureChoices(stage.rulebook, typeOf(requireCoterie(stage), stage.rulebook),
                                                    good ? &CoterieTypeFacts::good : &CoterieTypeFacts::bad))
            if (!held().contains(choice))
                m_feature->addItem(choice);
        m_feature->setCurrentIndex(-1);
        connect(m_feature, &QComboBox::editTextChanged, this, &FeatureDialog::refresh);
    }

private:
    QStringList held() const {
        const Coterie& coterie = requireCoterie(chronicle().stage);
        return m_good ? coterie.goodFeatures : coterie.badFeatures;
    }

    Action action() override {
        EditCoterie edit;
        (m_good ? edit.goodFeatures : edit.badFeatures) =
            held() << required(m_feature->currentText(), tr("Choose one from the list, or type your own."));
        return edit;
    }

    bool m_good;
    QComboBox* m_feature;
};

class CoterieDebtDialog : public CoterieForm {
    Q_DECLARE_TR_FUNCTIONS(CoterieDebtDialog)
public:
    CoterieDebtDialog(Document& document, QWidget* parent)
        : CoterieForm(document, "coterieDebtDialog", tr("A new Debt for the Coterie"), tr("Add"), parent),
          m_party(addField(tr("With"), "party", new QLineEdit)),
          m_direction(addField(tr("Who owes it"), "direction", new Segmented)),
          m_reason(addField(tr("For"), "reason", new QLineEdit)) {
        m_direction->addSegment(int(false), tr("The Coterie"), "owes");
        m_direction->addSegment(int(true), tr("They do"), "isOwed");
        m_reason->setPlaceholderText(tr("Optional"));
    }

private:
    Action action() override {
        const Debt debt{required(m_party->text(), tr("Name the other party.")), m_direction->current() != 0,
                        m_reason->text().trimmed()};
        return EditCoterie{.debts = requireCoterie(chronicle().stage).debts + QList<Debt>{debt}};
    }

    QLineEdit* m_party;
    Segmented* m_direction;
    QLineEdit* m_reason;
};

class StakeDialog : public CoterieForm {
    Q_DECLARE_TR_FUNCTIONS(StakeDialog)
public:
    StakeDialog(Document& document, QWidget* parent)
        : CoterieForm(document, "stakeDialog", tr("Stake Clout"), tr("Stake"), parent),
          m_amount(addField(tr("Clout at stake"), "amount", new QSpinBox)) {
        m_amount->setRange(1, std::max(1, requireCoterie(document.stage()).stats[CoterieStat::Clout]));
    }

private:
    Action action() override { return StakeClout{m_amount->value()}; }
    QString summaryOf(const Change& change) const override { return change.account.steps.join(u'\n'); }

    QSpinBox* m_amount;
};

class ClockDialog : public CoterieForm {
    Q_DECLARE_TR_FUNCTIONS(ClockDialog)
public:
    ClockDialog(Document& document, const ProgressClock& clock, QWidget* parent)
        : CoterieForm(document, "clockDialog", clock.name.isEmpty() ? tr("Start a Clock") : tr("Edit the Clock"),
                      clock.name.isEmpty() ? tr("Start") : tr("Save"), parent),
          m_known(clock.name), m_name(addField(tr("Name"), "name", new QLineEdit(clock.name))),
          m_segments(addField(tr("Segments"), "segments", numberOption({}, clockSegments, clock.segments))),
          m_secret(addField({}, "secret", new QCheckBox(tr("Secret from the players")))) {
        m_secret->setChecked(clock.secret);
        if (!m_known.isEmpty())
            addRemoval(document, tr("Remove"), RemoveClock{m_known});
    }

private:
    Action action() override {
        const QString name = required(m_name->text(), tr("Name what is drawing near."));
        // The action would take the name of a Clock that is there already to mean that one.
        if (m_known.isEmpty())
            checkClocks(chronicle().stage.clocks + QList<ProgressClock>{ProgressClock{name}});
        return SetClock{.name = m_known.isEmpty() ? name : m_known,
                        .segments = m_segments->value(),
                        .secret = m_secret->isChecked(),
                        .newName = name};
    }

    QString m_known; ///< empty for a new one
    QLineEdit* m_name;
    QSpinBox* m_segments;
    QCheckBox* m_secret;
};

} // namespace

void openCoterieDialog(Document& document, QWidget* parent) {
    (new CoterieDialog(document, !document.stage().coterie, parent))->start();
}

void openFeatureDialog(Document& document, FeatureSide side, QWidget* parent) {
    if (document.stage().coterie)
        (new FeatureDialog(document, side == FeatureSide::Good, parent))->start();
}

void openCoterieDebtDialog(Document& document, QWidget* parent) {
    (new CoterieDebtDialog(document, parent))->start();
}

void openStakeDialog(Document& document, QWidget* parent) {
    if (document.stage().coterie)
        (new StakeDialog(document, parent))->start();
}

void openClockDialog(Document& document, const QString& name, QWidget* parent) {
    const QList<ProgressClock>& clocks = document.stage().clocks;
    (new ClockDialog(document, clocks.value(indexOfClock(clocks, name)), parent))->start();
}

} // namespace scarbook
