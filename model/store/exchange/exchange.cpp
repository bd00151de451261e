#include "model/store/exchange/exchange.h"

#include "model/coterie/coterie_sheet.h"
#include "model/store/exchange/csv_exchange.h"
#include "model/store/exchange/csv_rows.h"
#include "model/store/exchange/json_exchange.h"
#include "model/store/whole_file.h"

#include <QDir>
#include <QStringDecoder>

namespace scarbook {
namespace {

std::optional<ExchangeFormat> formatOfFile(const QString& path) {
    return fromKey<ExchangeFormat>(QFileInfo(path).suffix().toLower());
}

void checkImportSize(qint64 bytes) {
    if (bytes > limits::importBytes)
        refuse(fill(Words::tr("An import can be at most %1 MB. Split it into smaller files."),
                    limits::importBytes / limits::megabyte));
}

QByteArray asUtf8(QByteArray bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    // UTF-16 without its mark passes for UTF-8, but for the zero beside each letter.
    if (decoder.hasError() || !QStringView(text).isValidUtf16() || text.left(4).contains(QChar()))
        refuse(Words::tr("This file is not UTF-8 text, so its names could be garbled. Save it again as “CSV UTF-8” in "
                         "a spreadsheet, or with the encoding UTF-8 in a text editor."));
    // In pieces and into the same buffer, since converting at once sets aside three bytes for every letter.
    constexpr qsizetype piece = 64 * 1024;
    bytes.resize(0);
    for (QStringView rest = text; !rest.isEmpty();) {
        const qsizetype length = rest.size() > piece ? piece + int(rest[piece].isLowSurrogate()) : rest.size();
        bytes += rest.first(length).toUtf8();
        rest = rest.sliced(length);
    }
    return bytes;
}

bool beginsLikeJson(QByteArrayView text) {
    const QByteArrayView start = text.trimmed();
    return start.startsWith('{') || (start.startsWith('[') && start.sliced(1).trimmed().startsWith('{'));
}

Arrivals readArrivals(QByteArray bytes, std::optional<ExchangeFormat> format, const ImportContext& context) {
    checkImportSize(bytes.size());
    const QByteArray text = asUtf8(std::move(bytes));
    if (QByteArrayView(text).trimmed().isEmpty())
        refuse(Words::tr("This is empty, so there are no characters to import."));
    const bool json = format ? format == ExchangeFormat::Json : beginsLikeJson(text);
    Arrivals read = json ? readJsonCharacters(text, context) : readCsvCharacters(text, context);
    if (!read.withoutSystem.isEmpty())
        throw SystemUntold{{fill(Words::tr("Nothing in the file tells which rules %1 (plays|play) by.", nullptr,
                                           int(read.withoutSystem.size())),
                                 listed(read.withoutSystem, 4))}};
    return read;
}

void writeCharacters(WholeFile& file, ExchangeFormat format, const ExportJob& job, const ExchangeProgress& progress) {
    const bool json = format == ExchangeFormat::Json;
    const char delimiter = format == ExchangeFormat::Tsv ? '\t' : ',';
    const QStringList columns = csvColumns(job.storytellerNotes);
    qint64 bytes = 0;
    const auto write = [&](const QByteArray& piece) {
        if (bytes <= limits::importBytes && bytes + piece.size() > limits::importBytes)
            job.warn(fill(Words::tr("This export is larger than %1 MB, so Scarbook will not import it. To move these "
                                    "characters, export fewer at a time, or copy the chronicle."),
                          limits::importBytes / limits::megabyte));
        bytes += file.write(piece);
        file.check();
    };
    // Without the byte-order mark, Excel takes UTF-8 for the system's code page.
    write(json ? jsonOpening() : "\xEF\xBB\xBF" + csvLine(columns, delimiter));
    const QSet<QUuid> chosen(job.who.begin(), job.who.end());
    qsizetype written = 0;
    HomebrewInUse homebrew;
    for (const Character& character : job.cast) {
        if (!chosen.contains(character.id))
            continue;
        reportProgress(progress, written, chosen.size());
        write(json ? jsonEntry(character, job.cast, job.portraits.value(character.portrait), job.storytellerNotes,
                               written == 0)
                   : csvLine(csvCells(character, job.cast, columns), delimiter));
        homebrew.add(character);
        ++written;
    }
    const bool whole = job.stage && written == job.cast.size();
    if (json)
        write(jsonEnding(homebrew.definitions(), whole ? papersOf(*job.stage, job.storytellerNotes) : CoteriePapers()));
}

} // namespace

Names<ExchangeFormat> namesOf(ExchangeFormat /*tag*/) {
    static constexpr Named<ExchangeFormat> names[] = {
        {ExchangeFormat::Json, "json", QT_TRANSLATE_NOOP("Words", "JSON")},
        {ExchangeFormat::Csv, "csv", QT_TRANSLATE_NOOP("Words", "CSV")},
        {ExchangeFormat::Tsv, "tsv", QT_TRANSLATE_NOOP("Words", "TSV")},
    };
    return names;
}

QStringList importEndings() {
    return keysOf<ExchangeFormat>() << "txt";
}

ImportPlan planImport(const QString& path, const ImportContext& context) {
    const QString shown = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (!importEndings().contains(info.suffix().toLower()) || (info.exists() && !info.isFile()))
        refuse(fill(Words::tr("%1 is not a .csv, .tsv or .json file. Save a spreadsheet as “CSV UTF-8” first, and "
                              "export a chronicle’s characters as JSON."),
                    shown));
    checkImportSize(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        refuse(fill(Words::tr("%1 cannot be read: %2."), shown, file.errorString()));
    return planImport(std::move(bytes), formatOfFile(path), context);
}

ImportPlan planImport(QByteArray bytes, std::optional<ExchangeFormat> format, const ImportContext& context) {
    return {readArrivals(std::move(bytes), format, context), context.cast, context.progress};
}

Portraits portraitsToExport(const QString& path, const Cast& cast, const Ids& who,
                            const std::function<QByteArray(const QString&)>& fetch) {
    Portraits portraits;
    if (formatOfFile(path) != ExchangeFormat::Json)
        return portraits;
    for (const QUuid& id : who)
        if (const Character* character = cast.find(id); character && !portraits.contains(character->portrait))
            portraits.insert(character->portrait, fetch(character->portrait));
    return portraits;
}

void exportCharacters(const QString& path, const ExportJob& job, const ExchangeProgress& progress) {
    refuseOverChronicle(path, job.chroniclePath);
    const auto format = formatOfFile(path);
    if (!format)
        refuse(fill(Words::tr("%1 must end in .json, .csv or .tsv, which chooses the format."),
                    QDir::toNativeSeparators(path)));
    WholeFile file(path);
    writeCharacters(file, *format, job, progress);
    file.commit();
}

void withinMemory(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::bad_alloc&) {
        refuse(Words::tr("There is not enough memory for so much at once. Try fewer characters at a time."));
    }
}

} // namespace scarbook
