#pragma once

#include "model/document/selection.h"

class QAction;
class QActionGroup;
class QMenu;
class QWidget;

namespace scarbook {

/// The commands that organise the selected characters, kept enabled and ticked to suit them.
class CastCommands : public QObject {
    Q_OBJECT
public:
    /// `panel` owns the commands and their dialogs.
    CastCommands(Document& document, const Selection& selection, QWidget* panel);

    /// Duplicate and Save as Template.
    QList<QAction*> copying() const { return {m_duplicate, m_saveTemplate}; }
    /// Move to Group, Player Character, Players See and Add to Encounter.
    QList<QAction*> placing() const;

private:
    void buildRevealMenu();
    void listGroups();
    void moveToGroup(const QString& group);
    void askForGroup();
    void askForTemplateName();
    Ids selectedNpcs() const;
    void refresh();

    Document& m_document;
    const Selection& m_selection;
    QWidget* m_panel;
    QMenu* m_groups;
    QMenu* m_reveal;
    QActionGroup* m_reveals;
    QAction* m_duplicate = nullptr;
    QAction* m_saveTemplate = nullptr;
    QAction* m_playerCharacter = nullptr;
    QAction* m_join = nullptr;
};

} // namespace scarbook
