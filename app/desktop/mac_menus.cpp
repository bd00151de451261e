#include "app/desktop/mac_menus.h"

#include <QActionEvent>
#include <QMenuBar>

namespace scarbook {
namespace {

/// On a Mac, Qt's Ctrl is the Command key, and its Meta is Control.
constexpr std::pair<QKeyCombination, QKeyCombination> movedKeys[] = {
    {Qt::CTRL | Qt::Key_H, Qt::META | Qt::Key_H}, // hides the program
    {Qt::CTRL | Qt::Key_M, Qt::META | Qt::Key_M}, // minimises the window
    {Qt::CTRL | Qt::Key_Question, Qt::Key_F1},    // searches the menus
};

void fit(QAction& command) {
    if (command.menuRole() == QAction::TextHeuristicRole)
        command.setMenuRole(QAction::NoRole);
    for (const auto& [taken, free] : movedKeys)
        if (command.shortcut() == QKeySequence(taken))
            command.setShortcut(free);
}

class MacMenu : public QObject {
public:
    explicit MacMenu(QMenu* menu) : QObject(menu) {
        for (QAction* command : menu->actions())
            fit(*command);
        menu->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ActionAdded)
            fit(*static_cast<QActionEvent*>(event)->action());
        return false;
    }
};

} // namespace

void fitToMac(QMenuBar& menus) {
    for (const QAction* title : menus.actions())
        new MacMenu(title->menu());
}

} // namespace scarbook
