#include "app/window/question.h"

#include "widgets/controls/reading_order.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QTimer>

namespace scarbook {
namespace {

class StrayKeyGuard : public QObject {
public:
    StrayKeyGuard(QMessageBox* box, QWidget* typedIn) : QObject(box), m_typedIn(typedIn) {
        for (QWidget* part : box->findChildren<QWidget*>() + QWidgetList{box})
            part->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        auto* key = static_cast<QKeyEvent*>(event);
        const bool tab = key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab;
        const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
        // Once Tab has been pressed, the keys work the buttons as usual, until text is typed again.
        const bool forButtons = tab || (m_tabbed && (enter || key->key() == Qt::Key_Space || key->text().isEmpty()));
        m_tabbed = forButtons;
        if (forButtons || key->key() == Qt::Key_Escape)
            return false;
        const bool isText = enter || key->key() == Qt::Key_Backspace || QChar::isPrint(key->text().toUcs4().value(0));
        if (isText && (qobject_cast<QPlainTextEdit*>(m_typedIn) || (qobject_cast<QLineEdit*>(m_typedIn) && !enter)))
            QApplication::sendEvent(m_typedIn, key);
        key->accept();
        return true;
    }

private:
    QPointer<QWidget> m_typedIn;
    bool m_tabbed = false;
};

} // namespace

QMessageBox* askWhatNext(QWidget* window, const QString& title, const QString& text,
                         const QList<Banner::Offer>& offers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, inReadingOrder(text), QMessageBox::Cancel, window);
    box->setObjectName("question");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const Banner::Offer& offer : offers) {
        QPushButton* button = box->addButton(offer.text, QMessageBox::AcceptRole);
        button->setObjectName(offer.objectName);
        QObject::connect(button, &QPushButton::clicked, window,
                         [window, act = offer.act] { QTimer::singleShot(0, window, act); });
        if (!box->defaultButton()) {
            box->setDefaultButton(button);
            setButtonRole(button, ButtonRole::Primary);
        }
    }
    // At launch the window is not up yet, and the message belongs in front of it.
    if (window->isVisible())
        box->open();
    else
        QTimer::singleShot(0, box, qOverload<>(&QMessageBox::open));
    return box;
}

QMessageBox* interrupt(QWidget* window, const QString& title, const QString& text, const QList<Banner::Offer>& offers) {
    QWidget* typedIn = QApplication::focusWidget();
    QMessageBox* box = askWhatNext(window, title, text, offers);
    new StrayKeyGuard(box, typedIn);
    return box;
}

} // namespace scarbook
