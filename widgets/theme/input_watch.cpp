#include "widgets/theme/input_watch.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QWindow>

namespace scarbook {
namespace {

QWidget* asWheelField(QObject* object) {
    const bool turnsWithWheel = qobject_cast<QAbstractSpinBox*>(object) || qobject_cast<QComboBox*>(object) ||
                                qobject_cast<QSlider*>(object) || qobject_cast<QTabBar*>(object);
    return turnsWithWheel ? static_cast<QWidget*>(object) : nullptr;
}

/// A line of text would lose what is selected in it.
bool pastesNothing(const QObject* field, const QKeyEvent& key) {
    const bool isLine = qobject_cast<const QLineEdit*>(field) || qobject_cast<const QAbstractSpinBox*>(field) ||
                        qobject_cast<const QComboBox*>(field);
    return isLine && key.matches(QKeySequence::Paste) && QApplication::clipboard()->text().isEmpty();
}

/// Qt Widgets drops the news that a window became active if a popup is open by then. On Wayland one is, after a click
/// on a menu of an inactive window, and none of that window's shortcuts would work again.
void catchUpWithActivation() {
    const QWindow* focused = QGuiApplication::focusWindow();
    if (!focused || QApplication::activePopupWidget())
        return;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->windowHandle() != focused || window->windowType() == Qt::Popup || !window->isVisible())
            continue;
        // activateWindow() would ask the compositor, which has nothing to change.
        QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(window);)
    }
}

} // namespace

InputWatch::InputWatch(QObject* application) : QObject(application) {
    application->installEventFilter(this);
}

bool InputWatch::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: setKeyboardInUse(true); return pastesNothing(watched, *static_cast<QKeyEvent*>(event));
    case QEvent::Shortcut: setKeyboardInUse(true); break;
    case QEvent::MouseButtonPress: setKeyboardInUse(false); break;
    case QEvent::Hide:
        if (watched->isWidgetType() && static_cast<QWidget*>(watched)->windowType() == Qt::Popup)
            QMetaObject::invokeMethod(this, catchUpWithActivation, Qt::QueuedConnection);
        break;
    case QEvent::Polish:
        // Otherwise the wheel itself would give the field the focus.
        if (QWidget* field = asWheelField(watched); field && field->focusPolicy() == Qt::WheelFocus)
            field->setFocusPolicy(Qt::StrongFocus);
        break;
    case QEvent::Wheel:
        if (const QWidget* field = asWheelField(watched); field && !field->hasFocus()) {
            event->ignore();
            return true;
        }
        break;
    default: break;
    }
    return false;
}

void InputWatch::setKeyboardInUse(bool inUse) {
    if (std::exchange(m_keyboardInUse, inUse) != inUse && QApplication::focusWidget())
        QApplication::focusWidget()->update();
}

} // namespace scarbook
