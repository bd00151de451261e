#pragma once

#include "model/store/exchange/import_plan.h"

// Characters into a chronicle and out of it, for the command line and the window alike. Nothing here touches the
// chronicle's file, so it may run on another thread. Each function throws a Refusal.
namespace scarbook {

enum class ExchangeFormat { Json, Csv, Tsv };
/// The keys are the files' endings.
Names<ExchangeFormat> namesOf(ExchangeFormat);
/// The formats' endings, and the .txt that a spreadsheet gives its Unicode text.
QStringList importEndings();

ImportPlan planImport(const QString& path, const ImportContext& context);
/// From a file's bytes or pasted text. Without a format, it is JSON if it begins like JSON.
ImportPlan planImport(QByteArray bytes, std::optional<ExchangeFormat> format, const ImportContext& context);

struct ExportJob {
    const Cast& cast;
    Ids who;
    QString chroniclePath; ///< never written over
    bool storytellerNotes = false;
    Portraits portraits;
    /// Hears once, before the file has its name, that it is more than an import takes. It may refuse.
    std::function<void(const QString& warning)> warn = refuse;
    const Stage* stage = nullptr; ///< its Coterie and Clocks go into the JSON export of a whole cast
};
/// The portraits that an export to `path` holds, fetched by their hash.
Portraits portraitsToExport(const QString& path, const Cast& cast, const Ids& who,
                            const std::function<QByteArray(const QString&)>& fetch);
/// In the format that the path's ending names. The file appears whole or not at all.
void exportCharacters(const QString& path, const ExportJob& job, const ExchangeProgress& progress = {});

/// Runs `work`, and refuses if memory runs out: a file within the limits can still be more than a small machine holds.
void withinMemory(const std::function<void()>& work);

} // namespace scarbook
