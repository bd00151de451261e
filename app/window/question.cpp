#include "app/window/question.h"

#include "widgets/theme/theme.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace scarbook {

QMessageBox* askWhatNext(QWidget* window, const QString& title, const QString& text,
                         const QList<Banner::Offer>& offers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Cancel, window);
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

} // namespace scarbook
