#pragma once

#include "app/arguments/arguments.h"
#include "model/document/document.h"

// The commands that need no display. Each may throw a Refusal, which the caller prints.
namespace scarbook {

ExitStatus run(const NewCommand& command);
ExitStatus run(const ApplyCommand& command);
ExitStatus run(const ShowCommand& command);
ExitStatus run(const ImportCommand& command);
ExitStatus run(const ExportCommand& command);
ExitStatus run(const PrintCommand& command);
ExitStatus run(const ServeCommand& command);

/// Tells of a recovery, and warns of any character that could not be read.
std::unique_ptr<Document> openForCommand(const QString& path, Access access, bool takeOver = false);
/// The named characters, once each; everyone without any names.
Ids namedOrEveryone(const Cast& cast, const QStringList& names);

/// Each writes one line and flushes it.
void printLine(const QByteArray& line);
void printError(const QString& message);

} // namespace scarbook
