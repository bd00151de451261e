#include "model/document/encounter_model.h"

#include "model/combat/turn_order.h"

namespace scarbook {

EncounterModel::EncounterModel(Document& document, QObject* parent)
    : CharacterListModel(document, parent), m_encounter(document.stage().encounter) {
    connect(&document, &Document::changed, this, &EncounterModel::follow);
}

int EncounterModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_encounter.order.size());
}

const Character* EncounterModel::characterAt(int row) const {
    return document().cast().find(m_encounter.order.value(row).who);
}

QModelIndex EncounterModel::indexOf(const QUuid& who) const {
    return index(int(m_encounter.indexOf(who)));
}

bool EncounterModel::isActing(int row) const {
    return !m_encounter.acting.isNull() && m_encounter.order.value(row).who == m_encounter.acting;
}

bool EncounterModel::hasActed(int row) const {
    return m_encounter.order.value(row).turn == TurnState::Had && !isActing(row);
}

QStringList EncounterModel::statesAt(int row) const {
    QStringList states;
    if (isActing(row))
        states.append(tr("Acting"));
    if (m_encounter.order.value(row).evading)
        states.append(tr("Evading"));
    if (m_encounter.order.value(row).surprised)
        states.append(tr("Surprised"));
    if (m_encounter.order.value(row).turn == TurnState::Delayed)
        states.append(labelOf(TurnState::Delayed));
    if (m_encounter.order.value(row).revealOnTurn != Reveal::Hidden)
        states.append(tr("To be revealed"));
    return states;
}

QVariant EncounterModel::data(const QModelIndex& index, int role) const {
    const QVariant value = CharacterListModel::data(index, role);
    if (role != Qt::AccessibleTextRole || !value.isValid())
        return value;
    return (QStringList{value.toString()} + statesAt(index.row())).join(QStringLiteral(", "));
}

Qt::ItemFlags EncounterModel::flags(const QModelIndex& index) const {
    return index.isValid() ? CharacterListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
}

bool EncounterModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                                  const QModelIndex& /*parent*/) {
    const SetTurnOrder placed = placeInOrder(m_encounter, idsIn(data), row < 0 ? rowCount() : row);
    return placed.order != m_encounter.ids() && document().perform(placed);
}

void EncounterModel::follow() {
    const Encounter& encounter = document().stage().encounter;
    if (encounter.ids() != m_encounter.ids()) {
        beginResetModel();
        m_encounter = encounter;
        endResetModel();
    } else if (rowCount() > 0) {
        m_encounter = encounter;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace scarbook
