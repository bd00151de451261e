#include "model/store/journal_rows.h"

#include "model/cast/character_json.h"
#include "model/core/json_reader.h"
#include "model/store/database.h"

#include <QJsonDocument>

namespace scarbook {

QList<JournalEntry> readJournal(const Database& database, const JournalPage& page) {
    QSqlQuery rows =
        database.run("SELECT entry, hour, scene, undone, headline, steps, substr(about, 1, 36) FROM journal"
                     " WHERE entry < ? AND (? OR instr(about, ?)) ORDER BY entry DESC LIMIT ?",
                     {page.before, page.about.isNull(), idText(page.about), page.size});
    QList<JournalEntry> entries;
    while (database.next(rows))
        entries.append({rows.value(0).toLongLong(),
                        {rows.value(1).toLongLong(), rows.value(2).toInt()},
                        rows.value(3).toBool(),
                        rows.value(4).toString(),
                        QJsonDocument::fromJson(rows.value(5).toByteArray()).toVariant().toStringList(),
                        QUuid::fromString(rows.value(6).toString())});
    return entries;
}

} // namespace scarbook
