#include "model/document/roster_model.h"

namespace scarbook {

RosterModel::RosterModel(Document& document, RosterSort sort, QObject* parent)
    : CharacterListModel(document, parent), m_index(document.cast()), m_sort(sort) {
    connect(&document, &Document::changed, this, &RosterModel::follow);
    regroup();
}

int RosterModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

const Character* RosterModel::characterAt(int row) const {
    // Others may hear of a removal, and ask, before this model has.
    const int place = hasRow(row) ? m_rows[row].place : -1;
    return place >= 0 && place < document().cast().size() ? &document().cast()[place] : nullptr;
}

QModelIndex RosterModel::indexOf(const QUuid& who) const {
    const auto place = std::size_t(document().cast().indexOf(who));
    return place < m_rowByPlace.size() ? index(m_rowByPlace[place]) : QModelIndex();
}

Ids RosterModel::membersAt(int row) const {
    Ids ids;
    for (const int place : sectionAt(row).members)
        ids.append(document().cast()[place].id);
    return ids;
}

QString RosterModel::countText(int row) const {
    const int count = int(sectionAt(row).members.size());
    return sectionAt(row).players ? tr("%n player(s)", nullptr, count) : tr("%n NPC(s)", nullptr, count);
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (!isHeader(row))
        return CharacterListModel::data(index, role);
    switch (role) {
    case Qt::DisplayRole: return sectionAt(row).title();
    case Qt::EditRole: return sectionAt(row).group;
    case Qt::AccessibleTextRole:
        return fill(isCollapsed(row) ? tr("%1, %2, collapsed") : tr("%1, %2, expanded"), sectionAt(row).title(),
                    countText(row));
    default: return {};
    }
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return tr("Character");
    return CharacterListModel::headerData(section, orientation, role);
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Qt::ItemFlags any = Qt::ItemIsEnabled | Qt::ItemIsEditable | Qt::ItemIsDropEnabled | Qt::ItemNeverHasChildren;
    return isHeader(index.row()) ? any : any | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !index.isValid())
        return false;
    if (const Character* character = characterAt(index.row()))
        return bool(document().edit({character->id}, {{Field::Name, value.toString()}}));

    // A group is renamed whole: its players and its NPCs, found by the search or not.
    const RosterSection& section = sectionAt(index.row());
    Ids members;
    for (const Character& character : document().cast())
        if (character.group == section.group &&
            (!section.group.isEmpty() || character.playerCharacter == section.players))
            members.append(character.id);
    return bool(document().edit(members, {{Field::Group, value.toString()}}));
}

bool RosterModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                               const QModelIndex& parent) {
    const Ids who = idsIn(data);
    return parent.isValid() && !who.isEmpty() && document().edit(who, {{Field::Group, sectionAt(parent.row()).group}});
}

bool RosterModel::isCollapsed(int row) const {
    const int next = headerOf(row) + 1;
    return !hasRow(next) || isHeader(next);
}

void RosterModel::setCollapsed(int row, bool collapsed) {
    if (collapsed)
        closedSections().insert(sectionAt(row).key());
    else
        closedSections().remove(sectionAt(row).key());
    layOut();
    emit collapsedChanged();
}

void RosterModel::restoreCollapsed(const QStringList& keys) {
    m_collapsed = {keys.begin(), keys.end()};
    layOut();
}

void RosterModel::setSortOrder(RosterSort sort) {
    if (std::exchange(m_sort, sort) != sort)
        regroup();
}

void RosterModel::setSearch(const QString& search) {
    if (std::exchange(m_search, search.trimmed()) == search.trimmed())
        return;
    m_collapsedInSearch.clear();
    layOut();
}

void RosterModel::reveal(const QUuid& who) {
    const Character* character = document().cast().find(who);
    if (!character || indexOf(who).isValid())
        return;
    const RosterSection own{character->group, character->playerCharacter, {document().cast().indexOf(who)}};
    if (m_index.matching({own}, m_search).empty())
        m_search.clear();
    closedSections().remove(own.key());
    layOut();
    emit collapsedChanged();
}

void RosterModel::holdOrder(bool held) {
    m_held = held;
    if (!held && m_overdue)
        regroup();
}

void RosterModel::follow(const Change& change) {
    if (change.addsOrRemoves() || change.changesRulebook()) {
        m_index.forgetAll();
        return regroup();
    }
    const bool searching = !m_search.isEmpty();
    bool moved = false;
    int top = rowCount();
    int bottom = -1;
    for (const auto& [before, after] : change.characters) {
        m_index.forgetState(document().cast().indexOf(after->id));
        if (before->name != after->name) {
            m_index.forget(document().cast().indexOf(after->id));
            moved |= searching || m_sort == RosterSort::Name;
        }
        moved |= before->group != after->group || before->playerCharacter != after->playerCharacter;
        m_overdue |= m_sort == RosterSort::MostHurt && before->track() != after->track();
        m_overdue |= searching && (before->status() != after->status() || before->kindText() != after->kindText());
        if (const QModelIndex touched = indexOf(after->id); touched.isValid()) {
            top = std::min(top, touched.row());
            bottom = std::max(bottom, touched.row());
        }
    }
    if (moved || (m_overdue && !m_held))
        regroup();
    else if (top <= bottom)
        emit dataChanged(index(top), index(bottom));
}

void RosterModel::regroup() {
    m_overdue = false;
    m_everyone = m_index.sections(m_sort);
    layOut();
}

void RosterModel::layOut() {
    beginResetModel();
    m_shown = m_index.matching(m_everyone, m_search);
    m_rows.clear();
    m_headerRows.clear();
    m_rowByPlace.assign(document().cast().size(), -1);
    for (int section = 0; section < int(m_shown.size()); ++section) {
        m_headerRows.push_back(int(m_rows.size()));
        m_rows.push_back({section});
        if (closedSections().contains(m_shown[section].key()))
            continue;
        for (const int place : m_shown[section].members) {
            m_rowByPlace[place] = int(m_rows.size());
            m_rows.push_back({section, place});
        }
    }
    endResetModel();
}

} // namespace scarbook
