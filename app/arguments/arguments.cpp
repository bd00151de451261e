#include "app/arguments/arguments.h"

#include "model/core/words.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace scarbook {
namespace {

CLI::Option* addText(CLI::App* command, const std::string& name, QString& target, const QString& help) {
    const auto store = [&target](const std::string& text) { target = QString::fromLocal8Bit(text); };
    return command->add_option_function<std::string>(name, store, help.toStdString());
}

void addNames(CLI::App* command, QStringList& names) {
    const auto store = [&names](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            names.append(QString::fromLocal8Bit(text));
    };
    command
        ->add_option_function<std::vector<std::string>>("--only", store,
                                                        Words::tr("Only this character; may be repeated").toStdString())
        ->type_name("NAME")
        ->allow_extra_args(false);
}

void addSwitch(CLI::App* command, const std::string& name, bool& target, const QString& help) {
    command->add_flag(name, target, help.toStdString());
}

/// An X11 session manager starts the program again with `-session ID`, and perhaps a name and a display.
int countSessionArguments(int argc, char** argv) {
    const QByteArrayList options{"-session", "--session", "-name", "-display"};
    int count = 0;
    while (count + 2 < argc && options.contains(argv[count + 1]))
        count += 2;
    return count;
}

class Parser {
public:
    Parser();
    Command parse(int argc, char** argv);

private:
    template <typename Options>
    CLI::App* addCommand(const std::string& name, Options& options, const QString& help) {
        CLI::App* command = m_app.add_subcommand(name, help.toStdString());
        addText(command, "FILE", options.file, Words::tr("The chronicle"))->required();
        command->callback([this, &options] { m_chosen = options; });
        return command;
    }

    CLI::App m_app{Words::tr("Character sheets for vampire tabletop games.").toStdString(), "scarbook"};
    std::optional<Command> m_chosen;
    WindowCommand m_window;
    NewCommand m_new;
    ApplyCommand m_apply;
    ShowCommand m_show;
    ImportCommand m_import;
    ExportCommand m_export;
    PrintCommand m_print;
    ServeCommand m_serve;
};

Parser::Parser() {
    m_app.set_version_flag("--version", "Scarbook " SCARBOOK_VERSION);
    m_app.require_subcommand(0, 1);
    m_app.allow_windows_style_options(false); // what starts with a slash is a path
    addText(&m_app, "FILE", m_window.file, Words::tr("Open the window on this chronicle, and not on the last one"));

    const QString takeOver = Words::tr("Take over a lock that another computer has left");
    CLI::App* command = addCommand("new", m_new, Words::tr("Create a chronicle"));
    addSwitch(command, "--sample", m_new.sample, Words::tr("Fill it with the sample cast"));

    command = addCommand("apply", m_apply, Words::tr("Apply actions, one JSON object a line"));
    addText(command, "ACTIONS", m_apply.actions, Words::tr("A file of actions; standard input without one"));
    addSwitch(command, "--keep-going", m_apply.keepGoing, Words::tr("Go on after a refusal"));
    addSwitch(command, "--take-over", m_apply.takeOver, takeOver);
    command->add_option("--seed", m_apply.seed, Words::tr("Roll the same dice every time").toStdString());

    command = addCommand("serve", m_serve, Words::tr("Open the table to players’ devices, with no window"));
    addText(command, "--listen", m_serve.address, Words::tr("The address to listen on; 127.0.0.1 by default"))
        ->type_name("ADDRESS");
    command->add_option("--port", m_serve.port, Words::tr("The port; 7420 by default, and 0 for any").toStdString())
        ->check(CLI::Range(0, 65'535));
    addSwitch(command, "--take-over", m_serve.takeOver, takeOver);

    command = addCommand("show", m_show, Words::tr("Print the clock and the roster"));
    addSwitch(command, "--json", m_show.json, Words::tr("Print every field, as JSON"));

    command = addCommand("import", m_import, Words::tr("Add the characters of a file, all or none"));
    addText(command, "IN", m_import.input, Words::tr("A .csv, .tsv or .json file"))->required();
    addSwitch(command, "--update", m_import.update, Words::tr("Update characters who are already in the chronicle"));
    addSwitch(command, "--replace-wounds", m_import.replaceWounds,
              Words::tr("When updating, take the file’s wounds, Hunger and healing progress too"));
    CLI::Option* merge =
        command
            ->add_flag("--merge", m_import.merge,
                       Words::tr("Merge sheets that come back, and keep what either side changed").toStdString())
            ->excludes("--update", "--replace-wounds");
    addText(command, "--prefer", m_import.prefer, Words::tr("When merging, the side that wins a conflict"))
        ->check(CLI::IsMember({"here", "file"}))
        ->needs(merge);
    addText(command, "--rules", m_import.rules, Words::tr("The system of characters whose fields do not tell it"))
        ->transform(CLI::IsMember({"health", "harm"}, CLI::ignore_case));
    addSwitch(command, "--take-over", m_import.takeOver, takeOver);

    command = addCommand("export", m_export, Words::tr("Write the characters to a file"));
    addText(command, "OUT", m_export.output, Words::tr("A .csv, .tsv or .json file"))->required();
    addNames(command, m_export.only);
    addSwitch(command, "--storyteller-notes", m_export.storytellerNotes, Words::tr("Include the storyteller’s notes"));

    command = addCommand("print", m_print, Words::tr("Print to a PDF"));
    addText(command, "OUT", m_print.output, Words::tr("The PDF to write"))->required();
    addText(command, "--layout", m_print.layout, Words::tr("What to print; sheets by default"))
        ->check(CLI::IsMember({"sheets", "cards", "roster", "blank", "moves", "coterie"}));
    addText(command, "--paper", m_print.paper, Words::tr("The paper size; the locale’s by default"))
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    addNames(command, m_print.only);
    addSwitch(command, "--players", m_print.players, Words::tr("Only the players’ characters"));
    command->add_flag("--npcs", m_print.npcs, Words::tr("Only the NPCs").toStdString())->excludes("--players");
    addSwitch(command, "--no-damage", m_print.noDamage, Words::tr("Leave the tracks empty, for pencil"));
    addSwitch(command, "--no-notes", m_print.noNotes, Words::tr("Leave the notes off"));
    addSwitch(command, "--no-portraits", m_print.noPortraits, Words::tr("Leave the portraits off"));
    addSwitch(command, "--storyteller-notes", m_print.storytellerNotes, Words::tr("Include the storyteller’s notes"));
}

Command Parser::parse(int argc, char** argv) {
    try {
        m_window.sessionArguments = countSessionArguments(argc, argv);
        m_app.parse(argc - m_window.sessionArguments, argv + m_window.sessionArguments);
        // A misspelt command must not open a window.
        const QString& file = m_window.file;
        if (!file.isEmpty() && (m_chosen || (!file.endsWith(".scarbook") && !QFileInfo::exists(file))))
            throw CLI::ValidationError(
                fill(Words::tr("“%1” is neither a command nor a chronicle."), file).toStdString());
    } catch (const CLI::ParseError& error) {
        return m_app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    return m_chosen.value_or(m_window);
}

} // namespace

Command parseArguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

} // namespace scarbook
