#pragma once

#include "model/document/selection.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace scarbook {

class EncounterModel;
class Label;
class TurnList;

/// The turn order of a fight. When the turn passes, whoever has it becomes the current character.
class EncounterPanel : public QWidget {
    Q_OBJECT
public:
    EncounterPanel(Document& document, Selection& selection, QWidget* parent = nullptr);

    /// For the window's Play menu, with separators. From there their shortcuts work while the panel is hidden.
    QList<QAction*> playActions() const { return m_playActions; }

    QSize sizeHint() const override;

signals:
    void attackRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Encounter& encounter() const { return m_document.stage().encounter; }
    void makeCommands();
    void makeOrderCommands();
    void makeRevealMenu();
    /// The heading and the buttons, once there is an encounter or the panel has come into view.
    void makeControls();
    void showControls();
    QLayout* makeHeader();
    QWidget* makeButtons(const QList<QAction*>& actions);
    Ids playerCharacters() const;
    Ids selectedCombatants() const;
    Ids hiddenAmong(Ids who) const;
    /// Those in the order and those selected; and, unless some of them are in the order, the living players.
    Ids likelyFighters() const;
    void perform(const Action& action);
    void follow(const Change& change);
    void refresh();

    Document& m_document;
    Selection& m_selection;
    EncounterModel* m_model;
    TurnList* m_list;
    Label* m_round = nullptr;
    QWidget* m_starters = nullptr;
    QWidget* m_readyButtons = nullptr;
    QWidget* m_turnButtons = nullptr;
    QMenu* m_reveal = nullptr;
    QList<QToolButton*> m_headerButtons;
    QList<QAction*> m_playActions;
    Ids m_players; ///< kept, since finding them means reading the whole cast

    QAction* m_addSelected = nullptr;
    QAction* m_addPlayers = nullptr;
    QAction* m_initiative = nullptr;
    QAction* m_next = nullptr;
    QAction* m_delay = nullptr;
    QAction* m_attack = nullptr;
    QAction* m_evade = nullptr;
    QAction* m_surprised = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    QAction* m_leave = nullptr;
    QAction* m_end = nullptr;
};

} // namespace scarbook
