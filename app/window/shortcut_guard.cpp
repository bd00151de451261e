#include "app/window/shortcut_guard.h"

#include "model/core/words.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QTextDocumentFragment>

namespace scarbook {
namespace {

void gatherCommands(const QWidget& menu, QList<QAction*>& found) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu())
            gatherCommands(*inner, found);
        else if (!action->shortcut().isEmpty() && action->shortcutContext() == Qt::WindowShortcut)
            found.append(action);
    }
}

QString whyDisabled(const QAction& command) {
    // A tooltip that gives no reason is the command's own name.
    const QString name = command.iconText();
    const QString tip = QTextDocumentFragment::fromHtml(command.toolTip()).toPlainText();
    return tip.startsWith(name) && !tip.endsWith(u'.') ? fill(ShortcutGuard::tr("“%1” cannot be done just now."), name)
                                                       : tip;
}

} // namespace

QList<QAction*> commandsWithKeys(const QMenuBar& menus) {
    QList<QAction*> found;
    gatherCommands(menus, found);
    return found;
}

ShortcutGuard::ShortcutGuard(QMainWindow& window) : QObject(&window), m_window(window) {
    QCoreApplication::instance()->installEventFilter(this);
}

QAction* ShortcutGuard::commandFor(const QObject* receiver, const QKeyEvent& key) const {
    const auto* widget = qobject_cast<const QWidget*>(receiver);
    if (!widget || !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier) ||
        key.matches(QKeySequence::Paste))
        return nullptr;
    const QWidget* top = widget->window();
    const bool floats = qobject_cast<const QDockWidget*>(top) && top->parentWidget() == &m_window;
    if (top != &m_window && !floats && (top != m_annex || QApplication::activeModalWidget()))
        return nullptr;
    const QKeySequence keys(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
    for (QAction* command : commandsWithKeys(*m_window.menuBar()))
        if (command->shortcuts().contains(keys))
            return command;
    return nullptr;
}

bool ShortcutGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    QAction* command = commandFor(watched, *static_cast<QKeyEvent*>(event));
    if (!command)
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        event->ignore();
        return true;
    }
    if (!command->isEnabled()) {
        emit refused(whyDisabled(*command));
        return true;
    }
    if (static_cast<QWidget*>(watched)->window() != m_annex)
        return false;
    // The keys that follow are for the main window too.
    m_window.activateWindow();
    QMetaObject::invokeMethod(command, &QAction::trigger, Qt::QueuedConnection);
    return true;
}

} // namespace scarbook
