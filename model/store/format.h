#pragma once

#include "model/change/change.h"
#include "model/store/whole_file.h"

#include <functional>
#include <span>

// The shape of a .scarbook file, as docs/file-format.md gives it. Each function throws a Refusal.
namespace scarbook {

class Database;

constexpr int applicationId = 0x53434152; // "SCAR"

/// Brings a file from one format version to the next.
using Migration = std::function<void(const Database&)>;
/// The first takes version 1 to 2, and so on. To change the format, append one; never edit one that was released.
std::span<const Migration> migrations();
int formatVersion(std::span<const Migration> steps = migrations());

/// Refuses a missing, empty, foreign or newer file from its first bytes. It takes no lock and plays no journal.
void checkHeader(const QString& path, int newestVersion = formatVersion());
/// Refuses a file that is cut short, or whose pages are damaged.
void checkPages(const Database& database, const QString& path);
/// Also refuses one that holds part of a write. See `verifyChecksum`.
void checkWhole(const Database& database, const QString& path);
/// Runs the steps that a file of version `from` lacks, inside the caller's transaction.
void migrate(const Database& database, int from, std::span<const Migration> steps = migrations());

/// Writes a new chronicle file with no journal.
void writeChronicle(const QString& emptyFile, const QString& shownAs, const Chronicle& chronicle = {},
                    const Portraits& portraits = {});

/// A WholeFile for a chronicle: `write` is given the path of the empty file, for SQLite to fill.
void createWhole(const QString& path, IfPresent ifPresent, const std::function<void(const QString&)>& write);
/// A consistent copy of all that the connection sees.
void copyDatabase(const Database& database, const QString& path);

} // namespace scarbook
