#include "widgets/actions/action_dialog.h"

#include "model/change/draft.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/qualities_button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/controls/tab_order.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace scarbook {

ActionDialog::ActionDialog(Document& document, const QString& objectName, const QString& title,
                           const QString& primaryText, QWidget* parent)
    : Dialog(title, primaryText, parent), m_document(document), m_failure(wrappedLabel("failure", Label::Role::Danger)),
      m_preview(document) {
    // Text saved later would make every preview stale.
    document.endTyping();
    body()->addWidget(m_failure);
    m_failure->hide();
    setObjectName(objectName);
    connect(&document, &QObject::destroyed, this, [this] {
        m_busy = true;
        reject();
    });
}

ActionDialog::~ActionDialog() {
    // Controls still signal while they lose the focus and are destroyed, which is after the subclass has gone.
    for (const QWidget* control : findChildren<QWidget*>())
        disconnect(control, nullptr, this, nullptr);
}

template <typename Control, typename Signal>
void ActionDialog::refreshOn(Signal signal) {
    for (const Control* control : findChildren<Control*>())
        connect(control, signal, this, &ActionDialog::refresh);
}

void ActionDialog::start() {
    refreshOn<QCheckBox>(&QCheckBox::toggled);
    refreshOn<QComboBox>(&QComboBox::currentIndexChanged);
    refreshOn<QSpinBox>(&QSpinBox::valueChanged);
    refreshOn<Segmented>(&Segmented::chosen);
    refreshOn<OptionsPanel>(&OptionsPanel::edited);
    refreshOn<QualitiesButton>(&QualitiesButton::edited);
    for (const DiceRow* row : findChildren<DiceRow*>()) {
        connect(row->field(), &QLineEdit::textEdited, this, &ActionDialog::refresh);
        row->field()->installEventFilter(this);
    }

    const auto followChronicle = [this] {
        if (std::exchange(m_busy, true))
            return;
        listCharacters();
        m_busy = false;
        refresh();
    };
    connect(&m_document, &Document::changed, this, followChronicle);
    followChronicle();
    openAndForget();
}

void ActionDialog::refresh() {
    if (m_busy)
        return;
    const QScopedValueRollback busy(m_busy, true);
    if (const auto read = attempt([this] { return action(); }))
        m_preview.set(*read);
    else
        m_preview.withhold({read.reason()});
    setRefusal(primaryButton(), m_preview.result().reason());
    present(m_preview.result());
    tabInLayoutOrder();
}

void ActionDialog::tabInLayoutOrder() {
    const QWidgetList found = tabStopsIn(*this);
    const QList<QPointer<QWidget>> stops(found.begin(), found.end());
    if (std::exchange(m_tabStops, stops) == stops)
        return;
    tabThrough(found);
    for (QWidget* stop : std::as_const(stops))
        if (const auto* box = qobject_cast<QComboBox*>(stop); box && !box->isEditable())
            stop->installEventFilter(this);
}

void ActionDialog::accept() {
    if (m_busy || !m_preview.result())
        return;
    const QPointer<Document> document(&m_document);
    m_busy = true;
    const auto committed = m_preview.commit();
    if (committed || !document)
        return Dialog::accept();
    // The dice stay, so that the same result can be applied once the fault is put right.
    m_busy = false;
    refresh();
    m_failure->setTextOrHide(committed.reason());
    reveal(m_failure);
}

void ActionDialog::rollAgain() {
    m_preview.rollAgain();
    for (const DiceRow* row : findChildren<DiceRow*>())
        row->field()->clear();
    refresh();
    // Enter should now apply the roll, not roll yet again.
    primaryButton()->setFocus();
}

Action ActionDialog::settle(OptionsPanel& panel, const std::function<Action(const Answers&)>& actionWith) {
    return actionWith(panel.settle([&](const Answers& answers) { return trial(actionWith(answers)); }));
}

const Chronicle& ActionDialog::chronicle() const {
    return m_document.chronicle();
}

const Character& ActionDialog::character(const QUuid& id) const {
    return requireCharacter(chronicle(), id);
}

QString ActionDialog::nameOf(const QUuid& id) const {
    const Character* found = chronicle().cast.find(id);
    return found ? found->name : QString();
}

DiceRow* ActionDialog::diceAfter(const QWidget* from, bool wraps) const {
    const qsizetype start = m_tabStops.indexOf(from) + 1;
    for (qsizetype index = start; index < m_tabStops.size() + (wraps ? start : 0); ++index) {
        const QWidget* stop = m_tabStops[index % m_tabStops.size()];
        if (auto* row = stop ? qobject_cast<DiceRow*>(stop->parent()) : nullptr;
            row && row->field() == stop && stop->isVisible() && stop->isEnabled())
            return row;
    }
    return nullptr;
}

void ActionDialog::startTyping(const DiceRow& row, const QString& text) {
    row.field()->setFocus();
    reveal(row.field());
    row.field()->selectAll();
    row.field()->insert(text);
}

bool ActionDialog::eventFilter(QObject* watched, QEvent* event) {
    // A list would search itself for the digit.
    if (event->type() == QEvent::KeyPress && qobject_cast<QComboBox*>(watched) &&
        DiceRow::startsDice(*static_cast<QKeyEvent*>(event))) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    // A Power's dice can be typed in one run: once its Hunger Checks have theirs, digits go on to the roll.
    const auto* row = event->type() == QEvent::KeyPress ? qobject_cast<DiceRow*>(watched->parent()) : nullptr;
    if (row && row->hasAllItsChecks() && DiceRow::startsDice(*static_cast<QKeyEvent*>(event))) {
        if (const DiceRow* next = diceAfter(row->field(), false)) {
            startTyping(*next, static_cast<QKeyEvent*>(event)->text());
            return true;
        }
    }
    return Dialog::eventFilter(watched, event);
}

void ActionDialog::keyPressEvent(QKeyEvent* event) {
    // A held Enter would roll and apply before anyone had seen the dice.
    if (event->isAutoRepeat() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        return;
    if (const DiceRow* row = DiceRow::startsDice(*event) ? diceAfter(focusWidget(), true) : nullptr)
        return startTyping(*row, event->text());
    Dialog::keyPressEvent(event);
}

} // namespace scarbook
