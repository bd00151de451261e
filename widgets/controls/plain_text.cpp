#include "widgets/controls/plain_text.h"

#include "widgets/controls/reading_order.h"

#include <QAction>
#include <QMessageBox>

namespace scarbook {

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    constexpr int longestUnwrapped = 70;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", inReadingOrder(text).toHtmlEscaped());
}

QString withoutMnemonic(QString text) {
    return inReadingOrder(text.replace(u'&', QStringLiteral("&&")));
}

void setRefusal(QWidget* control, const QString& reason, const QString& usualTip) {
    const QString& tip = reason.isEmpty() ? usualTip : reason;
    control->setEnabled(reason.isEmpty());
    control->setToolTip(plainToolTip(tip));
    // Qt would tell a screen reader even of no change, and a sheet has enough controls to flood it.
    if (control->accessibleDescription() != tip)
        control->setAccessibleDescription(tip);
}

void setRefusal(QAction* command, const QString& reason, const QString& usualTip) {
    command->setEnabled(reason.isEmpty());
    command->setToolTip(plainToolTip(reason.isEmpty() ? usualTip : reason));
}

void showMessage(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, inReadingOrder(text), QMessageBox::Ok, parent);
    box->setObjectName("message");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace scarbook
