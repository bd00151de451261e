#pragma once

#include "model/document/selection.h"
#include "widgets/print/print_job.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;

namespace scarbook {

class Card;
class Label;
class Segmented;

/// Who to print and how. The layout and the paper start as they were last used.
class PrintChoices : public QWidget {
    Q_OBJECT
public:
    PrintChoices(const Document& document, const Selection& selection, QWidget* parent = nullptr);

    void setPrintLayout(PrintLayout layout);
    Ids who() const;
    PrintOptions options() const;
    /// What to call the PDF, without an ending.
    QString suggestedName() const;
    void remember() const;

signals:
    void changed();

private:
    enum class Whom { Current, Selected, Group, Players, Npcs, Everyone };

    Card* makeLayoutCard();
    Card* makeWhoCard();
    Card* makeOptionsCard();
    Whom whom() const;
    void chooseLayout();
    void refresh();

    const Document& m_document;
    QUuid m_current;
    Ids m_selected;
    bool m_whomChosen = false; ///< by the user; until then it follows the layout

    Segmented* m_layout = nullptr;
    Label* m_layoutNote = nullptr;
    Segmented* m_paper = nullptr;
    Card* m_whoCard = nullptr;
    QButtonGroup* m_whom = nullptr;
    QComboBox* m_group = nullptr;
    QCheckBox* m_damage = nullptr;
    QCheckBox* m_notes = nullptr;
    QCheckBox* m_portraits = nullptr;
    QCheckBox* m_storytellerNotes = nullptr;
};

} // namespace scarbook
