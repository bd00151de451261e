#pragma once

#include <QAction>
#include <QWidget>

namespace scarbook {

/// An action that `owner` holds, so that its shortcut works without a menu.
template <typename Work>
QAction* addCommand(QWidget* owner, const QString& text, const char* objectName, const QKeySequence& shortcut,
                    Work work) {
    auto* action = new QAction(text, owner);
    action->setObjectName(objectName);
    action->setShortcut(shortcut);
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, std::move(work));
    return action;
}

inline QAction* newSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

} // namespace scarbook
