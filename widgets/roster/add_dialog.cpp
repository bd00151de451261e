#include "widgets/roster/add_dialog.h"

#include "model/document/preview.h"
#include "model/growth/creating.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/roster/template_picker.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRadioButton>
#include <QSettings>
#include <QSpinBox>

namespace scarbook {
namespace {

class AddDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(AddDialog)
public:
    AddDialog(Document& document, const QString& group, QWidget* parent);
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Way { Blank, FromTemplate };

    void focusWay();
    void offerGroup();
    const char* groupSetting() const { return copies() ? "add/templateGroup" : "add/group"; }
    QWidget* makeRulesChoice();
    Segmented* addChoice(const QString& label, const char* objectName);
    void addRow(const QString& label, QWidget* field, const char* objectName);
    void addVampireButtons(Document& document);
    void conclude(const std::optional<QString>& refusal);
    void recall();
    void remember() const;
    bool copies() const { return m_way->current() == FromTemplate; }
    Rules rules() const { return m_harm->isChecked() ? Rules::Harm : Rules::Health; }
    Action action() const;
    void refresh();

    Preview m_preview;
    QFormLayout* m_form = new QFormLayout;
    Segmented* m_way = new Segmented;
    QLineEdit* m_name = new QLineEdit;
    QWidget* m_rules = nullptr;
    QRadioButton* m_health = nullptr;
    QRadioButton* m_harm = nullptr;
    Segmented* m_kind = nullptr;
    Segmented* m_mortal = nullptr;
    Segmented* m_player = nullptr;
    TemplatePicker* m_template;
    QSpinBox* m_count = new QSpinBox;
    QComboBox* m_group = new QComboBox;
    QList<QPushButton*> m_vampireButtons;
    bool m_groupChosen = false;
    Label* m_outcome = new Label({}, Label::Role::Muted, Label::Fit::Wrap);
};

AddDialog::AddDialog(Document& document, const QString& group, QWidget* parent)
    : Dialog(tr("New character"), tr("Add"), parent), m_preview(document), m_template(new TemplatePicker(document)) {
    setObjectName("addDialog");
    setPreferredWidth(540);
    m_way->setAccessibleName(tr("Start from"));
    m_way->addSegment(Blank, tr("A &blank sheet"), "blankSheet");
    m_way->addSegment(FromTemplate, tr("From a &template"), "fromTemplate");
    m_outcome->setObjectName("outcome");
    m_form->setVerticalSpacing(10);
    m_form->setHorizontalSpacing(14);
    body()->addWidget(m_way);
    body()->addLayout(m_form);
    body()->addWidget(m_outcome);
    body()->addStretch();

    addRow(tr("Name"), m_name, "name");
    addRow(tr("Rules"), makeRulesChoice(), "rules");
    m_kind = addChoice(tr("Kind"), "kind");
    for (const Kind kind : allOf<Kind>())
        m_kind->addSegment(int(kind), labelOf(kind), "kind-" + keyOf(kind));
    m_mortal = addChoice(tr("Kind"), "mortality");
    m_mortal->addSegment(true, tr("Mortal"), "mortal");
    m_mortal->addSegment(false, tr("Supernatural"), "supernatural");
    m_player = addChoice(tr("Played by"), "playedBy");
    m_player->addSegment(true, tr("A player"), "player");
    m_player->addSegment(false, tr("The storyteller (NPC)"), "npc");

    m_form->addRow(m_template);
    m_count->setRange(limits::copies.min, limits::copies.max);
    m_count->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addRow(tr("How many"), m_count, "count");
    m_group->setEditable(true);
    m_group->setInsertPolicy(QComboBox::NoInsert);
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_group->addItems(document.cast().groups());
    m_group->setEditText(group);
    m_groupChosen = !group.isEmpty();
    m_group->lineEdit()->setPlaceholderText(tr("No group"));
    m_group->lineEdit()->setAccessibleName(tr("Group"));
    addRow(tr("Group"), m_group, "group");

    addVampireButtons(document);
    recall();
    offerGroup();
    for (QWidget* watched : QWidgetList{m_way->segment(Blank), m_way->segment(FromTemplate), m_template->focusProxy()})
        watched->installEventFilter(this);
    connect(m_group->lineEdit(), &QLineEdit::textEdited, this, [this] { m_groupChosen = true; });
    connect(m_group, &QComboBox::activated, this, [this] { m_groupChosen = true; });
    connect(m_way, &Segmented::chosen, this, [this] {
        offerGroup();
        refresh();
        // The arrow keys move between the two ways, and must not be left behind by the focus.
        if (!showsFocus(m_way->segment(Blank)) && !showsFocus(m_way->segment(FromTemplate)))
            focusWay();
    });
    connect(m_name, &QLineEdit::textChanged, this, &AddDialog::refresh);
    connect(m_harm, &QRadioButton::toggled, this, &AddDialog::refresh);
    connect(m_template, &TemplatePicker::changed, this, &AddDialog::refresh);
    connect(m_count, &QSpinBox::valueChanged, this, &AddDialog::refresh);
    connect(m_group, &QComboBox::editTextChanged, this, &AddDialog::refresh);
    refresh();
    m_name->setFocus();
}

void AddDialog::focusWay() {
    (copies() ? static_cast<QWidget*>(m_template) : m_name)->setFocus();
}

/// The last group of each way, since a blank sheet is seldom for the same group as a handful of thugs.
void AddDialog::offerGroup() {
    const QString last = QSettings().value(groupSetting()).toString();
    if (!m_groupChosen)
        m_group->setEditText(m_group->findText(last) >= 0 ? last : QString());
}

bool AddDialog::eventFilter(QObject* watched, QEvent* event) {
    // A button's own mnemonic would keep the focus, and act only after the next keys have come.
    if (auto* way = qobject_cast<QAbstractButton*>(watched); way && event->type() == QEvent::Shortcut) {
        way->setChecked(true);
        focusWay();
        return true;
    }
    const QString typed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : QString();
    if (copies() && !typed.isEmpty() && typed.front().isDigit()) {
        m_count->setFocus(Qt::TabFocusReason);
        return QCoreApplication::sendEvent(m_count, event);
    }
    return Dialog::eventFilter(watched, event);
}

void AddDialog::addRow(const QString& label, QWidget* field, const char* objectName) {
    field->setObjectName(objectName);
    field->setAccessibleName(label);
    m_form->addRow(new Label(label, Label::Role::Muted), field);
}

Segmented* AddDialog::addChoice(const QString& label, const char* objectName) {
    auto* choice = new Segmented;
    addRow(label, choice, objectName);
    connect(choice, &Segmented::chosen, this, &AddDialog::refresh);
    return choice;
}

QWidget* AddDialog::makeRulesChoice() {
    m_rules = new QWidget;
    auto* layout = new QVBoxLayout(m_rules);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const Rules rules : {Rules::Harm, Rules::Health}) {
        auto* button = new QRadioButton(fill(tr("%1: %2", "a system, its dice"), labelOf(rules), diceOf(rules)));
        button->setObjectName("rules-" + keyOf(rules));
        layout->addWidget(button);
        (rules == Rules::Harm ? m_harm : m_health) = button;
    }
    return m_rules;
}

