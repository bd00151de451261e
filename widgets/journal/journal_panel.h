#pragma once

#include "model/document/selection.h"

#include <QTimer>
#include <QWidget>

namespace scarbook {

class JournalList;
class JournalModel;

/// Every action in words, with its dice and its game time.
class JournalPanel : public QWidget {
    Q_OBJECT
public:
    JournalPanel(Document& document, Selection& selection, QWidget* parent = nullptr);

    /// Add a note, filter by the current character, Take Back, and export.
    QList<QAction*> journalActions() const { return {m_addNote, m_filter, m_takeBack, m_export}; }

    QSize sizeHint() const override;

private:
    void buildActions();
    QLayout* buildHeader();
    void applyFilter();
    void updateActions();
    void takeBack();
    void chooseExportFile();
    void exportTo(const QString& path);

    Document& m_document;
    Selection& m_selection;
    JournalModel* m_model;
    JournalList* m_list = nullptr;
    QAction* m_addNote = nullptr;
    QAction* m_filter = nullptr;
    QAction* m_takeBack = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_export = nullptr;
    QTimer m_filterPause;
};

} // namespace scarbook
