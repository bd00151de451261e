#include "model/store/load.h"

#include "model/core/json_reader.h"
#include "model/store/database.h"
#include "model/store/format.h"
#include "model/store/record_reader.h"
#include "model/store/stage_json.h"

#include <QJsonDocument>
#include <QSet>

#include <future>

namespace scarbook {
namespace {

struct Row {
    int position = 0;
    QByteArray record;
};

struct ParsedRows {
    Cast cast;
    QStringList unreadable;
};

QString unreadableNote(const Row& row, const QString& reason) {
    const QString name = QJsonDocument::fromJson(row.record)["name"].toString();
    return name.isEmpty() ? fill(Words::tr("Character number %1 could not be read. %2"), row.position, reason)
                          : fill(Words::tr("%1 could not be read. %2"), excerpt(name), reason);
}

ParsedRows parseRows(std::span<const Row> rows) {
    ParsedRows parsed;
    std::vector<Character> characters;
    characters.reserve(rows.size());
    QSet<QUuid> ids;
    ids.reserve(std::ssize(rows));
    RecordReader reader;
    for (const Row& row : rows) {
        const auto read = attempt([&] {
            Character character = reader.read(row.record);
            if (character.id.isNull() || ids.contains(character.id))
                refuse(Words::tr("It has no id of its own."));
            ids.insert(character.id);
            character.order = row.position;
            characters.push_back(std::move(character));
        });
        if (!read)
            parsed.unreadable.append(unreadableNote(row, read.reason()));
    }
    parsed.cast.update(std::move(characters));
    return parsed;
}

/// A template that cannot be read costs the rest no more than a character does.
Stage readStage(QJsonObject object, QStringList& unreadable) {
    const QJsonArray templates = object.take(u"templates").toArray();
    Stage stage = stageFromJson(object);
    for (const QJsonValue record : templates) {
        if (auto pattern = attempt([&] { return characterFromRecord(record.toObject()); }))
            stage.templates.append(std::move(*pattern));
        else
            unreadable.append(fill(Words::tr("The template “%1” could not be read. %2"),
                                   excerpt(record["name"].toString()), pattern.reason()));
    }
    return stage;
}

} // namespace

Loaded loadChronicle(const Database& database, const QString& path) {
    std::vector<Row> rows;
    QSqlQuery query = database.run("SELECT position, CAST(record AS BLOB) FROM characters ORDER BY position");
    while (database.next(query)) {
        const qint64 position = query.value(0).toLongLong();
        if (!Range{0, std::numeric_limits<int>::max() / 2}.contains(position))
            refuseDamaged(path, Words::tr("a character is out of place"));
        rows.push_back({int(position), query.value(1).toByteArray()});
    }

    // In a large chronicle, parsing the characters and checking the pages each take a while.
    auto parsing = std::async(std::launch::async, parseRows, std::span(rows));
    checkWhole(database, path);
    const QByteArray stageRecord = database.value("SELECT value FROM chronicle WHERE key = 'stage'").toByteArray();
    QStringList unreadableTemplates;
    auto stage = attempt([&] { return readStage(parseObject(stageRecord), unreadableTemplates); });
    if (!stage)
        refuseDamaged(path, stage.reason());

    ParsedRows parsed = parsing.get();
    Loaded loaded{{std::move(parsed.cast), std::move(*stage)}, parsed.unreadable + unreadableTemplates};
    Cast& cast = loaded.chronicle.cast;
    cast.playBy(loaded.chronicle.stage.rulebook);
    if (!rows.empty())
        cast.reserveOrder(rows.back().position);
    dropAbsent(loaded.chronicle.stage.encounter, [&](const QUuid& id) { return cast.find(id) != nullptr; });
    return loaded;
}

} // namespace scarbook
