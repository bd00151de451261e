#include "widgets/rulebook/homebrew_fields.h"

#include "model/cast/situation.h"
#include "widgets/controls/label.h"
#include "widgets/controls/segmented.h"
#include "widgets/controls/text_area.h"
#include "widgets/theme/theme.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace scarbook {
namespace {

constexpr std::array amountNames{"checks", "hunger", "modifier", "armor", "addedHarm", "length", "harm", "healing"};

template <typename Control>
Control* namedControl(const QString& objectName, const QString& spokenName = {}) {
    auto* control = new Control;
    control->setObjectName(objectName);
    control->setAccessibleName(spokenName);
    return control;
}

QString amountMeaning(const QString& typed, const Character* reader) {
    const auto formula = formulaIn(typed);
    if (!formula || formula->constant())
        return {};
    if (!reader || !reader->harm() || !formula->isPersonal())
        return formula->words();
    return fill(Words::tr("%1 for %2", "an amount, and a character"), formula->valueIn(Situation(*reader, noSetting())),
                reader->name);
}

} // namespace

HomebrewFields::HomebrewFields(const Rulebook& book, bool kindIsFixed, QWidget* parent)
    : QWidget(parent), m_layout(new QFormLayout(this)), m_name(namedControl<QLineEdit>("name")),
      m_kind(new EnumBox<EntryKind>("kind", formKinds())), m_discipline(namedControl<QComboBox>("discipline")),
      m_level(numberOption("level", {1, 5}, 1)), m_way(namedControl<Segmented>("way")),
      m_roll(namedControl<QComboBox>("roll")), m_edge(new EnumBox<Edge>("edge", allOf<Edge>(), tr("No edge"))),
      m_lasting(new EnumBox<Lasting>("lasting")), m_harmType(new EnumBox<DamageType>("harmType", typesOf(Rules::Harm))),
      m_text(namedControl<TextArea>("text")), m_byHand(namedControl<QLineEdit>("byHand")) {
    m_layout->setContentsMargins(0, 8, 0, 0);
    m_layout->setVerticalSpacing(4);
    m_layout->setHorizontalSpacing(12);
    m_kind->setEnabled(!kindIsFixed);
    buildIdentity(book);
    buildMechanics();
    m_text->setTabChangesFocus(true);
    followTheme(m_text, [this] { m_text->setFixedHeight(scaled(66)); });
    addRow(tr("Text"), {m_text});
    m_byHand->setPlaceholderText(tr("What is left for the table to do, if anything"));
    addRow(tr("By hand"), {m_byHand});

    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, &HomebrewFields::read);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &HomebrewFields::read);
    connect(m_level, &QSpinBox::valueChanged, this, &HomebrewFields::read);
    connect(m_way, &Segmented::chosen, this, &HomebrewFields::read);
    connect(m_text, &TextArea::textChanged, this, &HomebrewFields::read);
    setFocusProxy(m_name);
}

void HomebrewFields::addRow(const QString& label, const QList<QWidget*>& controls, const QList<Place>& places) {
    auto* row = new QWidget;
    auto* line = new QHBoxLayout;
    auto* fault = new Label({}, Label::Role::Danger, Label::Fit::Wrap);
    auto* stack = new QVBoxLayout(row);
    stack->setContentsMargins({});
    stack->setSpacing(2);
    stack->addLayout(line);
    stack->addWidget(fault);
    line->setSpacing(8);
    for (QWidget* control : controls) {
        line->addWidget(control, control == controls.last() ? 1 : 0);
        if (control->accessibleName().isEmpty() && !qobject_cast<Label*>(control))
            control->setAccessibleName(label);
    }
    fault->setObjectName("fieldFault");
    fault->hide();
    auto* caption = new Label(label, Label::Role::Muted);
    followTheme(caption, [caption] { caption->setMinimumHeight(scaled(26)); });
    m_layout->addRow(caption, row);
    for (const Place& place : places)
        m_rows[place] = {row, fault};
}

void HomebrewFields::addAmountRow(const QString& label, FormAmount amount, QList<QWidget*> before,
                                  const QList<QWidget*>& after) {
    auto* field = namedControl<QLineEdit>(amountNames[std::size_t(amount)]);
    field->setMaxLength(limits::formulaLength);
    field->setToolTip(tr("A number, or a formula such as BP + 1 or max(1, half(Blood))."));
    followTheme(field, [field] { field->setFixedWidth(scaled(130)); });
    auto* meaning = new Label({}, Label::Role::Small, Label::Fit::Elide);
    meaning->setObjectName(field->objectName() + "Meaning");
    meaning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_amounts[amount] = {field, meaning};
    addRow(label, before << field << after << meaning, {amount});
}

void HomebrewFields::buildIdentity(const Rulebook& book) {
    m_name->setMaxLength(limits::nameLength);
    addRow(tr("Name"), {m_name}, {FormPlace::Name});
    m_discipline->addItem(tr("No Discipline"), QString());
    for (const Entry* discipline : book.all(EntryKind::Discipline))
        m_discipline->addItem(excerpt(discipline->name), discipline->id);
    m_discipline->setAccessibleName(tr("Discipline"));
    addRow(tr("Kind"), {m_kind, m_discipline, labelled(tr("Level"), m_level), new Label});
    m_way->addSegment(1, tr("Used"), "used");
    m_way->addSegment(0, tr("Always on"), "passive");
    addRow(tr("It is"), {m_way}, {FormPlace::Way});
}

