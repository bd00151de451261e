#include "model/document/downtime_model.h"

#include "model/cast/numbers.h"
#include "model/healing/outlook.h"
#include "model/play/at_a_glance.h"
#include "model/play/attention.h"
#include "model/play/moves.h"
#include "model/powers/learning.h"

namespace scarbook {
namespace {

/// The order of the list.
enum class Concern { Warning, Notice, Mend, Changes, StillHurt, Unticked, None };

bool warnsOf(const CharacterChange* change) {
    return change && endsFamished(*change->before, *change->after);
}

/// The whole row in sentences, for a screen reader or a tooltip.
QString spokenLine(const DowntimeLine& line) {
    const auto marks = [](const Track& track) {
        return track.marks.total() == 0 ? Words::tr("unhurt") : describe(track.marks, track.rules);
    };
    QStringList parts{line.name, fill(Words::tr("Before: %1. After: %2."), marks(line.before), marks(line.after)),
                      line.hunger, line.words};
    if (line.mendDie)
        parts.append(fill(Words::tr("Mends %1, with a Hunger die of %2. Type 1 to 6 for the real die."),
                          line.mendAmount, *line.mendDie));
    else if (line.mendAmount > 0)
        parts.append(
            fill(Words::tr("Can Mend %1 as the scene ends. Press M, or type the real Hunger die."), line.mendAmount));
    parts.removeAll(QString());
    return parts.join(u'\n');
}

} // namespace

DowntimeModel::DowntimeModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_preview(document) {
    connect(&document, &Document::changed, this, &DowntimeModel::follow);
}

int DowntimeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant DowntimeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const QUuid id = idAt(index.row());
    if (role == Qt::CheckStateRole && m_options.unit)
        return isTicked(id) ? Qt::Checked : Qt::Unchecked;
    if (const Character* character = m_document.cast().find(id); character && role == Qt::DisplayRole)
        return character->name;
    return role == Qt::AccessibleTextRole ? spokenLine(line(index.row())) : QVariant();
}

bool DowntimeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QUuid id = idAt(index.row());
    if (role != Qt::CheckStateRole || !m_options.unit || !m_document.cast().find(id))
        return false;
    if (value.toInt() == Qt::Checked)
        m_unticked.remove(id);
    else
        m_unticked.insert(id);
    refreshInPlace();
    return true;
}

Qt::ItemFlags DowntimeModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid() && m_options.unit);
}

QUuid DowntimeModel::idAt(int row) const {
    return row >= 0 && row < rowCount() ? m_rows[row].id : QUuid();
}

