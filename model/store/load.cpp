#include "model/store/load.h"

#include "model/store/checksum.h"
#include "model/store/database.h"
#include "model/store/format.h"
#include "model/store/record_reader.h"
#include "model/store/stage_json.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSet>

#include <future>

namespace scarbook {
namespace {

struct Row {
    int position = 0;
    QByteArray record;
};

QString unreadableNote(const Row& row, const QString& reason) {
    const QString name = QJsonDocument::fromJson(row.record)["name"].toString();
    return name.isEmpty() ? fill(Words::tr("Character number %1 could not be read. %2"), row.position, reason)
                          : fill(Words::tr("%1 could not be read. %2"), excerpt(name), reason);
}

/// Parses each row as it comes, so that the file's text is never all in memory beside the cast.
class RowParser {
public:
    explicit RowParser(int expected) {
        m_characters.reserve(expected);
        m_ids.reserve(expected);
    }

    void parse(const Row& row) {
        const auto read = attempt([&] {
            Character character = m_reader.read(row.record);
            if (character.id.isNull() || m_ids.contains(character.id))
                refuse(Words::tr("It has no id of its own."));
            m_ids.insert(character.id);
            character.order = row.position;
            m_characters.push_back(std::move(character));
        });
        if (!read)
            m_unreadable.append(unreadableNote(row, read.reason()));
    }

    Loaded finish() {
        Loaded loaded{.unreadable = m_unreadable};
        loaded.chronicle.cast.update(std::move(m_characters));
        return loaded;
    }

private:
    RecordReader m_reader;
    std::vector<Character> m_characters;
    QSet<QUuid> m_ids;
    QStringList m_unreadable;
};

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

/// A large file is checked beside the reading, which takes as long. The reader's transaction keeps it from changing.
std::future<void> beginCheckOfPages(const Database& reader, const QString& path) {
    if (QFileInfo(reader.file()).size() < limits::megabyte)
        return std::async(std::launch::deferred, checkPages, std::cref(reader), path);
    return std::async(std::launch::async, [file = reader.file(), path] {
        checkPages(Database(file, path, Database::Mode::AsItLies), path);
    });
}

} // namespace

Loaded loadChronicle(const Database& database, const QString& path) {
    // Counting the rows would read every one.
    RowParser parser(
        Range{0, limits::characters}.clamp(database.value("SELECT max(position) FROM characters").toInt()));
    std::future<void> pagesChecked = beginCheckOfPages(database, path);
    quint64 shares = 0;
    int lastPosition = 0;
    Statement query = database.run("SELECT position, CAST(record AS BLOB) FROM characters ORDER BY position");
    while (database.next(query)) {
        const qint64 position = query.value(0).toLongLong();
        if (!Range{0, std::numeric_limits<int>::max() / 2}.contains(position))
            refuseDamaged(path, Words::tr("a character is out of place"));
        lastPosition = int(position);
        const Row row{lastPosition, query.value(1).toByteArray()};
        shares += shareOf(position, row.record);
        parser.parse(row);
    }

    pagesChecked.get();
    verifyChecksum(database, path, shares);
    const QByteArray stageRecord = database.value("SELECT value FROM chronicle WHERE key = 'stage'").toByteArray();
    QStringList unreadableTemplates;
    auto stage = attempt([&] { return readStage(parseObject(stageRecord), unreadableTemplates); });
    if (!stage)
        refuseDamaged(path, stage.reason());

    Loaded loaded = parser.finish();
    loaded.chronicle.stage = std::move(*stage);
    loaded.unreadable += unreadableTemplates;
    Cast& cast = loaded.chronicle.cast;
    cast.playBy(loaded.chronicle.stage.rulebook);
    cast.reserveOrder(lastPosition);
    dropAbsent(loaded.chronicle.stage.encounter, [&](const QUuid& id) { return cast.find(id) != nullptr; });
    return loaded;
}

} // namespace scarbook
