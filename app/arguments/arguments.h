#pragma once

#include <QStringList>

#include <optional>
#include <variant>

namespace scarbook {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

struct WindowCommand {
    QString file;             ///< empty for the last chronicle
    int sessionArguments = 0; ///< how many at the start are a session manager's, and meant for Qt
};

struct NewCommand {
    QString file;
    bool sample = false;
};

struct ApplyCommand {
    QString file;
    QString actions; ///< empty or "-" for standard input
    bool keepGoing = false;
    bool takeOver = false;
    std::optional<qint64> seed;
};

struct ShowCommand {
    QString file;
    bool json = false;
};

struct ImportCommand {
    QString file;
    QString input;
    bool update = false;
    bool replaceWounds = false;
    bool merge = false;
    QString prefer; ///< "here" or "file"; empty to refuse a conflict
    QString rules;
    bool takeOver = false;
};

struct ExportCommand {
    QString file;
    QString output;
    QStringList only;
    bool storytellerNotes = false;
};

struct PrintCommand {
    QString file;
    QString output;
    QString layout = "sheets";
    QString paper; ///< empty to follow the locale
    QStringList only;
    bool players = false;
    bool npcs = false;
    bool noDamage = false;
    bool noNotes = false;
    bool noPortraits = false;
    bool storytellerNotes = false;
};

struct ServeCommand {
    QString file;
    QString address = "127.0.0.1";
    std::optional<int> port;
    bool takeOver = false;
};

/// An ExitStatus where the arguments are already answered, with help, the version or a complaint.
using Command = std::variant<ExitStatus, WindowCommand, NewCommand, ApplyCommand, ShowCommand, ImportCommand,
                             ExportCommand, PrintCommand, ServeCommand>;

Command parseArguments(int argc, char** argv);

} // namespace scarbook
