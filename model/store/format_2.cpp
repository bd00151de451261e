#include "model/store/format_2.h"

#include "model/core/json_reader.h"
#include "model/store/database.h"
#include "model/store/kept_keys.h"

#include <QJsonDocument>

// Keys and ids are spelt out here, and not taken from the field table, so that this step stays as it was released.
namespace scarbook {
namespace {

struct SceneMove {
    QStringView field;
    QStringView use;
};
constexpr SceneMove sceneMoves[] = {
    {u"mendedAtStart", u"mend start"}, {u"mendedAtEnd", u"mend end"}, {u"touchedIn", u"mending-touch"}};
/// The scene in which each of those was last used, or 0.
using LastUsed = std::array<int, std::size(sceneMoves)>;

const QStringList& keysTakenFrom(bool harm) {
    static const QStringList fromAll{"armorTags", "running", "uses", "effects", "hold", "tempHp", "received"};
    static const QStringList fromHarm =
        fromAll + QStringList{"convictions", "debts", "bonds"} +
        QStringList{"awaitingSlumber", "freePowers", "baneXp", "unfinishedBuild"} +
        QStringList{"playbook", "predatorType", "age", "bane", "disciplines", "powers", "features", "advancedMoves"};
    return harm ? fromHarm : fromAll;
}

/// Whether `fields` had any of the three.
bool takeSceneMoves(QJsonObject& fields, LastUsed& scenes) {
    const qsizetype size = fields.size();
    for (std::size_t move = 0; move < scenes.size(); ++move)
        scenes[move] = fields.take(sceneMoves[move].field).toInt(scenes[move]);
    return fields.size() < size;
}

QJsonArray usesIn(const LastUsed& scenes) {
    QJsonArray uses;
    for (std::size_t move = 0; move < scenes.size(); ++move)
        if (scenes[move] > 0)
            uses.append(QJsonObject{{"id", sceneMoves[move].use.toString()}, {"scene", scenes[move]}, {"count", 1}});
    return uses;
}

/// Calls `change` with each object in the list under `key`, if there is such a list.
template <typename Work>
void changeEachIn(QJsonObject& owner, QStringView key, Work&& change) {
    QJsonArray items = owner.value(key).toArray();
    for (QJsonValueRef item : items) {
        if (item.isObject()) {
            QJsonObject object = item.toObject();
            change(object);
            item = object;
        }
    }
    if (!items.isEmpty())
        owner.insert(key, items);
}

void migrateWeapons(QJsonObject& fields) {
    changeEachIn(fields, u"weapons", [](QJsonObject& weapon) { setAside(weapon, "tags"); });
}

LastUsed migrateRecord(QJsonObject& record) {
    const bool harm = record.value(u"rules") == "harm";
    for (const QString& key : keysTakenFrom(harm))
        setAside(record, key);
    migrateWeapons(record);
    LastUsed scenes{};
    if (harm && takeSceneMoves(record, scenes) && scenes != LastUsed{})
        record.insert(u"uses", usesIn(scenes));
    return scenes;
}

void migrateStage(QJsonObject& stage) {
    setAside(stage, "homebrew");
    changeEachIn(stage, u"templates", migrateRecord);
}

/// `scenes` is the character's state on the side of the step that is `nearer` the present, and becomes that on the
/// `further` side. A step holds only the fields that it changed, so the whole list is known only by walking from the
/// record.
void migrateDelta(QJsonArray& delta, qsizetype nearer, qsizetype further, LastUsed& scenes) {
    if (!delta.at(1).isString()) {
        for (const qsizetype side : {nearer, further}) {
            QJsonObject record = delta.at(side).toObject();
            scenes = migrateRecord(record);
            if (!record.isEmpty())
                delta.replace(side, record);
        }
        return;
    }
    for (const qsizetype side : {nearer, further}) {
        if (!delta.at(side).isObject())
            continue;
        QJsonObject fields = delta.at(side).toObject();
        migrateWeapons(fields);
        if (takeSceneMoves(fields, scenes))
            fields.insert(u"uses", usesIn(scenes));
        delta.replace(side, fields);
    }
}

/// Most steps need nothing, and the largest would take several times their size to parse.
bool mayNeedMigrating(const QByteArray& json) {
    QStringList keys = keysTakenFrom(true) + QStringList{"tags", "homebrew"};
    for (const SceneMove& move : sceneMoves)
        keys.append(move.field.toString());
    return std::ranges::any_of(keys, [&](const QString& key) { return json.contains('"' + key.toLatin1() + '"'); });
}

QList<qint64> numbersFrom(const Database& database, const QString& sql, std::initializer_list<QVariant> values = {}) {
    QList<qint64> numbers;
    for (Statement rows = database.run(sql, values); database.next(rows);)
        numbers.append(rows.value(0).toLongLong());
    return numbers;
}

/// From the present outwards: back through the steps that are done, or on through those that are undone.
void migrateSteps(const Database& database, bool undone, QHash<QUuid, LastUsed> scenes) {
    constexpr qsizetype before = 2;
    constexpr qsizetype after = 3;
    QList<qint64> entries = numbersFrom(
        database, "SELECT entry FROM undo JOIN journal USING (entry) WHERE undone = ? ORDER BY entry", {int(undone)});
    if (!undone)
        std::ranges::reverse(entries);
    for (const qint64 entry : std::as_const(entries)) {
        const QByteArray data = database.value("SELECT data FROM undo WHERE entry = ?", {entry}).toByteArray();
        QJsonObject step = mayNeedMigrating(data) ? QJsonDocument::fromJson(data).object() : QJsonObject();
        if (step.isEmpty())
            continue;
        changeEachIn(step, u"stage", migrateStage);
        QJsonArray deltas = step.take(u"characters").toArray();
        for (QJsonValueRef item : deltas) {
            QJsonArray delta = item.toArray();
            migrateDelta(delta, undone ? before : after, undone ? after : before,
                         scenes[QUuid::fromString(delta.at(0).toString())]);
            item = delta;
        }
        step.insert(u"characters", deltas);
        database.run("UPDATE undo SET data = ? WHERE entry = ?", {compactJson(step), entry});
    }
}

/// The first release kept only words, so its entries get their kind from their headlines.
void migrateJournal(const Database& database) {
    for (const char* column : {"kind TEXT", "seat TEXT", "actor TEXT", "rolled INTEGER", "takes_back INTEGER"})
        database.run(QString("ALTER TABLE journal ADD COLUMN ") + column);
    database.run("CREATE INDEX take_backs ON journal (takes_back) WHERE takes_back > 0");
    for (const auto& [kind, headline] : {std::pair{"edit", "* is edited"},
                                         {"edit", "* are edited"},
                                         {"edit", "*’s track is marked by hand"},
                                         {"turn", "Round [0-9]*’s turn"},
                                         {"note", "Note"},
                                         {"note", "Note on *"}})
        database.run("UPDATE journal SET kind = ? WHERE headline GLOB ? AND headline NOT GLOB 'Taken back: *'",
                     {kind, headline});
}

} // namespace

void migrateToFormat2(const Database& database) {
    migrateJournal(database);
    QHash<QUuid, LastUsed> scenes;
    for (const qint64 position : numbersFrom(database, "SELECT position FROM characters")) {
        const QVariant text =
            database.value("SELECT CAST(record AS BLOB) FROM characters WHERE position = ?", {position});
        const QJsonObject former = QJsonDocument::fromJson(text.toByteArray()).object();
        QJsonObject record = former;
        const LastUsed used = migrateRecord(record);
        if (record == former)
            continue;
        scenes.insert(QUuid::fromString(record.value(u"id").toString()), used);
        database.run("UPDATE characters SET record = ? WHERE position = ?",
                     {QString::fromUtf8(compactJson(record)), position});
    }

    const QVariant text = database.value("SELECT value FROM chronicle WHERE key = 'stage'");
    if (QJsonObject stage = QJsonDocument::fromJson(text.toByteArray()).object(); !stage.isEmpty()) {
        migrateStage(stage);
        database.run("UPDATE chronicle SET value = ? WHERE key = 'stage'", {QString::fromUtf8(compactJson(stage))});
    }
    for (const bool undone : {false, true})
        migrateSteps(database, undone, scenes);
}

} // namespace scarbook
