#pragma once

#include "model/document/character_list_model.h"

namespace scarbook {

/// The turn order. Characters dropped between its rows take that place, whether or not they were in it.
class EncounterModel : public CharacterListModel {
    Q_OBJECT
public:
    explicit EncounterModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

    const Character* characterAt(int row) const override;
    QModelIndex indexOf(const QUuid& who) const override;
    bool isActing(int row) const;
    /// In this round.
    bool hasActed(int row) const;
    /// "Acting", "Evading", "Surprised" and the like, as far as they hold.
    QStringList statesAt(int row) const;

private:
    void follow();

    Encounter m_encounter;
};

} // namespace scarbook
