#pragma once

#include "model/document/import_model.h"
#include "widgets/controls/dialog.h"

class QCheckBox;
class QListView;
class QTreeWidget;

namespace scarbook {

class Card;
class Document;
class Label;
class MergeTable;
class Segmented;

/// Shows what a file would add and change, and asks about those who are in the chronicle already.
class ImportDialog : public Dialog {
    Q_OBJECT
public:
    /// `from` names the file, in the title and in the journal.
    ImportDialog(Document& document, ImportPlan plan, const QString& from, QWidget* parent);

    void accept() override;

private:
    Card* makeDetails();
    void choose(ImportChoice choice);
    void showCurrent();
    void showTotals();

    Document& m_document;
    QString m_from;
    ImportModel m_model;
    QListView* m_list;
    Label* m_name;
    Label* m_kind;
    Segmented* m_choice;
    Label* m_remark;
    QTreeWidget* m_differences;
    MergeTable* m_merge;
    QCheckBox* m_wounds;
    Label* m_problem;
};

} // namespace scarbook
