#include "model/rulebook/book_files.h"

#include "model/core/words.h"
#include "model/rulebook/entry.h"

#include <QDir>
#include <QResource>

#include <simdjson.h>

namespace scarbook {
namespace {

QString textAt(simdjson::ondemand::object& object, std::string_view key) {
    std::string_view text;
    return object[key].get(text) ? QString() : QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace

BookIndex indexBookFiles() {
    BookIndex index;
    simdjson::ondemand::parser parser;
    for (const QFileInfo& file : QDir(":/rulebook").entryInfoList(QDir::Files, QDir::Name)) {
        // The resources are stored uncompressed.
        const QResource resource(file.filePath());
        const QByteArrayView stored(resource.data(), resource.size());
        const simdjson::padded_string padded(stored.data(), stored.size());
        try {
            simdjson::ondemand::document list = parser.iterate(padded);
            for (simdjson::ondemand::object entry : list.get_array()) {
                const QString kind = textAt(entry, "kind");
                const QString id = textAt(entry, "id");
                const QString name = id.isEmpty() ? textAt(entry, "name") : QString();
                const std::string_view json = entry.raw_json();
                index.entries.push_back({kind, id.isEmpty() ? idOf(name) : id,
                                         stored.sliced(json.data() - padded.data(), qsizetype(json.size()))});
            }
        } catch (const simdjson::simdjson_error&) {
            index.faults.append(fill(Words::tr("%1 is not a JSON list of entries."), file.fileName()));
        }
    }
    return index;
}

} // namespace scarbook