/// The two ways to a sheet with a Playbook. Both take what has been typed so far.
void AddDialog::addVampireButtons(Document& document) {
    const auto offer = [this, &document](const QString& text, const char* name, const QString& tip, const auto& make) {
        QPushButton* button = m_vampireButtons.emplace_back(addButton(text, name));
        button->setToolTip(plainToolTip(tip));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, &document, make] {
            Build start = buildFor(document.stage().rulebook, Kind(m_kind->current()));
            start.details = std::get<Add>(action()).values;
            start.details.erase(Field::Kind);
            make(start);
        });
    };
    offer(tr("Ste&p by step…"), "stepByStep", tr("Make a vampire by Coterie’s steps, with each choice explained"),
          [this, &document](const Build& start) {
              Dialog::accept();
              openCreation(document, start, parentWidget());
          });
    offer(tr("&Surprise me"), "surprise", tr("Add a whole vampire at once, made by chance and by the book"),
          [this, &document](const Build& start) {
              const auto made = document.perform(Create{.build = start, .surprise = true});
              conclude(made ? std::nullopt : std::optional(made.reason()));
          });
}

void AddDialog::recall() {
    QSettings settings;
    settings.beginGroup("add");
    (fromKey<Rules>(settings.value("rules").toString()) == Rules::Health ? m_health : m_harm)->setChecked(true);
    m_kind->setCurrent(int(fromKey<Kind>(settings.value("kind").toString()).value_or(Kind::Kindred)));
    m_mortal->setCurrent(settings.value("mortal", true).toBool());
    m_player->setCurrent(settings.value("playerCharacter", true).toBool());
    m_template->choose(settings.value("template").toString());
}

