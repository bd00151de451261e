#include "table/page_files.h"

#include "model/core/json_reader.h"

#include <QDir>

namespace scarbook {
namespace {

QJsonObject pageWords() {
    return {
        {"language", Words::tr("en", "the code of the language that this is translated into")},
        {"sheet", Words::tr("Sheet")},
        {"table", Words::tr("Table")},
        {"tabs", Words::tr("Pages")},
        {"yourTurn", Words::tr("Your turn")},
        {"acting", Words::tr("acting")},
        {"justNow", Words::tr("Just now")},
        {"nothingYet", Words::tr("Nothing has happened yet.")},
        {"nothingHere", Words::tr("There is nothing here yet.")},
        {"lastRoll", Words::tr("Last roll")},
        {"erase", Words::tr("Erase")},
        {"erasing", Words::tr("Tap a box to empty it.")},
        {"undo", Words::tr("Undo")},
        {"notes", Words::tr("Notes")},
        {"gear", Words::tr("Gear")},
        {"unsaved", Words::tr("Not saved yet")},
        {"experience", Words::tr("Experience")},
        {"spendXp", Words::tr("Spend XP")},
        {"back", Words::tr("Back")},
        {"roll", Words::tr("Roll")},
        {"ownDice", Words::tr("I rolled my own dice")},
        {"apply", Words::tr("Apply")},
        {"send", Words::tr("Send to the storyteller")},
        {"more", Words::tr("More")},
        {"less", Words::tr("Less")},
        {"dropped", Words::tr("dropped")},
        {"connecting", Words::tr("Connecting…")},
        {"offline", Words::tr("No connection to the table. Trying again…")},
        {"kept", Words::tr("Your taps are kept, and will be sent when the table is back.")},
        {"needsTable", Words::tr("This needs the table. Try again when it is back.")},
        {"withdrawn", Words::tr("This link has no seat at the table. Ask the storyteller for a new one.")},
    };
}

} // namespace

QHash<QByteArray, HttpFile> pageFiles() {
    const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                           {"css", "text/css; charset=utf-8"},
                                           {"js", "text/javascript; charset=utf-8"},
                                           {"svg", "image/svg+xml"},
                                           {"woff2", "font/woff2"}};
    QHash<QByteArray, HttpFile> files{{"/words.json", {"application/json", compactJson(pageWords())}}};
    for (const QFileInfo& info : QDir(":/page").entryInfoList(QDir::Files))
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
            files.insert('/' + info.fileName().toUtf8(), {types[info.suffix()], file.readAll()});
    files.insert("/", files.take("/index.html"));
    return files;
}

} // namespace scarbook
