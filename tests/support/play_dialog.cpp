#include "tests/support/play_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QTest>

namespace scarbook::testing {

PlayDialog::PlayDialog(const QWidget& window, const QString& objectName) {
    for (QDialog* dialog : window.findChildren<QDialog*>(objectName))
        if (dialog->isVisible())
            m_dialog = dialog;
    if (!m_dialog || !QTest::qWaitForWindowActive(m_dialog))
        qFatal("No dialog named %s is open", qPrintable(objectName));
}

PlayDialog::PlayDialog(QWidget& window) : m_dialog(&window) {
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not come forward");
}

QWidget* PlayDialog::find(const QString& name) const {
    QCoreApplication::processEvents();
    for (QWidget* control : m_dialog->findChildren<QWidget*>(name))
        if (control->isVisible())
            return control;
    return nullptr;
}

QString PlayDialog::text(const QString& name) const {
    const QWidget& control = get(name);
    return control.property(qobject_cast<const QComboBox*>(&control) ? "currentText" : "text").toString();
}

void PlayDialog::click(const QString& name) const {
    QWidget& control = get(name);
    QTest::mouseClick(&control, Qt::LeftButton, {}, {control.height() / 2, control.height() / 2});
}

void PlayDialog::type(const QString& name, const QString& text) const {
    QWidget& control = get(name);
    control.setFocus();
    QTest::keySequence(&control, QKeySequence::SelectAll);
    keys(text);
}

void PlayDialog::choose(const QString& name, const QString& text) const {
    auto& box = get<QComboBox>(name);
    const int wanted = box.findText(text, Qt::MatchStartsWith);
    if (wanted < 0)
        qFatal("%s does not offer %s", qPrintable(name), qPrintable(text));
    for (int presses = std::abs(wanted - box.currentIndex()); presses > 0; --presses)
        QTest::keyClick(&box, wanted > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
}

void PlayDialog::keys(const QString& text) const {
    for (const QChar character : text) {
        QWidget* receiver =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : m_dialog->focusWidget();
        if (character == u'\n' || character == u'\t')
            QTest::keyClick(receiver, character == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::keyClicks(receiver, character);
        QCoreApplication::processEvents();
    }
}

void chooseFile(const QWidget& window, const QString& path) {
    QTest::qWait(0);
    PlayDialog(window, "QFileDialog").type("fileNameEdit", path + '\n');
    QTest::qWait(0);
}

} // namespace scarbook::testing
