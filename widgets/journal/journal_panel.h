#pragma once

#include "model/document/selection.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace scarbook {

class JournalList;
class JournalModel;

/// Every action in words, with its dice and its game time.
class JournalPanel : public QWidget {
    Q_OBJECT
public:
    JournalPanel(Document& document, Selection& selection, QWidget* parent = nullptr);

    QList<QAction*> journalActions() const {
        return {m_addNote, m_filter, m_find, m_enlarge, m_takeBack, m_undoToHere, m_export};
    }
    /// Checked while the journal should have more room, which is for the window to give.
    QAction* enlargeAction() const { return m_enlarge; }

    QSize sizeHint() const override;

signals:
    /// A command needs the panel to be in sight.
    void wanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildActions();
    QLayout* buildHeader();
    void applyFilter();
    void updateActions();
    void beginSearch();
    void endSearch();
    qint64 currentEntry() const;
    void chooseExportFile();
    void exportTo(const QString& path);

    Document& m_document;
    Selection& m_selection;
    JournalModel* m_model;
    JournalList* m_list = nullptr;
    QLineEdit* m_search = nullptr;
    QAction* m_addNote = nullptr;
    QAction* m_filter = nullptr;
    QAction* m_find = nullptr;
    QAction* m_enlarge = nullptr;
    QAction* m_takeBack = nullptr;
    QAction* m_undoToHere = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_export = nullptr;
    QTimer m_filterPause;
};

} // namespace scarbook
