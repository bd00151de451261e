#include "widgets/actions/action_dialog.h"

#include "model/change/draft.h"
#include "model/document/document.h"
#include "model/play/resolve.h"
#include "widgets/actions/dice_row.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace scarbook {

ActionDialog::ActionDialog(Document& document, const QString& objectName, const QString& title,
                           const QString& primaryText, QWidget* parent)
    : Dialog(title, primaryText, parent), m_document(document),
      m_failure(new Label({}, Label::Role::Danger, Label::Fit::Wrap)) {
    // Text saved later would make every preview stale.
    document.endTyping();
    m_failure->setObjectName("failure");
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
    for (const DiceRow* row : findChildren<DiceRow*>())
        connect(row->field(), &QLineEdit::textEdited, this, &ActionDialog::refresh);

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
    m_change = attempt([this] { return tryOut(action()); });
    setRefusal(primaryButton(), m_change.reason());
    present(m_change);
}

void ActionDialog::accept() {
    if (!m_change || m_busy)
        return;
    const QPointer<Document> document(&m_document);
    m_busy = true;
    const auto committed = m_document.commit(*m_change);
    if (committed || !document)
        return Dialog::accept();
    // The dice stay, so that the same result can be applied once the fault is put right.
    m_busy = false;
    refresh();
    m_failure->setTextOrHide(committed.reason());
    reveal(m_failure);
}

void ActionDialog::rollAgain() {
    m_dice.forget();
    for (const DiceRow* row : findChildren<DiceRow*>())
        row->field()->clear();
    refresh();
    // Enter should now apply the roll, not roll yet again.
    primaryButton()->setFocus();
}

Change ActionDialog::tryOut(const Action& action) {
    return resolve(chronicle(), action, m_dice).orRefuse();
}

Trial ActionDialog::trial(const Action& action) {
    return scarbook::tryOut(chronicle(), action, m_dice);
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

void ActionDialog::keyPressEvent(QKeyEvent* event) {
    // A held Enter would roll and apply before anyone had seen the dice.
    if (event->isAutoRepeat() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        return;
    for (const DiceRow* row : findChildren<DiceRow*>()) {
        if (DiceRow::startsDice(*event) && row->isVisible()) {
            row->field()->setFocus();
            reveal(row->field());
            row->field()->selectAll();
            return row->field()->insert(event->text());
        }
    }
    Dialog::keyPressEvent(event);
}

} // namespace scarbook
