#pragma once

#include <QObject>

namespace scarbook {

/// Watches the whole application's input. It passes the wheel over an unfocused field on to the page behind, makes a
/// paste of no text do nothing, hands the keyboard back after a popup, and knows whether the keyboard or the mouse was
/// used last.
class InputWatch : public QObject {
public:
    explicit InputWatch(QObject* application);

    bool keyboardInUse() const { return m_keyboardInUse; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setKeyboardInUse(bool inUse);

    bool m_keyboardInUse = false;
};

} // namespace scarbook
