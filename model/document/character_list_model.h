#pragma once

#include "model/document/document.h"

#include <QAbstractListModel>

namespace scarbook {

/// "4 of 9" for someone who can act, and otherwise why they cannot: "Torpor".
QString standingOf(const Character& character);

/// A flat list in which rows stand for characters, who can be dragged from one such list to another.
class CharacterListModel : public QAbstractListModel {
    Q_OBJECT
public:
    explicit CharacterListModel(Document& document, QObject* parent = nullptr);

    /// Null for a row that is not a character.
    virtual const Character* characterAt(int row) const = 0;
    /// Invalid for someone who has no row.
    virtual QModelIndex indexOf(const QUuid& who) const = 0;
    /// The characters among `indexes`, from the top down.
    Ids idsAt(QModelIndexList indexes) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    /// The characters of this chronicle that a drag carries.
    Ids idsIn(const QMimeData* data) const;

protected:
    Document& document() const { return m_document; }

private:
    Document& m_document;
};

} // namespace scarbook
