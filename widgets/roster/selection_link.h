#pragma once

#include "model/document/character_list_model.h"
#include "model/document/selection.h"

class QAbstractItemView;

namespace scarbook {

/// Keeps the selected rows of a view and the window's Selection the same, whichever of them changes.
class SelectionLink : public QObject {
    Q_OBJECT
public:
    /// The view has `model` already, and owns the link.
    SelectionLink(QAbstractItemView& view, const CharacterListModel& model, Selection& selection);

signals:
    /// Something other than this view changed the current character.
    void turnedElsewhere();

private:
    void readView();
    void writeView();

    QAbstractItemView& m_view;
    const CharacterListModel& m_model;
    Selection& m_selection;
    bool m_copying = false;
};

} // namespace scarbook