int DowntimeModel::rowOf(const QUuid& id) const {
    const auto found = std::ranges::find(m_rows, id, &Row::id);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

QString DowntimeModel::wordsFor(const Character& before, const Character& after) const {
    if (!isTicked(before.id))
        return tr("left out: nothing changes");
    const Advance advance{.resting = m_options.resting, .feeding = m_options.feeding};
    QString wounds = whyStillHurt(after, m_options.unit ? &advance : nullptr, m_document.stage().houseRules);
    if (wounds.isEmpty() && before.body().marks.total() > 0)
        wounds = tr("fully healed");
    const QStringList ended = endedBetween(before, after);
    if (ended.isEmpty())
        return wounds.isEmpty() ? tr("unhurt") : wounds;
    const QString ending = fill(tr("%1 (ends|end)", nullptr, int(ended.size())), listed(ended));
    return wounds.isEmpty() ? ending : fill(tr("%1 · %2", "what ends, and then the wounds"), ending, wounds);
}

void DowntimeModel::addNotices(DowntimeLine& line, const Character& before, const Character& after) const {
    if (!hasPlaybook(after) || !line.ticked)
        return;
    QStringList parts;
    const int humanity = after.harm()->humanity;
    line.pressing = humanity < before.harm()->humanity;
    if (const Roll* die = m_result ? m_result->roll(RollKind::Remorse, before.id) : nullptr)
        parts.append(line.pressing ? fill(tr("Remorse die %1: Humanity %2 → %3"), facesText(*die),
                                          before.harm()->humanity, humanity)
                                   : fill(tr("Remorse die %1: Humanity holds"), facesText(*die)));
    for (const Notice& notice : noticesOf(m_document.cast(), after)) {
        line.pressing |= notice.isUrgent();
        parts.append(notice.topic == Notice::Topic::FacesFrenzy ? fill(tr("%1 is owed"), notice.verb) : notice.gist);
    }
    line.words = joinedTerms(parts << line.words);
}

DowntimeLine DowntimeModel::line(int row) const {
    const Character* present = m_document.cast().find(idAt(row));
    if (!present)
        return {};
    const CharacterChange* change = m_rows[row].change;
    const Character& before = change ? *change->before : *present;
    const Character& after = change ? *change->after : *present;
    DowntimeLine line{.name = present->name,
                      .before = before.track(),
                      .after = after.track(),
                      .words = wordsFor(before, after),
                      .warning = warnsOf(change),
                      .ticked = isTicked(present->id)};
    if (before.harm() && before.harm()->hunger != after.harm()->hunger)
        line.hunger = fill(tr("Hunger %1 → %2"), before.harm()->hunger, after.harm()->hunger);
    addNotices(line, before, after);
    if (!offersMend(*present))
        return line;
    line.mendAmount = mendAmount(*present);
    if (const Roll* roll = m_result ? m_result->roll(RollKind::Hunger, present->id) : nullptr) {
        line.mendDie = roll->value;
        line.dieTyped = !std::holds_alternative<std::monostate>(m_mends.value(present->id));
    }
    return line;
}

void DowntimeModel::setOptions(const DowntimeOptions& options) {
    m_options = options;
    goStale();
}

void DowntimeModel::tickEveryone() {
    m_unticked.clear();
    goStale();
}

void DowntimeModel::tickOnly(const Ids& ids) {
    for (const Character& character : m_document.cast())
        m_unticked.insert(character.id);
    for (const QUuid& id : ids)
        m_unticked.remove(id);
    goStale();
}

void DowntimeModel::setMend(int row, const std::optional<GivenDice>& dice) {
    const Character* character = m_document.cast().find(idAt(row));
    if (!character || !offersMend(*character))
        return;
    if (dice)
        m_mends.insert(character->id, *dice);
    else
        m_mends.remove(character->id);
    refreshInPlace();
}

void DowntimeModel::follow(const Change& change) {
    if (change.stage && change.stage->before.clock != change.stage->after.clock) {
        // The Mends were chosen, and their dice rolled, for the scene that has just ended.
        m_mends.clear();
        forgetResult();
        m_preview.rollAgain();
    }
    if (change.stage || change.addsOrRemoves())
        m_standings.clear();
    for (const CharacterChange& one : change.characters) {
        if (!one.after)
            m_unticked.remove(one.before->id);
        else if (!m_standings.empty())
            m_standings[m_document.cast().indexOf(one.after->id)].reset();
    }
    goStale();
}

void DowntimeModel::goStale() {
    m_stale = true;
    emit wentStale();
}

bool DowntimeModel::offersMend(const Character& character) const {
    return canMendAtSceneEnd(character, m_document.stage().clock) && isTicked(character.id);
}

Action DowntimeModel::action() const {
    QList<Mend> mends;
    Ids ticked;
    for (const Character& character : m_document.cast()) {
        if (!m_mends.isEmpty() && m_mends.contains(character.id) && offersMend(character))
            mends.append({character.id, MendTime::End, m_mends.value(character.id)});
        if (!m_unticked.isEmpty() && isTicked(character.id))
            ticked.append(character.id);
    }
    if (!m_options.unit)
        return NewScene{mends};
    return Advance{.unit = *m_options.unit,
                   .count = m_options.count,
                   .who = m_unticked.isEmpty() ? std::nullopt : std::optional(ticked),
                   .resting = m_options.resting,
                   .feeding = m_options.feeding,
                   .mends = mends,
                   .vitae = m_options.vitae};
}

void DowntimeModel::forgetResult() {
    m_result = nullptr;
    for (Row& row : m_rows)
        row.change = nullptr;
}

void DowntimeModel::resolveAgain(const std::function<void(const CharacterChange&)>& visit) {
    forgetResult();
    m_preview.set(action());
    const Result<Change>& result = m_preview.result();
    m_refusal = result.reason();
    m_warnings = 0;
    if (!result)
        return;
    m_result = &*result;
    for (const CharacterChange& one : result->characters) {
        m_warnings += warnsOf(&one) ? 1 : 0;
        visit(one);
    }
}

const DowntimeModel::Standing& DowntimeModel::standingAt(int place) {
    m_standings.resize(m_document.cast().size());
    std::optional<Standing>& known = m_standings[place];
    if (const Character& character = m_document.cast()[place]; !known)
        known = Standing{mayHaveNotices(character), canMendAtSceneEnd(character, m_document.stage().clock)};
    return *known;
}

void DowntimeModel::refresh() {
    const auto concernOf = [&](int place, const Character& character, const CharacterChange* change) {
        if (!isTicked(character.id))
            return Concern::Unticked;
        if (warnsOf(change))
            return Concern::Warning;
        if (standingAt(place).hasNotices)
            return Concern::Notice;
        if (standingAt(place).canMend)
            return Concern::Mend;
        if (change)
            return Concern::Changes;
        return character.body().marks.total() > 0 ? Concern::StillHurt : Concern::None;
    };
    // Each character is looked at once, since a whole cast does not fit the processor's cache.
    const Cast& cast = m_document.cast();
    std::vector<std::pair<Concern, Row>> byPlace(cast.size());
    resolveAgain([&](const CharacterChange& one) {
        const int place = cast.indexOf(one.before->id);
        byPlace[place] = {concernOf(place, *one.before, &one), {one.before->id, &one}};
    });
    std::map<Concern, std::vector<Row>> groups;
    for (int place = 0; place < cast.size(); ++place) {
        if (!byPlace[place].second.change)
            byPlace[place] = {concernOf(place, cast[place], nullptr), {cast[place].id}};
        if (const auto& [concern, row] = byPlace[place]; concern != Concern::None || m_options.listsEveryone)
            groups[concern].push_back(row);
    }
    std::vector<Row> rows;
    for (const auto& [concern, group] : groups)
        rows.insert(rows.end(), group.begin(), group.end());

    m_stale = false;
    if (std::ranges::equal(rows, m_rows, {}, &Row::id, &Row::id)) {
        m_rows = std::move(rows);
        tellOfAllRows();
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    emit refreshed();
}

void DowntimeModel::refreshInPlace() {
    QHash<QUuid, const CharacterChange*> changes;
    resolveAgain([&](const CharacterChange& one) { changes.insert(one.before->id, &one); });
    for (Row& row : m_rows)
        row.change = changes.value(row.id);
    tellOfAllRows();
    emit refreshed();
}

void DowntimeModel::tellOfAllRows() {
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

Result<> DowntimeModel::apply() {
    m_document.endTyping();
    forgetResult();
    if (m_stale)
        m_preview.set(action());
    auto applied = m_preview.commit();
    goStale();
    return applied;
}

} // namespace scarbook
