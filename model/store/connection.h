#pragma once

#include "model/store/database.h"
#include "model/store/format.h"
#include "model/store/store.h"

// Each function throws a Refusal.
namespace scarbook {

/// A reader's connection cannot change the file in any way.
std::unique_ptr<Database> connectTo(const QString& path, Access access, const QString& shownAs = {});

/// Connects to a chronicle in the current format. A writer, who holds the lock, migrates an older file. A reader may
/// be unable to write, or be beside an older Scarbook that has the file open, and so migrates a copy of its own.
std::unique_ptr<Database> connectMigrated(const QString& path, Access access,
                                          std::span<const Migration> steps = migrations(), const QString& shownAs = {});

} // namespace scarbook
