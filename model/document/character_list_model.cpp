#include "model/document/character_list_model.h"

#include "model/play/at_a_glance.h"
#include "model/play/player_board.h"

#include <QMimeData>

namespace scarbook {
namespace {

constexpr const char* charactersMimeType = "application/x-scarbook-character-ids";

QStringList chipTextsOf(const Character& character) {
    QStringList texts;
    for (const Chip& chip : chipsOf(character))
        texts.append(chip.text());
    return texts;
}

} // namespace

QString standingOf(const Character& character) {
    return character.canAct() ? boxesLeftText(character.track()) : labelOf(character.status());
}

CharacterListModel::CharacterListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document) {}

Ids CharacterListModel::idsAt(QModelIndexList indexes) const {
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    Ids ids;
    for (const QModelIndex& index : indexes)
        if (const Character* character = characterAt(index.row()))
            ids.append(character->id);
    return ids;
}

QVariant CharacterListModel::data(const QModelIndex& index, int role) const {
    const Character* character = characterAt(index.row());
    if (!character)
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return character->name;
    case Qt::AccessibleTextRole: {
        const QString standing = fill(tr("%1, %2 left, %3", "a name, 4 of 9, a status"), character->name,
                                      boxesLeftText(character->track()), labelOf(character->status()));
        return (QStringList{standing} + chipTextsOf(*character)).join(QStringLiteral(", "));
    }
    case Qt::AccessibleDescriptionRole: {
        QStringList lines{fill(tr("%1, by the %2 rules"), character->kindText(), labelOf(character->rules())),
                          fill(tr("Boxes: %1"), character->maximum().equation())};
        if (const QString marks = describe(character->body().marks, character->rules()); !marks.isEmpty())
            lines.append(fill(tr("Marked: %1"), marks));
        if (const auto reserve = reserveOf(*character))
            lines.append(reserve->text());
        if (!character->running.isEmpty())
            lines.append(fill(tr("Running: %1"), listed(chipTextsOf(*character))));
        lines.append(character->playerCharacter ? tr("Player character")
                                                : fill(tr("Players see: %1"), labelOf(character->reveal)));
        return lines.join(u'\n');
    }
    default: return {};
    }
}

QStringList CharacterListModel::mimeTypes() const {
    return {charactersMimeType};
}

QMimeData* CharacterListModel::mimeData(const QModelIndexList& indexes) const {
    QByteArrayList ids;
    for (const QUuid& id : idsAt(indexes))
        ids.append(id.toByteArray());
    auto* data = new QMimeData;
    data->setData(charactersMimeType, ids.join(' '));
    return data;
}

Ids CharacterListModel::idsIn(const QMimeData* data) const {
    Ids ids;
    for (const QByteArray& text : data->data(charactersMimeType).split(' '))
        if (const QUuid id = QUuid::fromString(text); m_document.cast().find(id))
            ids.append(id);
    return ids;
}

} // namespace scarbook
