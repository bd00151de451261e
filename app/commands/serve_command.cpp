#include "app/commands/commands.h"
#include "app/ending.h"
#include "model/core/json_reader.h"
#include "table/open_table.h"

#include <QCoreApplication>

namespace scarbook {
namespace {

QJsonObject linksOf(const OpenTable& table, const Cast& cast) {
    QJsonArray seats;
    for (const QUuid& seat : table.seats())
        if (const QString link = table.linkOf(seat); !link.isEmpty())
            seats.append(QJsonObject{{"who", cast.find(seat)->name}, {"link", link}});
    return {{"url", table.url()}, {"screen", table.linkOf({})}, {"seats", seats}};
}

} // namespace

ExitStatus run(const ServeCommand& command) {
    const auto document = openForCommand(command.file, Access::Write, command.takeOver);
    OpenTable table(*document, command.address, command.port.value_or(usualTablePort), {.appliesAtOnce = true});
    QObject::connect(document.get(), &Document::fileFailed, &table, &printError);
    // Requests that a window left waiting have nobody to answer them now.
    for (const Request& request : QList(table.seating().requests()))
        table.seating().decline(request.id);

    whenAskedToEnd(table, &QCoreApplication::quit);
    printLine(compactJson(linksOf(table, document->cast())));
    QCoreApplication::exec();
    // What is in line is still done, and its answer kept for the phone's next try.
    document->endTyping();
    return ExitStatus::Done;
}

} // namespace scarbook
