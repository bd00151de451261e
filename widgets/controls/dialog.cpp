#include "widgets/controls/dialog.h"

#include "widgets/controls/label.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollArea>

namespace scarbook {
namespace {

constexpr int dialogMargin = 20;
constexpr QSize windowFrameAllowance(16, 48);

bool completesInline(const QComboBox* box) {
    return box && box->completer() && box->completer()->completionMode() == QCompleter::InlineCompletion;
}

} // namespace

Dialog::Dialog(const QString& title, const QString& primaryText, QWidget* parent)
    : QDialog(parent), m_title(new Label({}, Label::Role::Title, Label::Fit::Elide)), m_scroll(new QScrollArea),
      m_body(new QVBoxLayout), m_extraButtons(new QHBoxLayout), m_cancel(new QPushButton(tr("Cancel"))),
      m_primary(new QPushButton(primaryText)) {
    usePageBackground(this);
    setTitle(title);
    m_title->setObjectName("dialogTitle");
    m_title->setContentsMargins(dialogMargin, 0, dialogMargin, 0);

    auto* page = new QWidget;
    page->setLayout(m_body);
    m_body->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    m_body->setSpacing(10);
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    usePageBackground(m_scroll->viewport());
    page->installEventFilter(this);

    m_cancel->setObjectName("cancel");
    m_primary->setObjectName("primary");
    setButtonRole(m_primary, ButtonRole::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(dialogMargin, 8, dialogMargin, 0);
    buttons->addLayout(m_extraButtons);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_primary);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 14);
    layout->setSpacing(6);
    layout->addWidget(m_title);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(buttons);

    m_primary->setDefault(true);
    for (QPushButton* button : {m_cancel, m_primary})
        followTheme(button, [button] { button->setMinimumHeight(scaled(32)); });
    connect(m_primary, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void Dialog::setTitle(const QString& title) {
    setWindowTitle(title);
    m_title->setText(title);
}

QPushButton* Dialog::addButton(const QString& text, const QString& objectName) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    followTheme(button, [button] { button->setMinimumHeight(scaled(32)); });
    m_extraButtons->addWidget(button);
    return button;
}

void Dialog::reveal(QWidget* widget) {
    // Layouts catch up with what was just shown or hidden only when events are next handled.
    QMetaObject::invokeMethod(
        widget, [this, widget] { m_scroll->ensureWidgetVisible(widget, 0, 0); }, Qt::QueuedConnection);
}

void Dialog::openAndForget() {
    setAttribute(Qt::WA_DeleteOnClose);
    open();
}

QSize Dialog::sizeHint() const {
    const QSize room = screen()->availableSize() - windowFrameAllowance;
    const QSize around = layout()->sizeHint();
    const int wanted = m_preferredWidth > 0 ? scaled(m_preferredWidth) : m_body->sizeHint().width();
    const int width = std::min(
        room.width(), std::max({wanted, scaled(360), m_body->minimumSize().width(), layout()->minimumSize().width()}));
    const int atWidth = isVisible() ? this->width() : width;
    const int body = m_body->hasHeightForWidth() ? m_body->heightForWidth(atWidth) : m_body->sizeHint().height();
    return {width, std::min(room.height(), around.height() - m_scroll->sizeHint().height() + body)};
}

/// The row of buttons was made before the body's controls, but the Tab key should reach it after them.
void Dialog::putButtonsLast() {
    QWidgetList stops;
    for (QWidget* next = nextInFocusChain(); next != this; next = next->nextInFocusChain())
        if ((next->focusPolicy() & Qt::TabFocus) && !next->focusProxy() && m_scroll->isAncestorOf(next))
            stops.append(next);
    QWidgetList row = stops.isEmpty() ? QWidgetList() : QWidgetList{stops.last()};
    for (int index = 0; index < m_extraButtons->count(); ++index)
        row.append(m_extraButtons->itemAt(index)->widget());
    row << m_cancel << m_primary;
    for (qsizetype index = 1; index < row.size(); ++index)
        setTabOrder(row[index - 1], row[index]);

    const auto first = std::ranges::find_if(
        stops, [this](const QWidget* stop) { return stop->isVisibleTo(this) && stop->isEnabled(); });
    if (!focusWidget() && first != stops.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

void Dialog::setVisible(bool visible) {
    if (visible && !isVisible()) {
        putButtonsLast();
        for (QComboBox* box : findChildren<QComboBox*>())
            if (completesInline(box))
                box->installEventFilter(this);
        // Left to itself, Qt would allow only two thirds of the screen.
        ensurePolished();
        if (!testAttribute(Qt::WA_Resized))
            resize(sizeHint());
    }
    QDialog::setVisible(visible);
}

bool Dialog::eventFilter(QObject* watched, QEvent* event) {
    // Such a box would spend the first Enter on the completion that it already shows.
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (auto* box = qobject_cast<QComboBox*>(watched);
        (key == Qt::Key_Return || key == Qt::Key_Enter) && completesInline(box)) {
        if (const int known = box->findText(box->currentText(), Qt::MatchFixedString); known >= 0)
            box->setEditText(box->itemText(known));
        m_primary->click();
        return true;
    }
    // Grow with the body while the screen has room, but never shrink under the pointer.
    if (watched == m_scroll->widget() && event->type() == QEvent::LayoutRequest && isVisible()) {
        const int wanted = sizeHint().height();
        if (wanted > height()) {
            const int overhang = frameGeometry().bottom() + wanted - height() - screen()->availableGeometry().bottom();
            resize(width(), wanted);
            if (overhang > 0)
                move(x(), std::max(screen()->availableGeometry().top(), y() - overhang));
        }
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace scarbook