void HomebrewFields::buildMechanics() {
    addAmountRow(tr("Hunger Checks"), FormAmount::Checks);
    addAmountRow(tr("Hunger gained"), FormAmount::Hunger);
    addRow(tr("Roll"),
           {m_roll, new Label(tr("With a roll, it works on 7 or more."), Label::Role::Small, Label::Fit::Elide)},
           {FormPlace::Roll});
    m_edge->setAccessibleName(tr("Edge"));
    addAmountRow(tr("Added to rolls"), FormAmount::Modifier, {}, {m_edge});
    addAmountRow(tr("Armor"), FormAmount::Armor);
    addAmountRow(tr("Added to attacks"), FormAmount::AddedHarm);
    addAmountRow(tr("These three last"), FormAmount::Length, {m_lasting});
    m_amounts[FormAmount::Length].first->setPlaceholderText(tr("How many"));
    m_amounts[FormAmount::Length].first->setAccessibleName(tr("How many"));
    m_amounts[FormAmount::AddedHarm].first->setPlaceholderText(tr("Harm"));
    m_amounts[FormAmount::Armor].first->setPlaceholderText(tr("2, or BP + 1"));
    m_harmType->setAccessibleName(tr("Type of Harm"));
    addAmountRow(tr("Harm to a target"), FormAmount::Harm, {}, {m_harmType});
    addAmountRow(tr("Heals its user"), FormAmount::Healing);
}

void HomebrewFields::load(const HomebrewForm& form) {
    const QScopedValueRollback loading(m_loading, true);
    m_form = form;
    m_name->setText(form.name);
    m_name->selectAll();
    m_kind->offer(formKinds().contains(form.kind) ? formKinds() : formKinds() << form.kind);
    m_kind->setValue(form.kind);
    if (m_discipline->findData(form.discipline) < 0)
        m_discipline->addItem(excerpt(form.discipline), form.discipline);
    m_discipline->setCurrentIndex(m_discipline->findData(form.discipline));
    m_level->setValue(form.level);
    m_way->setCurrent(int(form.used));
    m_roll->clear();
    m_roll->addItem(tr("No roll"));
    for (const Stat stat : allOf<Stat>())
        m_roll->addItem(labelOf(stat), QVariant::fromValue(QList{stat}));
    if (form.stats.size() > 1)
        m_roll->addItem(tr("The best of %n stat(s)", nullptr, int(form.stats.size())), QVariant::fromValue(form.stats));
    m_roll->setCurrentIndex(form.stats.size() > 1  ? m_roll->count() - 1
                            : form.stats.isEmpty() ? 0
                                                   : int(form.stats.first()) + 1);
    m_edge->setValue(form.edge);
    m_lasting->setValue(form.lasting);
    m_harmType->setValue(form.harmType);
    m_text->setPlainText(form.text);
    m_byHand->setText(form.byHand);
    for (const auto& [amount, controls] : m_amounts)
        controls.first->setText(form[amount]);
    showWhatApplies();
}

void HomebrewFields::read() {
    if (m_loading)
        return;
    const QScopedValueRollback reading(m_loading, true);
    m_form.name = m_name->text();
    m_form.kind = m_kind->value().value_or(m_form.kind);
    m_form.discipline = m_discipline->currentData().toString();
    m_form.level = m_level->value();
    m_form.used = m_form.canBeUsed() && (!m_form.canBePassive() || m_way->current() == 1);
    m_form.stats = m_roll->currentData().value<QList<Stat>>();
    m_form.edge = m_edge->value();
    m_form.lasting = m_lasting->value().value_or(m_form.lasting);
    m_form.harmType = m_harmType->value().value_or(m_form.harmType);
    m_form.text = m_text->toPlainText();
    m_form.byHand = m_byHand->text();
    for (const auto& [amount, controls] : m_amounts)
        m_form[amount] = controls.first->text();
    showWhatApplies();
    emit edited();
}

void HomebrewFields::showWhatApplies() {
    m_discipline->setVisible(m_form.kind == EntryKind::Power);
    m_level->parentWidget()->setVisible(m_form.kind == EntryKind::Power);
    m_layout->setRowVisible(m_rows[FormPlace::Way].widget, m_form.canBeUsed() && m_form.canBePassive());
    m_layout->setRowVisible(m_rows[FormPlace::Roll].widget, m_form.used);
    for (const auto& [amount, controls] : m_amounts) {
        m_layout->setRowVisible(m_rows[amount].widget,
                                amount == FormAmount::Length ? m_form.used : m_form.takes(amount));
        controls.first->setVisible(m_form.takes(amount));
    }
    const QString suggested = suggestedText(m_form);
    m_text->setPlaceholderText(suggested.isEmpty() ? tr("What it does. {BP + 1} shows as a character’s own number.")
                                                   : suggested);
}

bool HomebrewFields::annotate(const Character* reader, const std::optional<FormFault>& fault) {
    for (const auto& [amount, controls] : m_amounts)
        controls.second->setText(m_form.takes(amount) ? amountMeaning(m_form[amount], reader) : QString());
    for (const auto& [place, row] : m_rows)
        row.fault->setTextOrHide(fault && fault->place == place ? fault->reason : QString());
    return !fault || m_rows.contains(fault->place);
}

} // namespace scarbook
