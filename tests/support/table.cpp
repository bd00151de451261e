#include "tests/support/table.h"

#include "model/play/resolve.h"

#include <QJsonArray>
#include <QProcess>

namespace scarbook::testing {

Table::Table(Contents contents) {
    if (const auto created = createChronicle(path(), contents); !created)
        qFatal("%s", qPrintable(created.reason()));
    reopen();
}

void Table::reopen(Access access) {
    close();
    auto opened = Document::open(path(), access);
    if (!opened)
        qFatal("%s", qPrintable(opened.reason()));
    m_document = std::move(*opened);
}

QJsonObject Table::ask(const QString& line) {
    return Script(*m_document, Dice(quint32(chronicle().revision))).run(line.toUtf8().replace('\'', '"'));
}

QJsonObject Table::play(const QString& line) {
    QJsonObject answer = ask(line);
    if (!answer.value("ok").toBool())
        qFatal("%s: %s", qPrintable(line.left(300)), qPrintable(answer.value("error").toString()));
    return answer;
}

QUuid Table::add(const QString& fields) {
    play("{'do':'add','character':{" + fields + "}}");
    return std::prev(chronicle().cast.end())->id;
}

const Character& Table::operator[](const QString& name) const {
    const Character* character = chronicle().cast.findByName(name);
    if (!character)
        qFatal("Nobody is named %s", qPrintable(name));
    return *character;
}

Ran runProgram(const QString& program, const QStringList& arguments, const QByteArray& input) {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(display);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

void submit(Document& document, const Actor& actor, const Action& action, const Document::Reply& reply) {
    const auto resolver = [action](const Chronicle& chronicle) {
        Dice dice;
        return resolve(chronicle, action, dice);
    };
    document.submit(
        actor, resolver, reply ? reply : [](const Result<Change>& /*unheard*/) {});
}

Ran runScarbook(const QStringList& arguments, const QByteArray& input) {
    return runProgram(SCARBOOK_PROGRAM, arguments, input);
}

bool holdsAllOf(const QJsonValue& got, const QJsonValue& wanted) {
    if (wanted.isObject())
        return std::ranges::all_of(wanted.toObject().keys(),
                                   [&](const QString& key) { return holdsAllOf(got[key], wanted[key]); });
    if (!wanted.isArray())
        return got == wanted;
    const QJsonArray items = got.toArray();
    const QJsonArray wantedItems = wanted.toArray();
    return std::equal(items.begin(), items.end(), wantedItems.begin(), wantedItems.end(), holdsAllOf);
}

QString dataFile(const QString& name) {
    // Under Wine this adds the drive.
    return QFileInfo(SCARBOOK_TEST_DATA "/" + name).absoluteFilePath();
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s cannot be read", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(path));
}

} // namespace scarbook::testing
