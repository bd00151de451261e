#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace scarbook {

class MainWindow;
class Workspace;

/// The window's commands, in its menu bar and its toolbar.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(MainWindow& window, QWidget* clock);

    /// Adds the commands of the open chronicle's panels, which leave again with them.
    void attach();
    /// Enables what can be done now.
    void enable();
    QAction* named(const QString& name) const;

private:
    enum class Needs { Nothing, Chronicle, Character };

    QAction* add(QMenu* menu, const QString& text, const QString& name, const QKeySequence& keys,
                 const std::function<void()>& act, Needs needs = Needs::Nothing);
    Workspace& workspace() const;

    void buildChronicleMenu(QMenu* menu);
    void buildEditMenu(QMenu* menu);
    void buildCharacterMenu();
    void buildPlayMenu();
    void buildViewMenu(QMenu* menu);
    void buildHelpMenu(QMenu* menu);
    void buildToolBar(QWidget* clock);

    MainWindow& m_window;
    QMenu* m_editMenu;
    QMenu* m_characterMenu;
    QMenu* m_playMenu;
    QAction* m_coterieTool = nullptr;
    QList<std::pair<QAction*, Needs>> m_needs;
};

} // namespace scarbook