void AddDialog::remember() const {
    QSettings settings;
    settings.setValue(groupSetting(), m_group->currentText().trimmed());
    settings.beginGroup("add");
    settings.setValue("rules", keyOf(rules()));
    settings.setValue("kind", keyOf(Kind(m_kind->current())));
    settings.setValue("mortal", bool(m_mortal->current()));
    settings.setValue("playerCharacter", bool(m_player->current()));
    settings.setValue("template", m_template->chosen().name);
}

Action AddDialog::action() const {
    if (copies()) {
        AddCopies add{m_template->chosen(), m_count->value(), m_group->currentText()};
        if (!m_name->text().trimmed().isEmpty())
            add.original.name = m_name->text().trimmed();
        return add;
    }
    FieldValues values{{Field::Name, m_name->text()},
                       {Field::Group, m_group->currentText()},
                       {Field::PlayerCharacter, bool(m_player->current())}};
    if (rules() == Rules::Harm)
        values.emplace(Field::Kind, Kind(m_kind->current()));
    else
        values.emplace(Field::Mortal, bool(m_mortal->current()));
    return Add{rules(), values};
}

void AddDialog::refresh() {
    m_name->setPlaceholderText(copies() ? m_template->chosen().name : QString());
    for (QWidget* field : QWidgetList{m_rules, m_player})
        m_form->setRowVisible(field, !copies());
    m_form->setRowVisible(m_kind, !copies() && rules() == Rules::Harm);
    m_form->setRowVisible(m_mortal, !copies() && rules() == Rules::Health);
    m_form->setRowVisible(m_template, copies());
    m_form->setRowVisible(m_count, copies());
    for (QPushButton* button : std::as_const(m_vampireButtons))
        button->setVisible(!copies() && rules() == Rules::Harm && Kind(m_kind->current()) != Kind::Mortal);

    m_preview.set(action());
    const Result<Change>& change = m_preview.result();
    setRefusal(primaryButton(), change.reason());
    primaryButton()->setText(copies() ? fill(tr("Add %1"), m_count->value()) : tr("Add"));
    m_outcome->setRole(change ? Label::Role::Muted : Label::Role::Danger);
    if (change && copies()) {
        const QString& first = change->characters.front().after->name;
        const QString& last = change->characters.back().after->name;
        m_outcome->setTextOrHide(first == last ? fill(tr("Adds %1."), first) : fill(tr("Adds %1 to %2."), first, last));
    } else {
        // Nobody needs telling that they have not typed a name yet.
        m_outcome->setTextOrHide(copies() || !m_name->text().isEmpty() ? change.reason() : QString());
    }
}

void AddDialog::accept() {
    const auto added = m_preview.commit();
    conclude(added ? std::nullopt : std::optional(added.reason()));
}

void AddDialog::conclude(const std::optional<QString>& refusal) {
    if (refusal) {
        m_outcome->setRole(Label::Role::Danger);
        return m_outcome->setTextOrHide(*refusal);
    }
    remember();
    Dialog::accept();
}

} // namespace

void openAddCharacter(Document& document, const QString& group, QWidget* parent) {
    (new AddDialog(document, group, parent))->openAndForget();
}

} // namespace scarbook
