#pragma once

#include <QPointer>
#include <QWidget>

namespace scarbook::testing {

/// Works an open dialog with real clicks and keys, finding its controls by object name. A control that is missing,
/// or hidden when it is used, ends the test run.
class PlayDialog {
public:
    /// The dialog of that name that is showing over `window`.
    PlayDialog(const QWidget& window, const QString& objectName);
    /// Shows a window of any kind, to work it in the same way.
    explicit PlayDialog(QWidget& window);

    QWidget* widget() const { return m_dialog; }
    bool isOpen() const { return m_dialog && m_dialog->isVisible(); }

    /// The first visible control of that name; null without one.
    QWidget* find(const QString& name) const;
    template <typename Control = QWidget>
    Control& get(const QString& name) const {
        auto* control = qobject_cast<Control*>(find(name));
        if (!control)
            qFatal("No control named %s is showing", qPrintable(name));
        return *control;
    }
    /// What a label, button, field or combo box shows.
    QString text(const QString& name) const;

    void click(const QString& name) const;
    /// Replaces the text of a field, spin box or character picker.
    void type(const QString& name, const QString& text) const;
    /// Moves a combo box with the arrow keys to the first entry that starts with `text`.
    void choose(const QString& name, const QString& text) const;
    /// Keys for whatever has the focus. "\n" is Enter and "\t" is Tab.
    void keys(const QString& text) const;

private:
    QPointer<QWidget> m_dialog;
};

/// Answers the file chooser that is open over `window`.
void chooseFile(const QWidget& window, const QString& path);

} // namespace scarbook::testing
