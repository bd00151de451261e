#include "widgets/controls/ask_before.h"

#include <QMessageBox>
#include <QPushButton>

namespace scarbook {

void askBefore(QWidget* parent, const QString& title, const QString& text, const QString& button,
               const std::function<void()>& goAhead) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Cancel, parent);
    box->setObjectName("askBefore");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* yes = box->addButton(button, QMessageBox::DestructiveRole);
    yes->setObjectName("goAhead");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(yes, &QPushButton::clicked, parent, goAhead, Qt::QueuedConnection);
    box->open();
}

} // namespace scarbook
