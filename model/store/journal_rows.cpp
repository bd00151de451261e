#include "model/store/journal_rows.h"

#include "model/cast/character_json.h"
#include "model/core/json_reader.h"
#include "model/store/database.h"

#include <QJsonDocument>

namespace scarbook {
namespace {

JournalKind journalKindOf(const Change& change) {
    const auto isStatus = [](const Event& event) { return std::holds_alternative<StatusChanged>(event); };
    const auto isRemark = [](const Event& event) { return std::holds_alternative<Remarked>(event); };
    switch (change.headline.deed) {
    case Deed::Note: return JournalKind::Note;
    case Deed::IsEdited:
    case Deed::IsRenamed:
    case Deed::IsMarked:
    case Deed::MovesToGroup:
    case Deed::PortraitSet:
    case Deed::PortraitRemoved:
        return std::ranges::none_of(change.events, isStatus) ? JournalKind::Edit : JournalKind::Play;
    case Deed::Turn: return std::ranges::all_of(change.events, isRemark) ? JournalKind::Turn : JournalKind::Play;
    default: return JournalKind::Play;
    }
}

/// A pattern for LIKE that every row which holds the word matches. It only spares reading most rows, so whatever
/// LIKE would get wrong is a wildcard: it knows the case of ASCII alone, and sees the steps as JSON.
QString roughPattern(const QString& word) {
    constexpr int lastAscii = 127;
    constexpr qsizetype longest = 50;
    QString pattern("%");
    for (const QChar unit : word.left(longest)) {
        const bool caseless = unit.isLetter() && unit.toLower() == unit.toUpper() && !unit.isLower();
        if (unit.unicode() <= lastAscii ? unit.isLetterOrNumber() : caseless)
            pattern += unit;
        else if (!pattern.endsWith(u'%'))
            pattern += u'%';
    }
    return pattern.endsWith(u'%') ? pattern : pattern + u'%';
}

JournalEntry entryInRow(const Statement& row) {
    JournalEntry entry{.number = row.value(0).toLongLong(),
                       .clock = {row.value(1).toLongLong(), row.value(2).toInt()},
                       .undone = row.value(3).toBool(),
                       .headline = row.value(4).toString(),
                       .subject = QUuid::fromString(row.value(6).toString()),
                       .kind = fromKey<JournalKind>(row.value(7).toString()).value_or(JournalKind::Play),
                       .by = {QUuid::fromString(row.value(8).toString()), row.value(9).toString()}};
    for (const QJsonValue step : QJsonDocument::fromJson(row.value(5).toByteArray()).array())
        entry.steps.append(step.toString());
    return entry;
}

/// Each target once for every Take Back that has force. The newest decide, since they may strike older ones.
QList<qint64> struckBy(const QMap<qint64, qint64>& targets) {
    QList<qint64> struck;
    for (auto takeBack = targets.end(); takeBack != targets.begin();)
        if (--takeBack; !struck.contains(takeBack.key()))
            struck.append(takeBack.value());
    return struck;
}

} // namespace

qint64 addJournalRow(const Database& database, const Change& change, const Clock& clock, const Signature& by) {
    const Account& account = change.account;
    QByteArray about("");
    for (const QUuid& id : account.about)
        about.append(id.toByteArray(QUuid::WithoutBraces)).append(' ');
    const QByteArray steps = QJsonDocument(QJsonArray::fromStringList(account.steps)).toJson(QJsonDocument::Compact);
    const auto orNull = [](bool present, const QVariant& value) { return present ? value : QVariant(); };
    const bool seated = !by.seat.isNull();
    return database
        .run("INSERT INTO journal (hour, scene, undone, headline, steps, about, kind, seat, actor, rolled, takes_back)"
             " VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?, ?, ?)",
             {clock.hour, clock.scene, account.headline, QString(steps), QString(about), keyOf(journalKindOf(change)),
              orNull(seated, idText(by.seat)), orNull(seated, by.name), !change.rolls().isEmpty(),
              orNull(change.headline.deed == Deed::TakenBack, change.headline.number)})
        .lastInsertId();
}

QList<JournalEntry> readJournal(const Database& database, const JournalPage& page) {
    QStringList patterns;
    for (const QString& word : page.search.simplified().split(u' ', Qt::SkipEmptyParts))
        patterns.append(roughPattern(word));
    std::ranges::sort(patterns, std::greater(), &QString::size);

    const TakeBacks takeBacks(database);
    Statement rows = database.run(
        "SELECT entry, hour, scene, undone, headline, steps, substr(about, 1, 36), kind, seat, actor"
        " FROM (SELECT *, headline || ' ' || steps || ifnull(actor, '') AS words FROM journal)"
        " WHERE entry < ? AND (? OR instr(about, ?)) AND (? OR words LIKE ? AND words LIKE ?) ORDER BY entry DESC",
        {page.before, page.about.isNull(), idText(page.about), patterns.isEmpty(), patterns.value(0, "%"),
         patterns.value(1, "%")});
    QList<JournalEntry> entries;
    while (entries.size() < page.size && database.next(rows)) {
        JournalEntry entry = entryInRow(rows);
        entry.takenBack = takeBacks.strikes(entry.number);
        if (holdsWords(entry, page.search))
            entries.append(std::move(entry));
    }
    return entries;
}

TakeBacks::TakeBacks(const Database& database) {
    Statement rows = database.run("SELECT entry, takes_back FROM journal WHERE takes_back > 0 AND NOT undone");
    while (database.next(rows))
        m_targets.insert(rows.value(0).toLongLong(), rows.value(1).toLongLong());
    for (const qint64 entry : struckBy(m_targets))
        m_struck.insert(entry);
}

bool TakeBacks::wouldStrikeTwice(qint64 entry) const {
    QMap<qint64, qint64> targets = m_targets;
    targets.insert(std::numeric_limits<qint64>::max(), entry);
    const QList<qint64> struck = struckBy(targets);
    return QSet(struck.begin(), struck.end()).size() < struck.size();
}

} // namespace scarbook
