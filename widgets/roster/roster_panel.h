#pragma once

#include "model/document/selection.h"

#include <QWidget>

class QLineEdit;

namespace scarbook {

class RosterModel;
class RosterView;

/// The cast by group, with a search above it.
class RosterPanel : public QWidget {
    Q_OBJECT
public:
    RosterPanel(Document& document, Selection& selection, QWidget* parent = nullptr);

    void focusSearch();
    /// For the window's Character menu, with separators. F2 renames; Delete removes while the list has the focus.
    QList<QAction*> characterActions() const { return m_characterActions; }

    QSize sizeHint() const override;

signals:
    /// The user has asked for a character's sheet, who may be the current one already.
    void picked();
    /// The context menu asks for these, for the selected characters.
    void attackRequested();
    void damageRequested();
    void healRequested();
    void treatRequested();
    void printRequested();
    void exportRequested();
    /// The context menu asks for a new character in a group, which may be empty.
    void addRequested(const QString& group);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSortButton();
    void makeCommands();
    void rememberCollapsed();
    void showCurrent();
    void bringForward();
    void goToFirstMatch();
    void rename();
    void removeSelected();
    void openMenu(const QModelIndex& index, const QPoint& position);

    Document& m_document;
    Selection& m_selection;
    RosterModel* m_model;
    QLineEdit* m_search;
    RosterView* m_view;
    QList<QAction*> m_characterActions;
};

} // namespace scarbook
